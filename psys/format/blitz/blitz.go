// Package blitz reads and writes the emitter files of matibee's particle
// system for BlitzMax: a key=value on each line. See docs/formats/blitz.md.
package blitz

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// Format is the BlitzMax emitter file.
var Format = codec.Format{Name: "blitz", Detect: detect, Read: read, Write: write, Form: &form}

const (
	keyImage = "image"
	lineEnds = "\r\n\x00"
)

// A change is a value at birth, and what is added to it in each second.
type change struct{ start, factor float32 }

// settings are the numbers in a file.
type settings struct {
	weight, spin                   float32
	scale, red, green, blue, alpha change
	velocityMin, velocityMax       float32
	burst, xHandle, yHandle        float32
}

var defaults = settings{
	weight: 1, spin: 720, velocityMin: 9, velocityMax: 100, burst: 20,
	scale: change{factor: -0.2}, alpha: change{factor: -1},
}

// fields lists the keys in the order that the original editor saves them.
func (s *settings) fields() []lossy.Field {
	const birth, motion, look, sprite = codec.Birth, codec.Motion, codec.Look, codec.Sprite
	tint := look.Channel("The tint at birth.")
	tintFactor := look.Number("/s", -4, 4, "What is added to that part of the tint in each second.")
	handle := sprite.Number("px", -64, 64, "The point of the image that sits on the particle, from its top left.")
	return []lossy.Field{
		lossy.Real("point_weight", &s.weight, motion.Number("", -20, 20, "Makes particles fall, ever faster, and drift to the left.")),
		lossy.Real("point_scale", &s.scale.start, look.Number("×", 0, 10, "The size at birth, as a multiple of the image's.")),
		lossy.Real("point_scalefactor", &s.scale.factor, look.Number("/s", -10, 10, "What is added to the scale in each second. At 0 scale, a particle dies.")),
		lossy.Real("point_rotationfactor", &s.spin, motion.Number("°/s", -1440, 1440, "The spin, clockwise.")),
		lossy.Real("point_velocity_min", &s.velocityMin, motion.Number("px/s", -500, 500, "The least velocity, both to the right and downward.")),
		lossy.Real("point_velocity_max", &s.velocityMax, motion.Number("px/s", -500, 500, "The greatest velocity, both to the right and downward.")),
		lossy.Real("point_red", &s.red.start, tint),
		lossy.Real("point_redfactor", &s.red.factor, tintFactor),
		lossy.Real("point_green", &s.green.start, tint),
		lossy.Real("point_greenfactor", &s.green.factor, tintFactor),
		lossy.Real("point_blue", &s.blue.start, tint),
		lossy.Real("point_bluefactor", &s.blue.factor, tintFactor),
		lossy.Real("point_alpha", &s.alpha.start, look.Number("", 0, 1, "The opacity at birth.")),
		lossy.Real("point_alphafactor", &s.alpha.factor, look.Number("/s", -4, 4, "What is added to the alpha in each second. At 0 alpha, a particle dies.")),
		lossy.Whole("emitter_particles_per_burst", &s.burst, birth.Number("", 1, poolSize, "The particles in a burst. At most 600 live at once.")),
		lossy.Whole("xhandle", &s.xHandle, handle),
		lossy.Whole("yhandle", &s.yHandle, handle),
	}
}

// keys are the names of the fields, and then the image's.
var keys = append(lossy.Names(new(settings).fields()), keyImage)

func detect(in *codec.Input) bool {
	for line := range lines(in) {
		if key, _, ok := cut(line); ok && key != keyImage && slices.Contains(keys, key) {
			return true
		}
	}
	return false
}

// lines yields each line with its end. In BlitzMax, a zero byte ends one too.
func lines(in *codec.Input) iter.Seq[string] {
	return strings.Lines(strings.ReplaceAll(in.Text, "\x00", "\n"))
}

// cut parts a line at its =, and spells the key as the table does.
func cut(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, "=")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

func isComment(line string) bool { return strings.HasPrefix(line, "'") }

func read(in *codec.Input) ([]*fx.Effect, error) {
	s, image, err := settingsOf(in)
	if err != nil {
		return nil, err
	}
	e := mapping.Read(s)
	e.Emitters[0].Draw.Sprite.File = image
	return []*fx.Effect{e}, nil
}

