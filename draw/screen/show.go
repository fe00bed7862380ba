// Package screen puts a canvas in a window.
//
// Most programs need only [Run]. A [Show] adds a size, an end and sound, and
// either can ask for the [Pointer] and whether a [Key] or a [Button] is held.
// That much works in every kind of build.
//
// The rest needs SDL2, and cannot be packed. A tool that handles events itself
// opens a [Window] and keeps time with a [Clock]. A program that has its own
// SDL renderer draws through a [Batch].
package screen

import "github.com/mote4k/mote/draw"

// The canvas's size, unless a Show gives another.
const (
	DefaultWidth  = draw.DefaultWidth
	DefaultHeight = draw.DefaultHeight
)

// Time and sound move in fixed steps, whatever the display's rate.
const (
	StepsPerSecond = 60
	SampleRate     = 44100
	SamplesPerStep = SampleRate / StepsPerSecond
)

// A Show is a program that plays by itself.
//
// The simplest has only a Frame. One that must keep time on any machine has
// Music, Step and Draw: its music plays through whatever a picture costs, the
// steps follow the music, and pictures that would be late are left out.
//
// Each step calls Sound, Step and Frame in that order, and then Draw if it is
// to be shown. Any of them may be nil.
type Show struct {
	Title         string
	Width, Height int // of the canvas; the window scales it
	Steps         int // how long it plays; 0 is until Esc

	// Frame takes one step and draws it. The canvas keeps the last picture.
	Frame func(*draw.Canvas)
	// Sound fills in one step's mono samples, just before they are needed. So
	// it can answer the user, but breaks up if Frame is too slow.
	Sound func(samples []int16)

	// Music, in place of Sound, fills in one step's stereo samples: left, right,
	// left and so on. It runs some seconds ahead of the other calls.
	Music func(samples []int16)
	// Step takes one step and draws nothing.
	Step func()
	// Draw draws the latest step. A render draws them all.
	Draw func(*draw.Canvas)
}

// Run calls frame 60 times a second and shows what it draws, until Esc is
// pressed or the window is closed.
func Run(title string, frame func(*draw.Canvas)) {
	s := Show{Title: title, Frame: frame} // whose Run would link sound too
	s.openCanvas()
	s.play(presentCanvas)
	closeWindow()
}

// Run plays the show in a window until it ends, Esc is pressed or the window
// is closed. If there can be no window, it ends the program with status 1.
func (s Show) Run() {
	s.openCanvas()
	s.playWithSound(presentCanvas)
	closeWindow()
}

func (s *Show) openCanvas() {
	canvas.W, canvas.H = DefaultWidth, DefaultHeight
	if s.Width > 0 && s.Height > 0 {
		canvas.W, canvas.H = s.Width, s.Height
	}
	canvas.Pix = make([]draw.Color, canvas.W*canvas.H)
	openWindow(s)
}

func (s *Show) playWithSound(present func()) {
	if s.channels() != 0 {
		openSound(s.channels())
	}
	s.play(present)
	if s.channels() != 0 && !bare {
		closeSound()
	}
}

func (s *Show) channels() int {
	switch {
	case s.Music != nil:
		return 2
	case s.Sound != nil:
		return 1
	}
	return 0
}
