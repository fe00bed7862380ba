// This prints the processor's milliseconds for a frame of a million particles and a glow.
package main

import (
	"fmt"
	"syscall"

	"github.com/mote4k/mote/draw/gpu"
)

func star(number uint32, time float32) gpu.Dot {
	return gpu.Dot{Pos: gpu.Random3(number).TurnY(time), Size: 0.003, Color: gpu.V3(1, 1, 1)}
}

func glow(at gpu.Vec2, time float32) gpu.Vec3 { return gpu.Drawn(at, 0.01) }

func main() {
	const warm, timed = 30, 240
	var before, after syscall.Rusage
	frames := 0
	gpu.Show{Steps: warm + timed, Draw: func() {
		if frames++; frames == warm {
			syscall.Getrusage(syscall.RUSAGE_SELF, &before)
		}
		gpu.Particles(1<<20, star)
		gpu.Pixels(glow)
		syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	}}.Run()
	used := after.Utime.Nano() + after.Stime.Nano() - before.Utime.Nano() - before.Stime.Nano()
	fmt.Println(float64(used) / 1e6 / float64(frames-warm))
}
