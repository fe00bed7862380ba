//go:build !motepack

// This draws each of the pictures with OpenGL and as Go. For each it prints how
// many channels in a million are further apart than its tolerance, and how many
// pixels in a hundred differ from the first.
package main

import (
	"fmt"
	"os"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/draw/gpu/opengl"
)

func main() {
	steps := 0
	gpu.Show{Step: func() { steps++ }, Draw: func() {
		if len(pictures) == 0 {
			os.Exit(0)
		}
		p := pictures[0]
		pictures = pictures[1:]
		p.layers()
		got := opengl.Read()
		want := draw.NewCanvas(got.W, got.H)
		gpu.Render(want, steps, p.layers)
		wrong, varied := 0, 0
		for i, a := range got.Pix {
			for shift := 0; shift < 24; shift += 8 {
				if d := int(a>>shift&255) - int(want.Pix[i]>>shift&255); max(d, -d) > p.tolerance {
					wrong++
				}
			}
			if a != got.Pix[0] {
				varied++
			}
		}
		fmt.Println(p.name, wrong*1e6/(3*len(got.Pix)), varied*100/len(got.Pix))
	}}.Run()
}
