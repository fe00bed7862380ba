// Package designer translates the emitter of cocos2d and Particle Designer,
// on which Geometry Dash's is also built, to and from the model.
package designer

import (
	"math"
	"strconv"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/psys/imagefile"
)

// A Spread is a value, and the most by which a particle's own may differ.
type Spread struct{ Value, Variance float32 }

// Range returns the numbers that s can give.
func (s Spread) Range() fx.Range {
	if s.Variance == 0 {
		return fx.Exactly(s.Value)
	}
	value, variance := decimal(s.Value), decimal(s.Variance)
	return fx.Range{Min: float32(value - variance), Max: float32(value + variance)}
}

// decimal returns the number that was written for v, so that 1.3 less 0.2 is
// 1.1 and not 1.0999999.
func decimal(v float32) float64 {
	written, _ := strconv.ParseFloat(codec.Number(v), 64)
	return written
}

// Negated returns the spread of the opposite numbers.
func (s Spread) Negated() Spread { return Spread{-s.Value, s.Variance} }

// SpreadOf returns the spread with the fewest decimals that gives r.
func SpreadOf(r fx.Range) Spread {
	value, variance := (float64(r.Min)+float64(r.Max))/2, (float64(r.Max)-float64(r.Min))/2
	for unit := 1.0; unit <= 1e9; unit *= 10 {
		s := Spread{float32(math.Round(value*unit) / unit), float32(math.Round(variance*unit) / unit)}
		if s.Range() == r {
			return s
		}
	}
	return Spread{float32(value), float32(variance)}
}

// A Color is a spread for each channel.
type Color struct{ R, G, B, A Spread }

// Range returns the colours that c can give, without their alpha.
func (c Color) Range() *fx.ColorRange {
	r, g, b := c.R.Range(), c.G.Range(), c.B.Range()
	return &fx.ColorRange{Min: fx.RGB{R: r.Min, G: g.Min, B: b.Min}, Max: fx.RGB{R: r.Max, G: g.Max, B: b.Max}}
}

// Unsync takes out the share of variance that the channels had in common.
// Left to vary alone, shades of grey would become a rainbow.
func (c *Color) Unsync(d *lossy.Draft, sync fx.RGB) {
	if sync != (fx.RGB{}) {
		c.R.Variance *= 1 - sync.R
		c.G.Variance *= 1 - sync.G
		c.B.Variance *= 1 - sync.B
		d.Lose("look.color.sync", "the variance that the channels share became their mean")
	}
}

func colorOf(c fx.ColorRange, alpha fx.Range) Color {
	channel := func(from, to float32) Spread { return SpreadOf(fx.Range{Min: from, Max: to}) }
	return Color{channel(c.Min.R, c.Max.R), channel(c.Min.G, c.Max.G), channel(c.Min.B, c.Max.B), SpreadOf(alpha)}
}

// Ends are a quantity at birth and at death.
type Ends struct{ Start, End Spread }

// Track returns the straight line between the ends.
func (e Ends) Track() fx.Track { return fx.Track{Start: new(e.Start.Range()), End: new(e.End.Range())} }

// The special values of Config's fields.
const (
	Endless    = -1 // a Duration
	Fill       = -1 // a Rate
	ModeRadius = 1
)

// Config holds the settings that the formats share.
type Config struct {
	Pool, Duration, Rate, Mode float32
	Life, Angle                Spread
	Size, Spin                 Ends
	StartColor, EndColor       Color

	// Gravity mode.
	Speed, Radial, Tangential Spread
	Box, Gravity              fx.Vec

	// Radius mode.
	Radius Ends
	Orbit  Spread
}

// Emitter returns the emitter for c, which leaves the drawing to the format.
func (c *Config) Emitter() fx.Emitter {
	m := fx.Emitter{
		Pool: max(int(c.Pool), 1),
		Life: c.Life.Range(),
		Emit: c.emit(),
		Look: fx.Look{
			Size:  c.Size.Track(),
			Angle: c.Spin.Track(),
			Alpha: Ends{c.StartColor.A, c.EndColor.A}.Track(),
			Color: fx.Tint{Start: c.StartColor.Range(), End: c.EndColor.Range()},
		},
		Draw: fx.Draw{Order: fx.OrderAny},
	}
	if m.Life == (fx.Range{}) {
		m.Life = fx.Exactly(instant)
	}
	if c.Spin == (Ends{}) {
		m.Look.Angle = fx.Track{}
	}
	if c.Mode == ModeRadius {
		// The engines put angle 0 to the left of the source.
		radius := Ends{c.Radius.Start.Negated(), c.Radius.End.Negated()}
		m.Orbit = &fx.Orbit{Angle: c.Angle.Range(), Speed: c.Orbit.Range(), Radius: radius.Track()}
		return m
	}
	m.Place.Box = c.Box
	m.Launch = fx.Launch{Angle: c.Angle.Range(), Speed: c.Speed.Range()}
	m.Forces = fx.Forces{Gravity: c.Gravity, Radial: c.Radial.Range(), Tangential: c.Tangential.Range()}
	return m
}

