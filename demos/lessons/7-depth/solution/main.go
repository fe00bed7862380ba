// Lesson 7: depth. Particles move in three dimensions, and a camera divides
// by distance to find their place on the canvas. In its world Y is upward.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [16000]psys.Particle
	canvas    *draw.Canvas
	camera    = draw.Camera{Target: psys.Vec{Y: 60}, Distance: 480}
	yaw       float32
)

var fountain = psys.System{
	Particles: particles[:],
	Direction: psys.Vec{Y: 5},
	Spread:    psys.Vec{X: 1, Y: 0.25, Z: 1},
	Gravity:   psys.Vec{Y: -0.0625},
	MinLife:   200,
	MaxLife:   300,
	Draw:      plot,
}

func plot(p *psys.Particle) {
	if p.Pos.Y < 0 { // Y is upward here, so the floor is met from above
		p.Pos.Y, p.Vel.Y = 0, p.Vel.Y*-0.5
	}
	x, y, scale := camera.Project(canvas, p.Pos)
	// scale is the pixels that a unit covers: near things are larger, so brighter.
	canvas.Add(x, y, draw.Ice.At(p.Progress()*p.Progress()).Dim(scale*scale/2))
}

func frame(c *draw.Canvas) {
	canvas = c
	yaw += 0.25
	// At 0 the camera is at its target; below that, the fountain is behind it.
	if camera.Distance--; camera.Distance < -60 {
		camera.Distance = 480
	}
	camera.Orbit(yaw, 25)
	c.Fade(0.75)
	fountain.Step()
}

func main() { screen.Run("depth", frame) }
