package fx

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// A moment is a particle at one age. Its looks are not stored, but worked out
// from this: its seed draws the same numbers each time. Times are in seconds.
type moment struct {
	rand      psys.Rand
	striped   bool
	age, life float32
	aged      float32 // the age at birth
	lived     float32 // since birth
	progress  float32 // from 0 to 1
	steps     float32 // since birth, exactly; set only once seconds are too coarse for angles
	heading   float32 // clockwise
	circular  bool    // the track is an angle, which nothing multiplies
	whole     bool    // drop the fractions of a track's ends
	start     float32 // of the last track that was worked out
}

// moment sets m, which is zero, to a particle as it is so many steps from now.
func (p *Pool) moment(m *moment, row int, ahead float32) {
	age, life := *p.cell(colAge, row)+ahead, *p.cell(colLife, row)
	if p.seeded() {
		m.rand = psys.Rand(int32(*p.cell(p.extra.seed, row)))
		m.striped = m.rand&1 == 1
	}
	m.age, m.life, m.progress = age/StepsPerSecond, life/StepsPerSecond, fmath.Clamp(age/life, 0, 1)
	m.lived = m.age
	if p.extra.aged != 0 {
		m.aged = *p.cell(p.extra.aged, row) / StepsPerSecond
		m.lived -= m.aged
	}
	if l := p.emitter.Life; (l.Min > longLife || l.Max > longLife) && m.lived > longLife {
		m.steps = age - inSteps(m.aged)
	}
}

// longLife is the age in seconds from which angles are worked out in 64 bits.
const longLife = 600

// turned returns the angle gained since birth at a steady speed. That of an old
// particle loses its whole turns, which would crowd out the fraction.
func (m *moment) turned(speed float32) float32 {
	if m.steps != 0 {
		return turnedIn(float64(m.steps), speed)
	}
	return float32(speed * m.lived)
}

func turnedIn(steps float64, speed float32) float32 {
	return float32(360 * fraction(steps*float64(speed)/(360*StepsPerSecond)))
}

// markStripe notes, in the last bit of its seed, which stripe a particle is born in.
func (p *Pool) markStripe(b *batch, row int) {
	seed := int32(*p.cell(p.extra.seed, row)) &^ 1
	if oddStretch(b.source.travelled, p.emitter.Look.Color.StripeLength) {
		seed++
	}
	*p.cell(p.extra.seed, row) = float32(seed)
}

// pick draws one of n choices, from 0.
func (m *moment) pick(n int) int { return int(m.rand.Between(0, int32(max(n, 1)-1))) }

func (l *Look) at(m *moment, out *Particle) {
	out.Age, out.Life = m.age, m.life
	out.Size = fmath.Clamp(l.Size.at(m, 1, 0, MaxValue), 0, MaxValue)
	out.Alpha = l.Alpha.at(m, 1, 0, 1)
	out.Color = l.Color.at(m)
	out.wider, out.taller = 0, 0
	if l.Width != nil {
		out.wider = fmath.Clamp(l.Width.at(m, 1, 0, MaxValue), 0, MaxValue) - 1
	}
	if l.Height != nil {
		out.taller = fmath.Clamp(l.Height.at(m, 1, 0, MaxValue), 0, MaxValue) - 1
	}
	m.whole = l.WholeAngles
	m.circular = len(l.Angle.Keys) == 0 && l.Angle.Friction == Range{}
	out.Angle = l.Angle.at(m, 0, -MaxValue, MaxValue)
	if l.Facing != nil {
		out.Angle += l.Facing.Offset + m.heading
		if l.Facing.Replace {
			out.Angle -= m.start
		}
	}
	if l.WrapAngle {
		out.Angle = wrap(out.Angle)
	}
	if l.FadeIn != (Range{}) || l.FadeOut != (Range{}) {
		fade := l.fade(m)
		out.Alpha *= fade
		if l.FadeColor {
			out.Color = out.Color.times(RGB{fade, fade, fade})
		}
	}
}

func (l *Look) whole(angle float32) float32 {
	if l.WholeAngles {
		return float32(int32(angle))
	}
	return angle
}

func (l *Look) fade(m *moment) float32 {
	in := fmath.Clamp(l.FadeIn.draw(&m.rand), 0, m.life)
	out := fmath.Clamp(l.FadeOut.draw(&m.rand), 0, m.life-in)
	switch left := m.life - m.age; {
	case m.age < in:
		return fmath.Clamp(m.age/in, 0, 1)
	case left < out:
		return fmath.Clamp(left/out, 0, 1)
	}
	return 1
}

