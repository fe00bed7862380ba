//go:build !motepack && !motecapture

package gpu

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/draw/screen"
)

var running struct {
	title string
	w, h  int
}

func (s Show) run() {
	running.title, running.w, running.h = s.Title, 0, 0
	check(opengl.Fresh())
	taken := 0
	step := func() {
		if taken++; s.Step != nil {
			s.Step()
		}
	}
	playhead := resume(&s)
	var unheard [2 * screen.SamplesPerStep]int16
	for taken < s.From && taken+1 != s.Steps {
		if s.Music != nil {
			s.Music(unheard[:])
		}
		step()
	}
	screen.Show{
		Title: s.Title, Steps: max(s.Steps-taken, 0), Music: s.Music, Step: step,
		Draw: func(c *draw.Canvas) {
			if c.W != running.w || c.H != running.h {
				running.w, running.h = c.W, c.H
				opengl.Resize(c.W, c.H)
			}
			opengl.Values[opengl.StepAt] = float32(taken)
			opengl.Begin()
			if s.Draw != nil {
				s.Draw()
			}
			opengl.End()
			playhead.follow(taken)
		},
	}.RunOpenGL(func(*draw.Canvas) { check(opengl.Start()) })
}

func use[Shader any](shader Shader) {
	if running.w == 0 {
		panic("gpu: a layer was drawn outside Render and a Show's Draw")
	}
	check(opengl.Select(shader))
}

func check(err error) {
	if err != nil {
		opengl.Fail(running.title, err)
	}
}
