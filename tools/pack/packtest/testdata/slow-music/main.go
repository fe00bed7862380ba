// Two seconds of a rising ramp on the left, and a falling one on the right.
package main

import "github.com/mote4k/mote/draw/screen"

var level int16

func main() {
	screen.Show{Width: 64, Height: 36, Steps: 120, Music: func(samples []int16) {
		for i := 0; i < len(samples); i += 2 {
			level++
			samples[i], samples[i+1] = level, -level
		}
	}}.Run()
}
