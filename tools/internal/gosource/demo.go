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
	screen.Show{Title: %q, Frame: demo.Frame%s}.Run()
}
`

// Demo returns the program that plays a built-in demo from a seed.
func Demo(d *demos.Demo, seed uint32) gobuild.Generated {
	var more string
	if d.Steps != 0 {
		more += fmt.Sprint(", Steps: ", d.Steps)
	}
	if d.Sound != nil {
		more += ", Sound: demo.Sound"
	}
	return gobuild.Main(fmt.Sprintf(demoOutline, gobuild.Module+"/demos/"+d.Name, gobuild.Module+"/draw/screen", seed, d.Name, more))
}