func (m *moment) draw(r *Range) float32 {
	x := r.draw(&m.rand)
	if m.whole {
		return float32(int32(x))
	}
	return x
}

// at returns the track's value, given its default and the bounds on its ends.
func (t *Track) at(m *moment, value, lo, hi float32) float32 {
	if t.Start != nil {
		value = m.draw(t.Start)
	}
	var change float32
	if t.End != nil {
		value = fmath.Clamp(value, lo, hi)
		end := m.draw(t.End)
		if t.Relative {
			end += value
		}
		change = float32((fmath.Clamp(end, lo, hi) - value) * m.progress)
	}
	m.start = value
	if t.Rate != (Range{}) {
		if rate := t.Rate.draw(&m.rand); m.steps != 0 && m.circular {
			change += m.turned(rate)
		} else {
			change += float32(rate * m.lived)
		}
	}
	if t.Friction != (Range{}) {
		change = float32(change * slowed(t.Friction.draw(&m.rand), m.lived))
	}
	value += change
	if t.Aged != 0 {
		value += float32(t.Aged * m.aged)
	}
	if len(t.Keys) != 0 {
		if t.Curve == CurveAdded {
			value += t.keyAt(m.progress) - t.keyAt(m.aged/m.life)
		} else {
			value *= t.keyAt(m.progress)
		}
	}
	return bounded(value)
}

// slowed returns the share of a steady change that is left by a friction which
// has acted after each step of a time: the mean of a geometric series.
func slowed(friction, seconds float32) float32 {
	steps := int(inSteps(seconds) + 0.5)
	loss := float64(friction * dt)
	if steps < 1 || fmath.Abs(friction) < 1e-6 {
		return 1
	}
	power, keep := 1.0, 1-loss
	for n := steps; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = float64(power * keep)
		}
		keep *= keep
	}
	return bounded(float32((1 - power) / (loss * float64(steps))))
}

// share returns how much of the key at to is blended with the one before it, at from.
func (c Curve) share(progress, from, to float32) float32 {
	if c == CurveStepped {
		return 0
	}
	return fmath.Clamp((progress-from)/(to-from), 0, 1)
}

func (t *Track) keyAt(progress float32) float32 {
	keys := t.Keys
	for ; len(keys) > 1; keys = keys[1:] {
		if a, b := &keys[0], &keys[1]; !(progress >= b.At) {
			return fmath.Lerp(a.Value, b.Value, t.Curve.share(progress, a.At, b.At))
		}
	}
	return keys[0].Value
}

func (t *Tint) keyAt(progress float32) RGB {
	keys := t.Keys
	for ; len(keys) > 1; keys = keys[1:] {
		if a, b := &keys[0], &keys[1]; !(progress >= b.At) {
			return a.Color.mix(b.Color, t.Curve.share(progress, a.At, b.At))
		}
	}
	return keys[0].Color
}

func (t *Tint) at(m *moment) RGB {
	color := RGB{1, 1, 1}
	if t.Start != nil {
		color = t.Start.draw(&m.rand)
	} else if len(t.Palette) != 0 {
		color = RGB{}
	}
	if palette := t.Palette; len(palette) != 0 {
		if len(t.Stripes) != 0 && m.striped {
			palette = t.Stripes
		}
		color = color.plus(palette[m.pick(len(palette))], 1)
	}
	if t.End != nil {
		color = color.clamped().mix(t.End.draw(&m.rand).clamped(), m.progress)
	}
	if t.Rate != (RGB{}) {
		time := m.lived
		if t.RateTime != 0 {
			time = fmath.Clamp(t.RateTime-m.aged, 0, time)
		}
		color = color.plus(t.Rate, time)
	}
	if t.Aged != (RGB{}) {
		color = color.plus(t.Aged, m.aged)
	}
	if len(t.Keys) == 0 {
		return color
	}
	if t.Curve == CurveAdded {
		return color.plus(t.keyAt(m.progress), 1).plus(t.keyAt(m.aged/m.life), -1)
	}
	return color.times(t.keyAt(m.progress))
}

func (r *ColorRange) draw(rand *psys.Rand) RGB {
	shared, red, green, blue := rand.Float(), rand.Float(), rand.Float(), rand.Float()
	return RGB{
		fmath.Lerp(r.Min.R, r.Max.R, fmath.Lerp(red, shared, r.Sync.R)),
		fmath.Lerp(r.Min.G, r.Max.G, fmath.Lerp(green, shared, r.Sync.G)),
		fmath.Lerp(r.Min.B, r.Max.B, fmath.Lerp(blue, shared, r.Sync.B)),
	}
}
