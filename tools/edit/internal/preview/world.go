package preview

import (
	"image"

	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// A World ties the effect's places to the pixels of one picture.
type World struct {
	Source    fx.Vec
	PixelSize float32 // at the source

	view  paint.View
	space fx.Space
}

// World returns that of a picture of w × h, or false if the source cannot be in it.
func (p *Preview) World(w, h int) (World, bool) {
	if p.stage == nil {
		return World{}, false
	}
	world := World{Source: p.stage.Instance.Source(), view: *p.stage.View(w, h), space: p.stage.Effect.Space}
	scale := world.locate(world.Source).Scale
	world.PixelSize = 1 / scale
	return world, scale > 0
}

func (w *World) locate(v fx.Vec) paint.Spot { return w.view.Locate(paint.Upright(w.space, v)) }

// Pixel returns where a place appears.
func (w *World) Pixel(v fx.Vec) image.Point {
	const far = 1 << 14
	at := w.locate(v)
	return image.Pt(int(fmath.Clamp(at.X, -far, far)), int(fmath.Clamp(at.Y, -far, far)))
}

// Under returns the place that appears at a pixel, and is as far from the camera as another.
func (w *World) Under(pixel image.Point, other fx.Vec) fx.Vec {
	at := w.locate(other)
	if !(at.Scale > 0) {
		return other
	}
	way := fx.Vec{X: float32(pixel.X) - at.X, Y: at.Y - float32(pixel.Y)}.Scale(1 / at.Scale)
	if c := w.view.Camera; c != nil { // whose turn is undone by its transpose
		along := func(axis fx.Vec) float32 { return c.View(axis).Sub(c.View(fx.Vec{})).Dot(way) }
		way = fx.Vec{X: along(fx.Vec{X: 1}), Y: along(fx.Vec{Y: 1}), Z: along(fx.Vec{Z: 1})}
	}
	return other.Add(paint.Upright(w.space, way))
}

// Floor returns the height of the floor, if particles can meet one.
func (p *Preview) Floor() *float32 {
	if floor := p.want.effect.View.Floor; floor != nil {
		return floor // which is ahead of the stage, during a drag
	}
	return p.stage.Staging().Floor
}

// FieldPlace returns where a field is. Call it only if there is a World.
func (p *Preview) FieldPlace(f *fx.Field) fx.Vec { return p.stage.Instance.FieldPlace(f) }
