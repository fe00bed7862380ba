package gosource

import (
	"bytes"
	"fmt"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
)

// OpenGLTag is the build tag that the program of [ForOpenGL] needs, beside the packer's.
const OpenGLTag = "motegl"

const openGLMain = `package main

import (
	"` + gobuild.Module + `/draw"
	"` + gobuild.Module + `/draw/player"
	"` + gobuild.Module + `/draw/screen"
)

func main() {
	show.Start(%d)
	screen.Show{Step: func() { show.Step() }, Draw: func(c *draw.Canvas) { show.DrawOpenGL(c) }}.RunOpenGL(player.StartOpenGL)
}
`

// ForOpenGL returns the program of [Of], with a main that has OpenGL draw the effect.
func ForOpenGL(source *scene.Source) (gobuild.Source, error) {
	if source.Options.Palette != nil || source.Effect.View.Retro != nil {
		return nil, fmt.Errorf("%s: OpenGL draws in every colour and at the display's resolution: pack it without --gpu", source.Name)
	}
	for _, e := range source.Effect.Emitters {
		if e.Draw.Mix == nil && e.Draw.Blend > fx.BlendDarken {
			return nil, fmt.Errorf("%s: OpenGL cannot do the blend of the emitter %q: pack it without --gpu", source.Name, e.Name)
		}
	}
	text, err := Of(source)
	return gobuild.Generated{
		"effect.go": bytes.Replace(text, []byte("\nfunc main() {"), []byte("\nfunc _() {"), 1),
		"main.go":   fmt.Appendf(nil, openGLMain, source.Seed),
	}, err
}
