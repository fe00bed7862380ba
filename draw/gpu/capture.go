//go:build motecapture

package gpu

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/draw/screen"
)

// memory is how many steps are drawn before one that "mote render" asks for, if
// a shader reads the last picture.
const memory = 24

// run plays the show for "mote render", in Go.
func (s Show) run() {
	taken := 0
	screen.Show{
		Title: s.Title, Steps: s.Steps, Music: s.Music,
		Step: func() {
			if taken++; s.Step != nil {
				s.Step()
			}
		},
		Draw: func(c *draw.Canvas) {
			unseen := screen.UnseenSteps()
			if s.Draw != nil && (unseen == 0 || unseen <= memory && opengl.Shaders.ReadsLast) {
				Render(c, taken, s.Draw)
			}
		},
	}.Run()
}

func use[Shader any](Shader) { panic("gpu: a layer was drawn outside Render and a Show's Draw") }