// instant is a time that is over within a step, where the model gives 0 another meaning.
const instant = 0.001

func (c *Config) emit() (e fx.Emit) {
	switch {
	case c.Pool < 1:
	case c.Rate < 0:
		e.Fill = true
	case c.Rate > 0:
		// The engines wait until a particle is more than due.
		e.Lead = -0.0001
		e.Rate = fx.Exactly(min(c.Rate, 2*fx.StepsPerSecond*c.Pool, fx.StepsPerSecond*fx.MaxPool)) // any more fills the pool as well
	}
	if c.Duration != Endless {
		e.Duration = duration(max(c.Duration, 0))
	}
	return e
}

// duration returns the model's duration for an engine's. They differ when it is
// a whole number of steps: the engine's clock, a sum in float32, may then fall
// just short, which gives one more step of births.
func duration(seconds float32) float32 {
	steps := float32(seconds * fx.StepsPerSecond)
	if whole := float32(math.Round(float64(steps))); whole < 600 && math.Abs(float64(steps-whole)) < 1e-4 {
		var clock float32
		for range int(whole) {
			clock += 1.0 / fx.StepsPerSecond
		}
		if clock <= seconds {
			return lossy.Tidy(seconds + instant)
		}
	}
	return seconds
}

// Take fills c from a draft. It leaves Size, Spin and Radius, in which the
// formats differ, and returns the shares of randomness that the channels of
// the two colours have in common.
func (c *Config) Take(d *lossy.Draft) (startSync, endSync fx.RGB) {
	c.Pool, c.Life = float32(lossy.Take(&d.Pool)), SpreadOf(d.Life)
	c.takeEmit(d)
	c.takeMotion(d)

	startAlpha, endAlpha := d.AbsoluteEnds(&d.Look.Alpha, "look.alpha")
	start, end := d.ColorEnds()
	c.StartColor, c.EndColor = colorOf(start, startAlpha), colorOf(end, endAlpha)

	if lossy.Take(&d.Draw.Native) {
		w, h, err := imagefile.Size(d.Image.Data)
		if err != nil {
			w, h = 16, 16
		}
		d.ScaleSize(float32(w))
		if p := d.Draw.Pivot; p != nil && *p == (fx.Vec{X: float32(w) / 2, Y: float32(h) / 2}) {
			d.Draw.Pivot = nil
		}
	}
	return start.Sync, end.Sync
}

func (c *Config) takeEmit(d *lossy.Draft) {
	c.Rate, c.Duration = d.Middle(&d.Emit.Rate, "emit.rate"), Endless
	if lossy.Take(&d.Emit.Fill) {
		c.Rate = Fill
	}
	if seconds := lossy.Take(&d.Emit.Duration); seconds > 0 {
		c.Duration = seconds
		if sooner := lossy.Tidy(seconds - instant); sooner >= 0 && duration(sooner) == seconds {
			c.Duration = sooner
		}
	}
	if c.Rate == 0 && d.Emit.Burst.Max > 0 {
		burst := float32(math.Ceil(float64(d.Middle(&d.Emit.Burst, "emit.burst"))))
		c.Pool, c.Rate, c.Duration = min(c.Pool, burst), Fill, 0
	}
}

func (c *Config) takeMotion(d *lossy.Draft) {
	d.Forces.MoveFirst = false
	if o := d.Orbit; o != nil && d.Launch.Speed == (fx.Range{}) && d.Launch.Velocity == (fx.Vec{}) {
		c.Mode, c.Angle, c.Orbit = ModeRadius, SpreadOf(lossy.Take(&o.Angle)), SpreadOf(lossy.Take(&o.Speed))
		d.Launch.Angle = fx.Range{}
		return
	}
	angle, speed := d.Polar()
	c.Angle, c.Speed = SpreadOf(angle), SpreadOf(speed)
	c.Box, c.Gravity = lossy.Take(&d.Place.Box), lossy.Take(&d.Forces.Gravity)
	c.Radial, c.Tangential = SpreadOf(lossy.Take(&d.Forces.Radial)), SpreadOf(lossy.Take(&d.Forces.Tangential))
	if sag := lossy.Take(&d.Forces.Sag); sag != (fx.Vec{}) {
		c.Gravity = c.Gravity.Add(sag.Scale(min(d.MeanLife(), 10) * 2 / 3))
		d.Lose("forces.sag", "became a gravity that falls as far, on another curve")
	}
}

// Finish drops from a draft what [Config.Take] and the format have used up.
func (c *Config) Finish(d *lossy.Draft) {
	d.Life = fx.Range{}
	if c.Mode == ModeRadius {
		c.Radius = Ends{c.Radius.Start.Negated(), c.Radius.End.Negated()}
		if r := d.Orbit.Radius; len(r.Keys) > 0 || r.Friction != (fx.Range{}) {
			d.Lose("orbit.radius", "the curve became a straight line")
		}
		d.Orbit = nil
	}
}
