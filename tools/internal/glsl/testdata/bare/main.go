// The least that draws with a shader.
package main

import "github.com/mote4k/mote/draw/gpu"

func waves(at gpu.Vec2, time float32) gpu.Vec3 { return gpu.V3(at.X, at.Y, time).Sin() }

func main() { gpu.Show{Draw: func() { gpu.Pixels(waves) }}.Run() }
