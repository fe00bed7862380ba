// Package player shows one effect by itself: it fires it, carries its source
// about, and draws it framed over a background.
//
// A [Player] is plain data. "mote render" works one out for an effect, and
// "mote pack" writes the same one into a program, so both draw the same pixels.
package player

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fx"
)

// A Player plays an effect. Any field but Effect may change between frames.
type Player struct {
	Effect     *fx.Effect
	Painter    paint.Painter
	Script     Script
	Framing    Framing
	Background draw.Color // 0 is transparent
	Ground     *Ground    // nil is empty space
	Retro      *Retro     // nil is every pixel, in every colour

	Instance *fx.Instance // is made by Start

	camera draw.Camera
	view   paint.View
}

// Start goes back to the beginning.
func (p *Player) Start(seed uint32) {
	p.Instance = fx.New(p.Effect, seed)
	if p.Ground != nil {
		p.Ground.start(p.Instance)
	}
}

// Frame takes one step and draws it.
func (p *Player) Frame(c *draw.Canvas) {
	p.Step()
	p.Draw(c)
}

// Draw replaces the picture on c with the present one.
func (p *Player) Draw(c *draw.Canvas) {
	if p.Retro == nil {
		p.draw(c)
		return
	}
	p.draw(p.Retro.Canvas(c.W, c.H))
	p.Retro.Show(c, p.Background == 0)
}

func (p *Player) draw(c *draw.Canvas) {
	c.Clear(p.Background)
	view := p.View(c.W, c.H)
	if p.Ground != nil && p.Background != 0 {
		p.Ground.draw(c, view, p.Background)
	}
	p.Painter.Draw(c, p.Instance, *view)
}

// A Framing says what part of the world is shown.
type Framing struct {
	Center        fx.Vec  // in [paint.Upright] axes
	Width, Height float32 // the least to show around it, on a canvas of any shape

	Distance   float32 // of a camera from the centre; 0 is a flat view
	Yaw, Pitch float32 // see [draw.Camera.Orbit]
}

// View returns the view on a picture of w × h pixels. It is valid until the
// next call.
func (p *Player) View(w, h int) *paint.View {
	f, view := &p.Framing, &p.view
	view.Scale = float32(h) / f.Height
	if narrow := float32(w) / f.Width; narrow < view.Scale {
		view.Scale = narrow
	}
	view.X, view.Y = float32(w>>1), float32(h>>1)
	if f.Distance != 0 {
		p.camera.Target, p.camera.Distance = f.Center, f.Distance
		p.camera.Orbit(f.Yaw, f.Pitch)
		view.Camera = &p.camera
		view.Scale *= f.Distance
	} else {
		view.Camera = nil
		view.X -= float32(f.Center.X * view.Scale)
		view.Y += float32(f.Center.Y * view.Scale)
	}
	return view
}
