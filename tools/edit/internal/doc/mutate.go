package doc

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// A Variant is the document's effect, or a variation on it.
type Variant struct {
	Effect *fx.Effect
	form   *format.Form
}

// Mutate returns a valid variation. Its strength runs from 0, for the effect as it is, to 1.
func (d *Document) Mutate(strength float64, random *rand.Rand) Variant {
	for try := 0; try < 8 && strength > 0; try++ {
		m := mutation{random: random, strength: strength}
		if random.Float64() < 0.4+strength/2 {
			m.turn = (2*random.Float64() - 1) * strength * math.Pi
		}
		if d.now.form == nil {
			if e := m.effect(d.Effect()); e.Validate() == nil {
				return Variant{Effect: e}
			}
		} else if form, err := d.now.form.With(m.fields(d.now.form.Fields)); err == nil {
			return Variant{form.File.Effects[0], form}
		}
	}
	return Variant{d.Effect(), d.now.form}
}

// Take makes a variation the present effect.
func (d *Document) Take(v Variant) error { return d.replace("mutate", v.Effect, v.form) }

type mutation struct {
	random   *rand.Rand
	strength float64
	turn     float64 // of every colour's hue, in radians, so that they still go together
}

func (m mutation) effect(e *fx.Effect) *fx.Effect {
	variant := param.Clone(e)
	emitters, _ := param.Of(variant).Find("emitter")
	emitters.Walk(m.vary)
	for i := range variant.Emitters {
		m.addForce(&variant.Emitters[i])
	}
	return variant
}

// fields returns other values for a form's quantities and colours.
func (m mutation) fields(fields []format.Field) map[string]float32 {
	values := map[string]float32{}
	for _, c := range Colors(fields) {
		if tinted := m.tint(c.RGB()); tinted != c.RGB() {
			maps.Copy(values, c.Values(tinted))
		}
	}
	for _, f := range fields {
		special := f.Value == -1 || f.Unit == "°" && !f.Variance // endless, say, or a direction
		if special || f.Channel || f.Switch || f.Choices != nil || f.Idle != "" || f.Group == "Sprite" {
			continue
		}
		if values[f.Name] = scaled(f.Value, m.factor(), f.Max); f.Whole && values[f.Name] != f.Value {
			values[f.Name] = float32(math.Ceil(float64(values[f.Name])))
		}
	}
	return values
}

// scaled returns x times k. A share, whose span ends at 1, stays one.
func scaled(x, k, span float32) float32 {
	switch {
	case k == 1 || x >= fx.Forever:
		return x
	case span == 1 && x <= 1:
		return min(round(x*k), 1)
	}
	return round(x * k)
}

// factor returns 1 half of the time, and otherwise from a third to three at full strength.
func (m mutation) factor() float32 {
	if m.random.IntN(2) == 0 {
		return 1
	}
	return float32(math.Pow(3, (2*m.random.Float64()-1)*m.strength))
}

// vary scales a number that is in use. Those that shape the effect's structure stay.
func (m mutation) vary(v param.Value) {
	structural := slices.ContainsFunc([]string{".draw.", ".when.", ".loop.", ".sync"}, func(part string) bool {
		return strings.Contains(v.Path, part)
	})
	if v.Absent() || structural || v.Key == "start" && v.Kind == param.Number || v.Key == "lead" {
		return
	}
	k := m.factor()
	scale := func(x float32) float32 { return scaled(x, k, v.Max) }
	switch x := v.Content().Addr().Interface().(type) {
	case *float32:
		*x = scale(*x)
	case *fx.Vec:
		*x = fx.Vec{X: scale(x.X), Y: scale(x.Y), Z: scale(x.Z)}
	case *fx.Range:
		if v.Role == param.Direction {
			*x = fx.Around((x.Min+x.Max)/2, min(scale((x.Max-x.Min)/2), 180))
		} else {
			*x = fx.Range{Min: scale(x.Min), Max: scale(x.Max)}
		}
	case *fx.RGB:
		if v.Kind == param.Color {
			*x = m.tint(*x)
		}
	case *[]fx.RGB:
		for i, c := range *x {
			(*x)[i] = m.tint(c)
		}
	case *[]fx.ColorKey:
		for i, key := range *x {
			(*x)[i].Color = m.tint(key.Color)
		}
	}
}

// addForce sometimes adds a force that the emitter lacked, in proportion to its speed.
func (m mutation) addForce(em *fx.Emitter) {
	speed := float64(max(em.Launch.Speed.Min, em.Launch.Speed.Max))
	for _, force := range []*fx.Range{&em.Forces.Tangential, &em.Forces.Radial} {
		if *force == (fx.Range{}) && m.random.Float64() < m.strength/3 {
			*force = fx.Around(0, round(float32(speed*m.random.Float64()*2*m.strength)))
		}
	}
}

// tint turns a colour about the axis of greys.
func (m mutation) tint(c fx.RGB) fx.RGB {
	if m.turn == 0 || c.R == c.G && c.G == c.B {
		return c
	}
	sin, cos := math.Sincos(m.turn)
	mix := func(own, next, last float32) float32 {
		grey := float64(own+next+last) / 3
		level := grey + (float64(own)-grey)*cos + float64(last-next)*sin/math.Sqrt(3)
		return float32(math.Round(max(min(level, 1), 0)*255)) / 255
	}
	return fx.RGB{R: mix(c.R, c.G, c.B), G: mix(c.G, c.B, c.R), B: mix(c.B, c.R, c.G)}
}

// round keeps three digits, so that the file stays pleasant to read.
func round(x float32) float32 { return Digits(float64(x), 3) }

// Digits rounds a number to so many significant digits.
func Digits(x float64, n int) float32 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', n, 64), 32)
	return float32(rounded)
}
