//go:build unix && cgo

package main

import (
	"errors"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/mote4k/mote/draw"
)

// inSDL times what prepare returns, on SDL's software renderer.
func inSDL(live int, prepare func(*sdl.Renderer) (work func(), err error)) contender {
	return func(*workshop) (trial, error) {
		surface, err := sdl.CreateRGBSurfaceWithFormat(0, width, height, 32, sdl.PIXELFORMAT_RGB888)
		if err != nil {
			return nil, err
		}
		renderer, err := sdl.CreateSoftwareRenderer(surface)
		if err != nil {
			return nil, err
		}
		work, err := prepare(renderer)
		return timed(1, cpuTime, func() int { work(); renderer.Flush(); return live }), err
	}
}

// sdlSprites copies each sprite, unfiltered. That is SDL's quickest way: one
// call of RenderGeometry for them all takes half as long again.
func sdlSprites(stamps []draw.Stamp) contender {
	return inSDL(len(stamps), func(renderer *sdl.Renderer) (func(), error) {
		texture, err := renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, spriteSide, spriteSide)
		if err != nil {
			return nil, err
		}
		r, g, b, _ := light.Channels()
		place := sdl.Rect{W: spriteSide, H: spriteSide}
		work := func() {
			for i := range stamps {
				place.X, place.Y = int32(stamps[i].X)-spriteSide/2, int32(stamps[i].Y)-spriteSide/2
				renderer.CopyEx(texture, nil, &place, float64(stamps[i].Angle), nil, sdl.FLIP_NONE)
			}
		}
		return work, errors.Join(texture.Update(nil, unsafe.Pointer(&stamps[0].Sprite.Pix[0]), 4*spriteSide),
			texture.SetBlendMode(sdl.BLENDMODE_ADD), texture.SetColorMod(r, g, b))
	})
}

// sdlPoints draws all the points in one call, which allows them one colour.
func sdlPoints(dots []draw.Dot) contender {
	return inSDL(len(dots), func(renderer *sdl.Renderer) (func(), error) {
		points := make([]sdl.FPoint, len(dots))
		for i, d := range dots {
			points[i] = sdl.FPoint{X: d.X, Y: d.Y}
		}
		r, g, b, _ := light.Channels()
		return func() { renderer.DrawPointsF(points) },
			errors.Join(renderer.SetDrawBlendMode(sdl.BLENDMODE_ADD), renderer.SetDrawColor(r, g, b, 255))
	})
}
