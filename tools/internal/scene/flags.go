package scene

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
)

// defaultSeed is the seed unless --seed gives another.
const defaultSeed = 1

// Flags are the flags of every command that loads an effect.
type Flags struct {
	Effect  string // its name in a file of several
	Format  string
	Options stage.Options // without Inputs, which depend on the effect

	settings             []string // each NAME=VALUE
	palette, paletteFile string   // as given, and again if it names a file
	set                  *pflag.FlagSet
}

// EffectFlags are those that mean nothing to a demo.
var EffectFlags = []string{"effect", "format", "dir", "to", "fire", "set", "floor", "water", "stand-ins"}

// AddFlags defines the flags in set.
func AddFlags(set *pflag.FlagSet) *Flags {
	f := &Flags{set: set}
	o := &f.Options
	set.Uint32Var(&o.Seed, "seed", defaultSeed, "the seed `N` of the random numbers")
	set.StringVar(&f.Effect, "effect", "", "the `NAME` or number of one effect in a file of several")
	set.Func("format", "read the file as `NAME`: "+strings.Join(format.Names(), ", "), f.setFormat)
	set.Func("dir", "aim the effect along `X,Y,Z`", into(&o.Dir, parseVector))
	set.Func("to", "lay a trail from the origin to `X,Y,Z`", into(&o.To, parseVector))
	set.Func("fire", "`WHEN` to set it off: once, hold, or every so many seconds", into(&o.Refire, parseFire))
	set.Func("set", "give a host input a value, as `NAME=VALUE`; may be repeated", f.addSetting)
	set.Func("floor", "put a floor at this `HEIGHT`", into(&o.Floor, parseNumber))
	set.Func("water", "make all below this `HEIGHT` liquid", into(&o.Water, parseNumber))
	set.BoolVar(&o.StandIns, "stand-ins", false, "draw stand-in sprites in place of images")
	return f
}

// Refuse returns a usage error if any of the named flags was given, since they
// do not apply to what is being played.
func (f *Flags) Refuse(what string, names ...string) error {
	for _, name := range names {
		if f.set.Changed(name) {
			return cli.Usagef("--%s does not apply to %s", name, what)
		}
	}
	return nil
}

func into[T any](field **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(text)
		*field = &value
		return err
	}
}

func (f *Flags) setFormat(name string) error {
	f.Format = strings.ToLower(name)
	if names := format.Names(); !slices.Contains(names, f.Format) {
		return fmt.Errorf("no such format%s; there are %s", spell.Hint(name, names), strings.Join(names, ", "))
	}
	return nil
}

func (f *Flags) addSetting(text string) error {
	if name, value, _ := strings.Cut(text, "="); name == "" || value == "" {
		return errors.New("want NAME=VALUE, such as speed=15")
	}
	f.settings = append(f.settings, text)
	return nil
}

func parseNumber(text string) (float32, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 32)
	if err != nil || !(math.Abs(x) <= fx.MaxValue) {
		return 0, fmt.Errorf("want a number from %g to %g", -fx.MaxValue, fx.MaxValue)
	}
	return float32(x), nil
}

// parseVector reads X,Y,Z, or X,Y for a 2D effect.
func parseVector(text string) (v fx.Vec, err error) {
	parts := strings.Split(text, ",")
	if len(parts) < 2 || len(parts) > 3 {
		return v, errors.New("want X,Y,Z, such as 0,0,1")
	}
	for i, axis := range []*float32{&v.X, &v.Y, &v.Z}[:len(parts)] {
		if *axis, err = parseNumber(parts[i]); err != nil {
			return v, fmt.Errorf("%c: %w", "XYZ"[i], err)
		}
	}
	return v, nil
}

// parseFire returns the steps from one firing to the next, or 0 for once.
func parseFire(text string) (int, error) {
	switch text {
	case "once":
		return 0, nil
	case "hold":
		return 1, nil
	}
	seconds, err := parseNumber(text)
	if err != nil || seconds <= 0 {
		return 0, fmt.Errorf("want once, hold or a time in seconds%s", spell.Hint(text, []string{"once", "hold"}))
	}
	return stage.Steps(seconds), nil
}

// usualInputs may be given to any effect, so that one command line serves many
// files. Any other name that the effect lacks is taken for a typo.
var usualInputs = []string{"speed", "timeofday", "anim", "whistle"}

// inputs matches each --set with one of an effect's inputs. unused are the
// usual ones that it lacks.
func (f *Flags) inputs(e *fx.Effect) (settings []stage.Setting, unused []string, err error) {
	var names []string
	for _, input := range e.Inputs {
		names = append(names, input.Name)
	}
	for _, text := range f.settings {
		name, value, _ := strings.Cut(text, "=")
		i := slices.Index(names, name)
		if i < 0 {
			i = slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
		}
		switch {
		case i >= 0:
			setting, err := parseSetting(&e.Inputs[i], value)
			if err != nil {
				return nil, nil, fmt.Errorf("--set %s: %w", text, err)
			}
			settings = append(settings, setting)
		case slices.Contains(usualInputs, strings.ToLower(name)):
			unused = append(unused, name)
		case len(names) == 0:
			return nil, nil, fmt.Errorf("--set %s: %s has no inputs", text, e.Name)
		default:
			return nil, nil, fmt.Errorf("--set %s: no such input%s; %s has %s", text, spell.Hint(name, names), e.Name, strings.Join(names, ", "))
		}
	}
	return settings, unused, nil
}

var switchWords = map[string]float32{"on": 1, "true": 1, "yes": 1, "off": 0, "false": 0, "no": 0}

func parseSetting(input *fx.Input, text string) (s stage.Setting, err error) {
	s.Name = input.Name
	switch input.Kind {
	case fx.InputKindVector:
		s.Vector, err = parseVector(text)
	case fx.InputKindSwitch:
		var isWord bool
		if s.Value, isWord = switchWords[strings.ToLower(text)]; !isWord {
			if s.Value, err = parseNumber(text); err != nil {
				err = errors.New("want on or off, or 1 or 0")
			}
		}
	default:
		s.Value, err = parseNumber(text)
	}
	return s, err
}
