//go:build motepack && motegl

package player

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu/opengl"
)

// backdrop is what the processor draws: the background, and any ground.
var (
	backdrop draw.Canvas
	pixels   [4 * draw.DefaultWidth * draw.DefaultHeight]draw.Color
)

// StartOpenGL is for screen.Show.RunOpenGL, before DrawOpenGL.
func StartOpenGL(*draw.Canvas) { opengl.StartQuads() }

// DrawOpenGL is Draw for a program of "mote pack --gpu".
func (p *Player) DrawOpenGL(c *draw.Canvas) {
	backdrop.W, backdrop.H, backdrop.Pix = 1, 1, pixels[:]
	pixels[0] = p.Background | draw.Black
	if p.Ground != nil && p.Background != 0 {
		// It has the window's shape, and few enough pixels to be sent with each picture.
		backdrop.W, backdrop.H = c.W, c.H
		for backdrop.W*backdrop.H > len(pixels) {
			backdrop.W, backdrop.H = backdrop.W>>1, backdrop.H>>1
		}
		backdrop.Clear(pixels[0])
		p.Ground.draw(&backdrop, p.View(backdrop.W, backdrop.H), p.Background)
	}
	p.Painter.Cover(c, &backdrop)
	p.Painter.Draw(c, p.Instance, *p.View(c.W, c.H))
}
