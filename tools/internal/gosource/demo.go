package gosource

import (
	"fmt"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

const demoOutline = `package main

import (
	demo %q
	%q
)

func main() {
	demo.Start(%d)
	%s
}
`

// Demo returns the program that plays a built-in demo from a seed.
func Demo(d *demos.Demo, seed uint32) gobuild.Generated {
	host, run := "screen", fmt.Sprintf("screen.Run(%q, demo.Frame)", d.Name)
	switch {
	case d.Layers != nil:
		host, run = "gpu", fmt.Sprintf("gpu.Show{Title: %q, Steps: %d, Music: demo.Music, Step: demo.Step, Draw: demo.Draw}.Run()", d.Name, d.Steps)
	case d.Width != 0:
		run = fmt.Sprintf("screen.Show{Title: %q, Width: %d, Height: %d, Frame: demo.Frame}.Run()", d.Name, d.Width, d.Height)
	case d.Music != nil:
		run = fmt.Sprintf("screen.Show{Title: %q, Steps: %d, Music: demo.Music, Step: demo.Step, Draw: demo.Draw}.Run()", d.Name, d.Steps)
	case d.Sound != nil:
		run = fmt.Sprintf("screen.Show{Title: %q, Steps: %d, Frame: demo.Frame, Sound: demo.Sound}.Run()", d.Name, d.Steps)
	}
	return gobuild.Main(fmt.Sprintf(demoOutline, gobuild.Module+"/demos/"+d.Name, gobuild.Module+"/draw/"+host, seed, run))
}
