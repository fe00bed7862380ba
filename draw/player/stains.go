package player

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// Stains keeps the latest marks that particles have left on the floor.
type Stains struct {
	Width float32 // of a mark of strength 1

	marks  [256]fx.Stain // their places are in upright axes
	count  int
	sprite *draw.Canvas
}

// Stain takes a mark, if the ground has Stains.
func (g *Ground) Stain(mark fx.Stain) {
	if s := g.Stains; s != nil {
		mark.Pos = paint.Upright(g.space, mark.Pos)
		s.marks[s.count%len(s.marks)] = mark
		s.count++
	}
}

func (s *Stains) shift(by fx.Vec) {
	for i := range s.marks {
		s.marks[i].Pos = s.marks[i].Pos.Add(by)
	}
}

func (s *Stains) draw(c *draw.Canvas, view *paint.View) {
	if s.sprite == nil {
		s.sprite = draw.NewSprite(32, draw.Glow)
	}
	// A circle on the floor looks as flat as the camera looks down on it.
	flatness := float32(0.25)
	if view.Camera != nil {
		flatness = view.Camera.View(view.Camera.Target.Add(fx.Vec{Y: 1})).Z - view.Camera.Distance
	}
	for i := max(s.count-len(s.marks), 0); i < s.count; i++ {
		mark := &s.marks[i%len(s.marks)]
		at := view.Locate(mark.Pos)
		width := s.Width * fmath.Clamp(fmath.Abs(mark.Strength), 0.5, 2) * at.Scale
		freshness := 1 - float32(float32(s.count-i)/float32(len(s.marks)))
		c.Stamp(&draw.Stamp{Sprite: s.sprite, X: at.X, Y: at.Y, W: width, H: width * flatness,
			Tint: draw.RGBA(mark.Color.R/2, mark.Color.G/2, mark.Color.B/2, freshness)})
	}
}
