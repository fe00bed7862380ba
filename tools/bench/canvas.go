//go:build unix

package main

import (
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

const (
	width, height = 1280, 720
	spriteCount   = 20_000
	spriteSide    = 16
	pointCount    = 1_000_000

	light draw.Color = 0x804020
)

func canvasRows() []row {
	stamps, dots := scatter()
	drawing := func(live int, work func(*draw.Canvas)) contender {
		return func(*workshop) (trial, error) {
			c := draw.NewCanvas(width, height)
			return timed(1, cpuTime, func() int { work(c); return live }), nil
		}
	}
	return []row{
		{"draw sprites, 20000", perParticle, drawing(spriteCount, func(c *draw.Canvas) { c.Stamps(stamps) }), sdlSprites(stamps), "SDL"},
		{"draw points, 1000000", perParticle, drawing(pointCount, func(c *draw.Canvas) { c.Points(dots) }), sdlPoints(dots), "SDL"},
		{"step and draw sprites on two cores", perParticle, playing(2, spriteCount, fx.ShapeSprite), playing(1, spriteCount, fx.ShapeSprite), "one core"},
		{"step and draw points on two cores", perParticle, playing(2, pointCount, fx.ShapePoint), playing(1, pointCount, fx.ShapePoint), "one core"},
		{"step and draw million on two cores", perParticle, builtIn(2, "million"), builtIn(1, "million"), "one core"},
	}
}

// scatter places sprites and points all over the canvas, in no order.
func scatter() (stamps []draw.Stamp, dots []draw.Dot) {
	r, sprite := psys.Rand(1), draw.NewSprite(spriteSide, draw.Glow)
	for range spriteCount {
		stamps = append(stamps, draw.Stamp{
			Sprite: sprite, X: width * r.Float(), Y: height * r.Float(), W: spriteSide, H: spriteSide, Angle: 180 * r.Signed(), Tint: light})
	}
	for range pointCount {
		dots = append(dots, draw.Dot{X: width * r.Float(), Y: height * r.Float(), Color: light})
	}
	return stamps, dots
}

// playing is a whole frame of an effect that fills the canvas: step, clear and draw.
func playing(threads, n int, shape fx.Shape) contender {
	return func(*workshop) (trial, error) {
		e := fx.Emitter{
			Pool:   n,
			Life:   peersLife,
			Emit:   fx.Emit{Fill: true},
			Place:  fx.Place{Box: fx.Vec{X: width / 2, Y: height / 2}},
			Launch: fx.Launch{Box: fx.Vec{X: 5, Y: 5}},
			Draw:   fx.Draw{Shape: shape, Blend: fx.BlendAdd},
		}
		if shape == fx.ShapeSprite {
			e.Look.Size.Start, e.Look.Angle.Start = new(fx.Exactly(spriteSide)), new(fx.Around(0, 180))
		}
		in, err := start(e)
		if err != nil {
			return nil, err
		}
		painter, err := paint.New(in.Effect())
		c := draw.NewCanvas(width, height)
		return timed(threads, wallTime, func() int {
			in.Step()
			c.Clear(0)
			painter.Draw(c, in, paint.View{X: width / 2, Y: height / 2, Scale: 1})
			return in.Live()
		}), err
	}
}

// builtIn is a whole frame of a built-in effect, as mote play frames it.
func builtIn(threads int, name string) contender {
	return func(*workshop) (trial, error) {
		source, _ := effects.Source(name)
		file, err := format.Read(name, source, "toml")
		if err != nil {
			return nil, err
		}
		s, err := stage.New(file.Effects[0], stage.Options{})
		c := draw.NewCanvas(width, height)
		return timed(threads, wallTime, func() int { s.Frame(c); return s.Instance.Live() }), err
	}
}
