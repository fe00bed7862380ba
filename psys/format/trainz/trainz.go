// Package trainz reads the smoke containers of a Trainz asset's config.txt.
//
// A file gives one effect, with an emitter for each container. What the game
// would supply, such as the train's speed, becomes the effect's inputs.
package trainz

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// Format describes config.txt to the loader.
var Format = codec.Format{
	Name:   "trainz",
	Detect: detect,
	Read:   read,
}

var (
	// An asset with no smoke is detected too, so that it gets the right message.
	signature = regexp.MustCompile(`(?im)^[ \t]*(smoke\d+[ \t]*($|[{;/#])|kuid[ \t]+"?<kuid|kind[ \t]+"?[a-z-]+"?[ \t]*$)`)
	smokeKey  = regexp.MustCompile(`^smoke\d{1,9}$`)
)

func isBinary(in *codec.Input) bool { return bytes.HasPrefix(in.Data, []byte("ACS$")) }

func detect(in *codec.Input) bool { return isBinary(in) || signature.MatchString(in.Text) }

func read(in *codec.Input) ([]*fx.Effect, error) {
	if isBinary(in) {
		return nil, in.Errorf(0, "", "this is Trainz's binary form (.chump or .cdp); open the asset's config.txt instead")
	}
	tags, err := parse(in)
	if err != nil {
		return nil, err
	}
	containers, err := smokeContainers(in, tags)
	if err != nil {
		return nil, err
	}
	effect := &fx.Effect{
		Name:  in.Stem(),
		Space: fx.SpaceZUp,
		Aim:   fx.Vec{Z: 1},
		View: fx.View{
			Background:  &fx.RGB{R: 0.29, G: 0.39, B: 0.53}, // a sky on which both soot and steam show
			Travel:      fx.Vec{Y: 1},
			TravelInput: "speed",
		},
	}
	var switches []fx.Input
	for _, container := range containers {
		s, err := readSmoke(in, container)
		if err != nil {
			return nil, err
		}
		effect.Emitters = append(effect.Emitters, s.emitter())
		enabled := fx.Input{Name: s.name, About: "the container is enabled", Kind: fx.InputKindSwitch}
		if s.number("enabled") != 0 {
			enabled.Value = 1
		}
		switches = append(switches, enabled)
	}
	effect.Inputs = append(inputs(effect.Emitters), switches...)
	return []*fx.Effect{effect}, nil
}

// smokeContainers picks out the emitters, in order of their numbers.
func smokeContainers(in *codec.Input, tags []tag) ([]tag, error) {
	var found []tag
	for _, t := range tags {
		if !smokeKey.MatchString(t.key) {
			noteStrays(in, t)
			continue
		}
		same := slices.IndexFunc(found, func(f tag) bool { return f.key == t.key })
		switch {
		case !t.container:
			return nil, in.Errorf(t.line, t.key, "no { follows")
		case same >= 0:
			in.Warnf(t.line, t.key, "replaces the same container at line %d", found[same].line)
			found[same] = t
		case len(found) == fx.MaxEmitters:
			return nil, in.Errorf(t.line, t.key, "%v", codec.OverLimit(fx.MaxEmitters, "emitters"))
		default:
			found = append(found, t)
		}
	}
	if len(found) == 0 {
		return nil, in.Errorf(0, "", "the asset has no smoke container")
	}
	slices.SortStableFunc(found, func(a, b tag) int { return cmp.Compare(smokeNumber(a), smokeNumber(b)) })
	next := 0
	for _, t := range found {
		if smokeNumber(t) > next {
			in.Warnf(t.line, t.key, "there is no smoke%d, and the game wants no gaps; all are played", next)
		}
		next = smokeNumber(t) + 1
	}
	return found, nil
}

// noteStrays names what looks like an emitter, in a tag that is not one.
func noteStrays(in *codec.Input, t tag) {
	if t.container && strings.HasPrefix(t.key, "smoke") {
		in.Warnf(t.line, t.key, "skipped, because an emitter is named smoke and a number, such as smoke0")
	}
	for _, inner := range t.tags {
		if inner.container && smokeKey.MatchString(inner.key) {
			in.Warnf(inner.line, inner.key, "skipped, because it is inside %s", t.key)
		}
	}
}

func smokeNumber(t tag) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(t.key, "smoke")) // smokeKey has checked the digits
	return n
}
