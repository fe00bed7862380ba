package player

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// Ground is a level floor, shown as a grid. In a flat view that is a line.
type Ground struct {
	fx.Ground         // the heights of the floor and the water
	Solid     bool    // particles meet them; otherwise they are only drawn
	Cell      float32 // the side of the grid's squares; 0 draws nothing
	Middle    fx.Vec  // where the grid is brightest, in [paint.Upright] axes
	Stains    *Stains // nil takes none

	space fx.Space
	slide fx.Vec // of the grid's lines, by travel
}

const (
	gridReach = 8 // the cells from the grid's middle to where it has faded away

	gridColor  draw.Color = 0xff8894a8
	waterColor draw.Color = 0xff30a0ff
)

func (g *Ground) start(in *fx.Instance) {
	g.space, g.slide = in.Effect().Space, fx.Vec{}
	if g.Solid {
		in.World = g
	}
	if g.Stains != nil {
		g.Stains.count = 0
	}
}

func (g *Ground) shift(by fx.Vec) {
	by = paint.Upright(g.space, by)
	wrap := func(x float32) float32 { return x - float32(fmath.Floor(x/g.Cell)*g.Cell) }
	g.slide.X, g.slide.Z = wrap(g.slide.X+by.X), wrap(g.slide.Z+by.Z)
	if g.Stains != nil {
		g.Stains.shift(by)
	}
}

func (g *Ground) draw(c *draw.Canvas, view *paint.View, background draw.Color) {
	if g.Cell != 0 {
		g.grid(c, view, g.Floor, background, gridColor)
		if g.Water != nil {
			g.grid(c, view, *g.Water, background, waterColor)
		}
	}
	if g.Stains != nil {
		g.Stains.draw(c, view)
	}
}

// grid draws its lines point by point, which takes little code and lets them
// pass behind the camera.
func (g *Ground) grid(c *draw.Canvas, view *paint.View, height float32, background, color draw.Color) {
	stride := 3 / float32(c.H)
	for line := float32(-gridReach); line <= gridReach; line++ {
		for along := float32(-gridReach); along < gridReach; along += stride {
			fade := 1 - float32((float32(line*line)+float32(along*along))/(gridReach*gridReach))
			if fade <= 0 {
				continue
			}
			tone := background.Mix(color, fade*fade*0.3)
			cells := fx.Vec{X: line, Z: along}
			for range 2 {
				p := cells.Scale(g.Cell).Add(g.Middle).Add(g.slide)
				p.Y = height
				if view.Camera != nil || cells.Z == 0 {
					replace(c, view.Locate(p), tone)
				}
				cells.X, cells.Z = cells.Z, cells.X
			}
		}
	}
}

// replace sets a pixel with no blending, whose code an effect may not otherwise need.
func replace(c *draw.Canvas, at paint.Spot, color draw.Color) {
	if at.X >= 0 && at.Y >= 0 && at.X < float32(c.W) && at.Y < float32(c.H) {
		c.Pix[int(at.Y)*c.W+int(at.X)] = color
	}
}
