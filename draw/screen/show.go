// Package screen puts a canvas in a window, through SDL2.
//
// Most programs need only [Run]. A [Show] adds a size, an end and sound. A
// tool that handles input itself opens a [Window] and keeps time with a
// [Clock]. A program that has its own SDL renderer draws through a [Batch].
// Only Run and Show can be packed.
package screen

import "github.com/mote4k/mote/draw"

// The canvas's size, unless a Show gives another.
const (
	DefaultWidth  = 640
	DefaultHeight = 360
)

// Time and sound move in fixed steps, whatever the display's rate.
const (
	StepsPerSecond = 60
	SampleRate     = 44100
	SamplesPerStep = SampleRate / StepsPerSecond
)

// A Show is a program that plays by itself. Only Frame is needed.
type Show struct {
	Title         string
	Width, Height int // of the canvas; the window scales it
	Steps         int // how long it plays; 0 is until Esc

	// Frame takes one step and draws it. The canvas keeps the last picture.
	Frame func(*draw.Canvas)
	// Sound, if set, fills in one step's mono samples before each Frame.
	Sound func(samples []int16)
}

// Run calls frame 60 times a second and shows what it draws, until Esc is
// pressed or the window is closed.
func Run(title string, frame func(*draw.Canvas)) { Show{Title: title, Frame: frame}.runSilent() }

func (s *Show) size() (w, h int) {
	if s.Width > 0 && s.Height > 0 {
		return s.Width, s.Height
	}
	return DefaultWidth, DefaultHeight
}