// settingsOf returns a file's numbers, and the name of its image.
func settingsOf(in *codec.Input) (s settings, image string, err error) {
	s = defaults
	fields := s.fields()
	setOn := map[string]int{}
	n, skipped := 0, 0
	for raw := range lines(in) {
		n++
		line := strings.TrimSpace(raw)
		key, value, hasValue := cut(line)
		i := slices.Index(keys, key)
		switch {
		case line == "" || isComment(line):
			continue
		case !hasValue && (i >= 0 || !strings.HasSuffix(raw, "\n") && startsKey(key)):
			return s, "", in.Errorf(n, key, "is cut short: it has no = and no value")
		case !hasValue || i < 0:
			if skipped++; skipped <= codec.MaxNotes+1 {
				skip(in, n, key, hasValue)
			}
			continue
		case !strings.HasPrefix(raw, key+"="):
			in.Warnf(n, key, "BlitzMax would skip this line, for its capitals or blanks; it is read here")
		}
		if earlier := setOn[key]; earlier > 0 {
			in.Ignoref(earlier, key, "ignored: line %d sets it again", n)
		}
		setOn[key] = n
		if key == keyImage {
			image = value
		} else if err = parse(in, n, fields[i], value); err != nil {
			return s, "", err
		}
	}
	if len(setOn) == 0 && skipped > 0 {
		return s, "", in.Errorf(1, "", "no line sets a key of a BlitzMax emitter, such as point_scale")
	}
	if s.steps() == 1 {
		in.Warnf(0, "", "every particle dies unseen: point_scale and point_alpha must both be above 0")
	}
	if s.burst > poolSize {
		in.Warnf(setOn["emitter_particles_per_burst"], "emitter_particles_per_burst", "is more than the pool of %d, which caps it", poolSize)
	}
	if image == "" {
		in.Warnf(0, keyImage, "none is named, so BlitzMax would draw nothing; a stand-in is drawn")
	}
	return s, image, nil
}

func startsKey(text string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, text) })
}

func skip(in *codec.Input, line int, key string, hasValue bool) {
	if hasValue {
		in.Ignoref(line, key, "ignored: unknown key%s", spell.Hint(key, keys))
	} else {
		in.Ignoref(line, "", "ignored: the line has no =")
	}
}

// parse sets a field from its text. An integer may be $hex or %binary.
func parse(in *codec.Input, line int, f lossy.Field, text string) error {
	if digits := strings.TrimLeft(text, "+-"); f.Whole && strings.IndexAny(digits, "$%") == 0 {
		n, err := strconv.ParseInt(strings.NewReplacer("$", "0x", "%", "0b").Replace(text), 0, 32)
		if err != nil {
			return in.Errorf(line, f.Name, "%s is not a number", codec.Quote(text))
		}
		*f.Value = float32(n)
		return nil
	}
	if err := f.Parse(in, line, text); err != nil {
		return err
	}
	if f.Whole {
		*f.Value = float32(math.Trunc(float64(*f.Value)))
	}
	return nil
}

func write(e *fx.Effect, old *codec.Input) (data []byte, lost []string, err error) {
	s, lost := mapping.Write(e)
	if old != nil {
		for line := range lines(old) {
			if line = strings.TrimSpace(line); isComment(line) {
				data = fmt.Appendf(data, "%s\n", line)
			}
		}
	}
	for _, f := range s.fields() {
		data = fmt.Appendf(data, "%s=%s\n", f.Name, codec.Number(*f.Value))
	}
	switch sprite := lossy.Main(e).Draw.Sprite; {
	case strings.ContainsAny(sprite.File, lineEnds):
		lost = append(lost, "the image: its name does not fit on one line")
	case sprite.File != "":
		data = fmt.Appendf(data, "%s=%s\n", keyImage, sprite.File)
	case len(sprite.Data) > 0:
		lost = append(lost, "the embedded image: the format can only name a file")
	case old == nil:
		lost = append(lost, "the stand-in sprite: BlitzMax draws nothing until an image= line names a 16×16 file")
	}
	return data, lost, nil
}
