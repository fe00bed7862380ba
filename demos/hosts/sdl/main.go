//go:build cgo

// This program has its own window, renderer and loop. All that it takes from
// mote is a particle system, and a batch that draws it in one SDL call.
package main

import (
	"errors"
	"log"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

func main() {
	runtime.LockOSThread()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return err
	}
	defer sdl.Quit()
	_, renderer, err := sdl.CreateWindowAndRenderer(640, 360, 0)
	if err != nil {
		return err
	}
	batch := screen.NewBatch(renderer)
	defer batch.Close()

	glow := draw.NewSprite(32, draw.Glow)
	flame := psys.System{
		Particles: make([]psys.Particle, 300),
		Source:    psys.Vec{X: 320, Y: 280},
		Spread:    psys.Vec{X: 0.6, Y: 0.6},
		Gravity:   psys.Vec{Y: -0.1},
		MinLife:   20,
		MaxLife:   60,
		Draw: func(p *psys.Particle) {
			batch.Stamp(&draw.Stamp{Sprite: glow, X: p.Pos.X, Y: p.Pos.Y, W: 32, H: 32, Tint: draw.Fire.At(p.Progress()).Dim(0.4)})
		},
	}

	for {
		for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
			switch event := event.(type) {
			case *sdl.QuitEvent:
				return nil
			case *sdl.KeyboardEvent:
				if event.Keysym.Sym == sdl.K_ESCAPE {
					return nil
				}
			case *sdl.MouseMotionEvent:
				flame.MoveTo(psys.Vec{X: float32(event.X), Y: float32(event.Y)})
			}
		}
		if err := errors.Join(renderer.SetDrawColor(16, 16, 40, 255), renderer.Clear()); err != nil {
			return err
		}
		flame.Step()
		if err := batch.Flush(); err != nil {
			return err
		}
		renderer.Present()
		sdl.Delay(1000 / screen.StepsPerSecond)
	}
}
