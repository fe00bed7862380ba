package fte

import "github.com/mote4k/mote/psys/fx"

// look translates a layer's size, angle, colour and alpha.
func (sc *script) look(l *layer, c call) fx.Look {
	look := fx.Look{
		Size:  fx.Track{Start: new(l.startScale())},
		Angle: fx.Track{Start: new(l.angle)},
		Color: l.startColor(c.use.isTrail()),
	}
	alpha, fading := l.alpha, l.alpha
	switch {
	case l.index <= 255:
	case sc.classic:
		alpha, fading = 0.5, 0.5
	default:
		alpha /= 2
	}
	look.Alpha.Start = &fx.Range{Min: alpha, Max: alpha + l.alphaRand}
	if l.die <= 0 {
		return look
	}

	fade := l.alphaChange
	if !l.alphaIsRate {
		fade = 0 - float32(l.alphaChange*fading*inverse(l.die))
	}
	if l.dieRand > 0 {
		look.Alpha.Aged, look.Color.Aged = fade, l.colorDelta.unit()
	}
	look.Angle.Rate = l.spin
	size := look.Size
	switch {
	case l.rampMode == "none" || len(l.ramp) == 0:
		look.Size.Rate, look.Alpha.Rate = fx.Exactly(l.scaleDelta), fx.Exactly(fade)
		limit := l.colorTime
		if sc.classic && !l.colorTimeGiven {
			limit = l.die
		}
		if limit > 0 && l.colorDelta != (rgb{}) {
			look.Color.Rate, look.Color.RateTime = l.colorDelta.unit(), wholeFrames(limit)
		}
	case l.rampMode == "delta":
		l.addRamp(&look)
	default:
		l.followRamp(&look)
	}
	if l.isDecal() {
		look.Size, look.Angle.Rate = size, fx.Range{}
	}
	return look
}

// startScale returns the scale at birth, into which a scalefactor above 1 is folded.
func (l *layer) startScale() fx.Range {
	f := max(l.scaleFactor, 1)
	return fx.Range{Min: float32(l.scale * f), Max: float32((l.scale + l.scaleRand) * f)}
}

func (c rgb) unit() fx.RGB { return fx.RGB{R: c[0] / 255, G: c[1] / 255, B: c[2] / 255} }

// plus returns c with d added to it the given number of times.
func (c rgb) plus(d rgb, times float32) rgb {
	for i := range c {
		c[i] += float32(d[i] * times)
	}
	return c
}

func (l *layer) startColor(onTrail bool) (t fx.Tint) {
	base := l.color
	if l.index >= 0 {
		base, t.Palette = rgb{}, paletteRun(l.index, l.indexRand)
		if l.tracer && onTrail {
			t.Stripes, t.StripeLength = paletteRun(l.index+8, l.indexRand), 4*l.tracerPeriod()
		}
	}
	t.Start = &fx.ColorRange{Min: base.unit(), Max: base.plus(l.colorRand, 1).unit()}
	if l.colorRand != (rgb{}) {
		t.Start.Sync = fx.RGB{R: l.colorSync[0], G: l.colorSync[1], B: l.colorSync[2]}
	}
	return t
}

// paletteRun returns n colours of the palette in a row, and at least one.
func paletteRun(first, n int) (run []fx.RGB) {
	for i := range min(max(n, 1), len(palette)) {
		run = append(run, paletteColor(first+i).unit())
	}
	return run
}

// wholeFrames rounds a time up to the start of the first frame that is not before it.
func wholeFrames(seconds float32) float32 {
	return max(ceil(float32((seconds-nudge)*fx.StepsPerSecond)), 0) / fx.StepsPerSecond
}

// life returns the life in fx of a particle of this layer. The engine ages a
// particle at the end of a frame, so it is one frame longer than die.
func (l *layer) life() float32 { return max(l.die, 0) + dt + 2*nudge }

// entryAge returns the age at which an entry of the ramp begins.
func (l *layer) entryAge(k int) float32 { return l.die * float32(k) / float32(len(l.ramp)) }

// followRamp makes the ramp's entries the particle's whole look.
func (l *layer) followRamp(look *fx.Look) {
	curve, lag := fx.CurveStepped, dt-nudge
	if l.rampMode == "lerp" {
		curve, lag = fx.CurveLinear, dt
	}
	look.Size, look.Alpha, look.Color = fx.Track{Curve: curve}, fx.Track{Curve: curve}, fx.Tint{Curve: curve}
	for k, entry := range l.ramp {
		addKey(look, (l.entryAge(k)+lag)/l.life(), entry)
	}
}

// addRamp takes the ramp's entries as rates, and sums them into keys.
func (l *layer) addRamp(look *fx.Look) {
	look.Size.Curve, look.Alpha.Curve, look.Color.Curve = fx.CurveAdded, fx.CurveAdded, fx.CurveAdded
	var sum rampEntry
	var from float32
	addKey(look, 0, sum)
	for k, rate := range l.ramp {
		until := l.life()
		if k+1 < len(l.ramp) {
			until = min(wholeFrames(l.entryAge(k+1)), until)
		}
		span := until - from
		sum = rampEntry{sum.color.plus(rate.color, span), sum.alpha - float32(rate.alpha*span), sum.scale + float32(rate.scale*span)}
		addKey(look, until/l.life(), sum)
		from = until
	}
}

func addKey(look *fx.Look, at float32, entry rampEntry) {
	look.Size.Keys = append(look.Size.Keys, fx.Key{At: at, Value: entry.scale})
	look.Alpha.Keys = append(look.Alpha.Keys, fx.Key{At: at, Value: entry.alpha})
	look.Color.Keys = append(look.Color.Keys, fx.ColorKey{At: at, Color: entry.color.unit()})
}
