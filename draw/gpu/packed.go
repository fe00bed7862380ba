//go:build motepack

package gpu

// In a packed program there is no Go shader to look up. The packer has each
// layer's call give nil, after one that selects its GLSL.

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var show Show

func (s Show) run() {
	show = s
	screen.Show{Steps: s.Steps, Music: s.Music, Step: step, Draw: frame}.RunOpenGL(start)
}

func start(c *draw.Canvas) {
	opengl.Compile()
	opengl.Resize(c.W, c.H)
}

func step() {
	opengl.Values[opengl.StepAt]++
	if show.Step != nil {
		show.Step()
	}
}

func frame(*draw.Canvas) {
	opengl.Begin()
	show.Draw()
	opengl.End()
}

func Pixels(func(Vec2, float32) Vec3)                           { opengl.Pixels() }
func Particles(n int, _ func(uint32, float32) Dot)              { opengl.Points(n) }
func System(s *psys.System, _ func(psys.Particle, float32) Dot) { opengl.System(s.Particles) }

func Drawn(Vec2, float32) Vec3 { return Vec3{} }
func Last(Vec2, float32) Vec3  { return Vec3{} }

// Render draws nothing, as no Go shader is linked.
func Render(*draw.Canvas, int, func()) {}

// Those of package math cannot be packed.
func exp(x float32) float32 { return fmath.Exp(x) }
func log(x float32) float32 { return fmath.Log(x) }
