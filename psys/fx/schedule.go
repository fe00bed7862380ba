package fx

import "github.com/mote4k/mote/psys/fmath"

// fraction returns how far x is above the whole number below it.
func fraction(x float64) float64 {
	if !(x > -1<<52 && x < 1<<52) {
		return 0
	}
	if x -= float64(int64(x)); x < 0 {
		x++
	}
	return x
}

// scheduled returns the rate that a schedule adds in this step, or false if it
// is silent. It notes the phase for the births.
func (p *Pool) scheduled(s *Schedule) (rate float32, on bool) {
	before, key := float64((p.pass.clock-1)/StepsPerSecond), float64(p.pass.clock/StepsPerSecond)
	if state := p.in.input(s.Input); s.Input != "" && state != nil {
		before, key = state.before, state.value
	}
	p.phase, on = s.find(key)
	if s.Swept {
		return p.sweep(s, before, key, on), true
	}
	if !on {
		return 0, false
	}
	from, to, t := s.between(p.phase)
	rate = fmath.Lerp(from.Rate, to.Rate, t)
	if s.Limits != nil {
		rate = fmath.Clamp(rate, s.Limits.Min, s.Limits.Max)
	}
	if s.Pulse != nil {
		rate = float32(rate * p.beat(s.Pulse))
	}
	return rate, true
}

// find returns the index of the phase that holds a key, plus the share of the
// next that is blended in, and whether there is one.
func (s *Schedule) find(wide float64) (phase float32, on bool) {
	key := fmath.Abs(float32(wide))
	if s.Cyclic {
		if key = float32(fraction(wide)); len(s.Phases) != 0 && key < s.Phases[0].Start {
			key++
		}
	}
	for i := len(s.Phases) - 1; i >= 0; i-- {
		this := &s.Phases[i]
		if key < this.Start {
			continue
		}
		phase = float32(i)
		if s.Smooth && i+1 < len(s.Phases) {
			phase += (key - this.Start) / (s.Phases[i+1].Start - this.Start)
		}
		return phase, this.Length == 0 || key < this.Start+this.Length
	}
	return 0, false
}

// between returns the two phases that a result of find blends, and the second's share.
func (s *Schedule) between(phase float32) (from, to *Phase, t float32) {
	i := int(phase)
	return &s.Phases[i], &s.Phases[min(i+1, len(s.Phases)-1)], phase - float32(i)
}

// sweep returns the rate that pays for the parts of phases that a key has
// crossed in one step, in either direction. If the key is not inside a phase,
// births belong to one that it has left.
func (p *Pool) sweep(s *Schedule, before, key float64, inside bool) (rate float32) {
	for i := range s.Phases {
		this := &s.Phases[i]
		width := s.Phases[0].Start + 1 - this.Start
		if i+1 < len(s.Phases) {
			width = s.Phases[i+1].Start - this.Start
		}
		if this.Length != 0 {
			width = min(width, this.Length)
		}
		if width <= 0 {
			continue
		}
		start := float64(this.Start)
		crossed := fmath.Abs(float32(crossings(key-start, width) - crossings(before-start, width)))
		each := this.Rate
		if from, to, t := s.between(p.phase); from == this {
			each = fmath.Lerp(from.Rate, to.Rate, t)
		} else if !inside && crossed > 0 {
			p.phase = float32(i)
		}
		rate += inSteps(float32(bounded(crossed) * each))
	}
	return rate
}

// crossings returns how often a key has crossed, since 0, a window of a width
// at the start of each cycle.
func crossings(key float64, width float32) float64 {
	part := fraction(key)
	return key - part + min(part/float64(width), 1)
}

// beat returns the factor that a pulse puts on the rate in this step.
func (p *Pool) beat(pulse *Pulse) float32 {
	if pulse.When != nil && !p.in.holds(pulse.When) {
		return 1
	}
	cycles := p.pass.clock / StepsPerSecond
	if pulse.Input != "" {
		cycles = p.in.Value(pulse.Input)
	}
	if float32(fraction(float64(cycles*float64(pulse.Beats)))) < pulse.Duty {
		return bounded(1 / pulse.Duty)
	}
	return 0
}

var plainStyle = Style{1, 1, 1, 1, RGB{1, 1, 1}, RGB{1, 1, 1}, 1, 1}

// styles is like between, for the phases' styles.
func (s *Schedule) styles(phase float32) (from, to *Style, t float32) {
	a, b, t := s.between(phase)
	from, to = &plainStyle, &plainStyle
	if a.Style != nil {
		from = a.Style
	}
	if b.Style != nil {
		to = b.Style
	}
	return from, to, t
}

// applyPhase gives a newborn particle the present phase, with its speed and life.
func (p *Pool) applyPhase(s *Schedule, row int) {
	*p.cell(p.extra.phase, row) = p.phase
	from, to, t := s.styles(p.phase)
	p.setVec(colVel, row, boundedVec(p.vec(colVel, row).Scale(fmath.Lerp(from.Speed, to.Speed, t))))
	*p.cell(colLife, row) *= fmath.Lerp(from.Life, to.Life, t)
}

// restyle applies the looks of a particle's phase.
func (s *Schedule) restyle(out *Particle, phase, progress float32) {
	a, b, t := s.styles(phase)
	blend := func(a0, a1, b0, b1 float32) float32 {
		return fmath.Lerp(fmath.Lerp(a0, a1, progress), fmath.Lerp(b0, b1, progress), t)
	}
	out.Size *= blend(a.Size, a.EndSize, b.Size, b.EndSize)
	out.Alpha *= blend(a.Alpha, a.EndAlpha, b.Alpha, b.EndAlpha)
	out.Color = out.Color.times(a.Color.mix(a.EndColor, progress).mix(b.Color.mix(b.EndColor, progress), t))
}
