// Package gpu draws particles with OpenGL, by shaders that are written in Go.
//
// A [Show] starts each picture black, and its Draw lays layers on it in turn:
//
//	gpu.Pixels(sky)              // a colour for each pixel
//	gpu.Particles(1<<20, star)   // particles that have no state, only a number
//	gpu.System(&sparks, spark)   // the live particles of a psys.System
//	gpu.Pixels(glow)             // this one reads the others, with Drawn
//
// Each layer names a shader: a function that is declared at the top level. It may
// call other functions, and read the package's variables, whose values at the
// time of the layer's call reach the GPU. It may change none of them. mote
// translates it to GLSL, and [Render] runs it as the Go that it is.
//
// A place on the picture has (0, 0) at the centre, and Y from -1 at the bottom
// to 1 at the top. X is in the same unit. A colour is red, green and blue, which
// the screen shows from 0 to 1. Time is in seconds, and angles are in radians.
package gpu

// A Dot is a particle as it is drawn: a soft ball of light or paint.
type Dot struct {
	// Pos is to the right of the eye, above it and ahead of it. The dot appears
	// at X/Z, Y/Z, so a flat scene sets Z to 1. One behind the eye is not drawn.
	Pos Vec3
	// Size is its radius, which shrinks with distance too. A dot that would be
	// under two pixels wide is drawn that wide, and as much fainter.
	Size  float32
	Color Vec3    // the light that it adds at its centre
	Cover float32 // how much of what is behind it it hides there, from 0 to 1
}

// A Show is a program that plays by itself, at the display's own resolution.
// Its music plays through whatever a picture costs, its steps follow the music,
// and pictures that would be late are left out.
type Show struct {
	Title string
	Steps int // how long it plays, at 60 to the second; 0 is until Esc
	From  int // the steps that are taken first, unseen and unheard, in an ordinary build's window

	// Music, if set, fills in one step's stereo samples: left, right, left and
	// so on. It runs some seconds ahead of the other calls.
	Music func(samples []int16)
	// Step, if set, takes one step and draws nothing.
	Step func()
	// Draw draws the latest step's layers. Not every step is drawn.
	Draw func()
}

// Run plays the show until it ends, Esc is pressed or the window is closed. If
// there is no OpenGL, or the driver rejects a shader, it ends the program with
// status 1.
func (s Show) Run() { s.run() }
