//go:build !motepack

package gpu

import (
	"math"

	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/psys"
)

// Pixels replaces each pixel by the colour that shader gives for its place. To
// draw over the layers before it, the shader reads them with [Drawn].
func Pixels(shader func(at Vec2, time float32) Vec3) {
	if soft.drawing {
		soft.pixels(shader)
	} else {
		use(shader)
		opengl.Pixels()
	}
}

// Particles draws the dot that shader gives for each number from 0 to n-1.
func Particles(n int, shader func(number uint32, time float32) Dot) {
	if soft.drawing {
		soft.dots(n, func(i int) Dot { return shader(uint32(i), soft.time) })
	} else {
		use(shader)
		opengl.Points(n)
	}
}

// System draws the dot that shader gives for each live particle of s. OpenGL
// reads them from the system's array. Move them with s.Step in the show's Step.
func System(s *psys.System, shader func(p psys.Particle, time float32) Dot) {
	if !soft.drawing {
		use(shader)
		opengl.System(s.Particles)
		return
	}
	soft.dots(len(s.Particles), func(i int) Dot {
		if !s.Particles[i].Alive() {
			return Dot{}
		}
		return shader(s.Particles[i], soft.time)
	})
}

// Drawn returns, to a shader of [Pixels], the colour that the layers before it
// left at a place. It may be far over 1. With a blur above 0 it is a rough mean
// within that distance, at no more cost. Beyond an edge it is that of the edge.
func Drawn(at Vec2, blur float32) Vec3 { return soft.drawn.at(at, blur) }

// Last is like [Drawn], for the finished picture before this one.
func Last(at Vec2, blur float32) Vec3 { return soft.last.at(at, blur) }

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }
func log(x float32) float32 { return float32(math.Log(float64(x))) }
