// This program draws snow into an image.RGBA, and writes it to standard
// output as a PNG. It needs neither SDL nor mote's canvas: psys is enough.
package main

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"

	"github.com/mote4k/mote/psys"
)

func main() {
	img := image.NewRGBA(image.Rect(0, 0, 640, 360))
	draw.Draw(img, img.Bounds(), image.NewUniform(color.RGBA{16, 24, 56, 255}), image.Point{}, draw.Src)

	snow := psys.System{
		Particles: make([]psys.Particle, 3000),
		Source:    psys.Vec{X: 240},
		Box:       psys.Vec{X: 480},
		Direction: psys.Vec{X: 0.3, Y: 1.5},
		Spread:    psys.Vec{X: 0.3, Y: 0.5},
		MinLife:   360,
		MaxLife:   400,
		Draw: func(p *psys.Particle) {
			// The faster flakes are the nearer ones, and so larger.
			at, size := image.Pt(int(p.Pos.X), int(p.Pos.Y)), int(p.Vel.Y*p.Vel.Y)
			draw.Draw(img, image.Rect(0, 0, size, size).Add(at), image.White, image.Point{}, draw.Src)
		},
	}
	snow.Prewarm()
	snow.Step()

	if err := png.Encode(os.Stdout, img); err != nil {
		log.Fatal(err)
	}
}
