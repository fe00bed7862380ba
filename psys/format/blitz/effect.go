package blitz

import (
	"math"

	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/psys/imagefile"
)

const (
	poolSize            = 600
	gate                = 0.02 // seconds from one burst to the next, at the least
	previewGap          = 0.05 // seconds between the bursts in the original editor
	standInSize         = 16   // pixels
	dt          float32 = 1.0 / fx.StepsPerSecond
)

var mapping = lossy.Mapping[settings]{
	Prefix: "blitz", Space: fx.SpaceYDown,
	Fields: (*settings).fields, Effect: (*settings).effect, Take: (*settings).take,
}

func (s *settings) effect() *fx.Effect {
	middle, half := (s.velocityMin+s.velocityMax)/2, (s.velocityMax-s.velocityMin)/2
	color := fx.RGB{R: s.red.start, G: s.green.start, B: s.blue.start}
	return &fx.Effect{
		Space: fx.SpaceYDown,
		View:  fx.View{Refire: previewGap},
		Emitters: []fx.Emitter{{
			Pool:   poolSize,
			Life:   fx.Exactly(s.life()),
			Emit:   fx.Emit{Burst: fx.Exactly(min(max(s.burst, 1), poolSize)), Cooldown: gate},
			Launch: fx.Launch{Velocity: fx.Vec{X: middle, Y: middle}, Box: fx.Vec{X: half, Y: half}},
			Forces: s.forces(),
			Look: fx.Look{
				Size:  s.scale.track(),
				Alpha: s.alpha.track(),
				Angle: fx.Track{Rate: fx.Exactly(s.spin)},
				Color: fx.Tint{
					Start: &fx.ColorRange{Min: color, Max: color},
					Rate:  fx.RGB{R: s.red.factor, G: s.green.factor, B: s.blue.factor},
				},
			},
			Draw: fx.Draw{Native: true, Pivot: &fx.Vec{X: s.xHandle, Y: s.yHandle}},
		}},
	}
}

// forces gives weight its two effects. It is taken off both components of the
// velocity, and it is added to y, times the age squared, once in each step.
func (s *settings) forces() fx.Forces {
	return fx.Forces{
		Gravity:   fx.Vec{X: -s.weight, Y: -s.weight},
		Sag:       fx.Vec{Y: s.weight * fx.StepsPerSecond},
		MoveFirst: true,
	}
}

func (c change) track() fx.Track {
	return fx.Track{Start: new(fx.Exactly(c.start)), Rate: fx.Exactly(c.factor)}
}

// life returns a life that ends in the step that frees a particle.
func (s *settings) life() float32 {
	return min((s.steps()-0.5)/fx.StepsPerSecond, fx.Forever)
}

// steps returns the first step after which alpha or scale is not above 0.
func (s *settings) steps() float32 { return min(s.alpha.steps(), s.scale.steps()) }

// steps adds up as BlitzMax does, since rounding decides the last step: a
// fade of one second takes 61. After an hour, one step no longer matters.
func (c change) steps() float32 {
	const hour = 3600 * fx.StepsPerSecond
	value, gain := c.start, float32(c.factor*dt)
	for n := float32(1); n < hour; n++ {
		before := value
		if value += gain; value <= 0 {
			return n
		}
		if value >= before {
			return float32(math.Inf(1))
		}
	}
	return hour + value/-gain
}

// take fills s with as much of d as an emitter file can say.
func (s *settings) take(d *lossy.Draft) {
	life := d.MeanLife()
	s.takeLook(d, life)
	s.takeMotion(d, life)

	s.burst = d.Middle(&d.Emit.Burst, "emit.burst")
	if rate := lossy.Mean(lossy.Take(&d.Emit.Rate)); rate > 0 {
		s.burst = max(s.burst, rate/30, 1)
		d.Lose("emit.rate", "there are only bursts; call for one in every frame to get %.0f particles a second", 30*s.burst)
	} else if lossy.Take(&d.Emit.Fill) {
		s.burst = float32(d.Pool)
		d.Lose("emit.fill", "became a burst")
	}
	if d.Pool > poolSize && d.Pool != fx.DefaultPool {
		d.Lose("pool", "is always %d", poolSize)
	}
	if d.Emit.Cooldown == gate {
		d.Emit.Cooldown = 0
	}
	d.Pool = 0
	if d.Draw.Order == fx.OrderAny {
		d.Draw.Order = fx.OrderOldestFirst
	}
}

func (s *settings) takeLook(d *lossy.Draft, life float32) {
	changeOf := func(t *fx.Track, path string) change {
		start, rate := d.Slope(t, path)
		return change{start, rate}
	}
	s.scale, s.alpha = changeOf(&d.Look.Size, "look.size"), changeOf(&d.Look.Alpha, "look.alpha")
	angle := changeOf(&d.Look.Angle, "look.angle")
	if s.spin = angle.factor; angle.start != 0 {
		d.Lose("look.angle", "always starts at 0")
	}
	color, rate := d.ColorSlope()
	s.red, s.green, s.blue = change{color.R, rate.R}, change{color.G, rate.G}, change{color.B, rate.B}

	w, h, err := imagefile.Size(d.Image.Data)
	if err != nil || d.Image.File == "" {
		w, h = standInSize, standInSize
	}
	if !lossy.Take(&d.Draw.Native) {
		s.scale = change{s.scale.start / float32(w), s.scale.factor / float32(w)}
	}
	s.xHandle, s.yHandle = float32(w/2), float32(h/2)
	if pivot := lossy.Take(&d.Draw.Pivot); pivot != nil {
		s.xHandle, s.yHandle = pivot.X, pivot.Y
	}

	if d.Life.Min != d.Life.Max {
		d.Lose("life", "every particle gets the mean")
	}
	if s.life() > life+2*dt {
		s.alpha.factor = -s.alpha.start / life
		d.Lose("life", "a particle can die only by fading or shrinking away, so it now fades")
	}
	d.Life = fx.Range{}
}

func (s *settings) takeMotion(d *lossy.Draft, life float32) {
	middle, half := d.Velocity()
	drift := float32(0) // downward speed that the velocity's range cannot hold
	if middle.X != middle.Y || half.X != half.Y {
		d.Lose("launch", "x and y share one range of velocity; weight stands in for the rest")
		drift, middle.X, half.X = middle.Y, 0, (half.X+half.Y)/2
	}
	s.velocityMin, s.velocityMax = lossy.Tidy(middle.X-half.X), lossy.Tidy(middle.X+half.X)

	gravity, sag := lossy.Take(&d.Forces.Gravity), lossy.Take(&d.Forces.Sag)
	d.Forces.MoveFirst = false
	if s.weight = -gravity.X; drift != 0 || s.forces().Gravity != gravity || s.forces().Sag != sag {
		// Choose the weight that ends a life at the same height.
		life = max(min(life, 10), 0.1)
		fall := func(gravity, sag float32) float32 { return float32(gravity*life*life/2) + sag*life*life*life/3 }
		s.weight = lossy.Tidy((float32(drift*life) + fall(gravity.Y, sag.Y)) / fall(-1, fx.StepsPerSecond))
		if gravity != (fx.Vec{}) || sag != (fx.Vec{}) {
			d.Lose("forces.gravity", "became a weight that falls as far, on another curve")
		}
	}
}
