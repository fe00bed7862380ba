package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
)

// show runs a viewer in a window until it quits, or Ctrl-C is pressed.
func show(v *viewer) error {
	ctx, stop := cli.Interruptible()
	defer stop()
	zoom := max(min(2*screen.DefaultWidth/v.canvas.W, 2*screen.DefaultHeight/v.canvas.H), 1)
	window, err := open(v.canvas.W*zoom, v.canvas.H*zoom, v.list.arg)
	if err != nil {
		return err
	}
	defer window.Close()
	defer func() { v.music.speaker.Close() }()

	var clock screen.Clock
	var titled string
	var askedForSound bool
	for {
		for e, ok := window.Poll(); ok; e, ok = window.Poll() {
			if e.Kind == screen.KeyDown && !e.Repeat && (e.Key == "F" || e.Key == "F11") {
				window.ToggleFullscreen()
			}
			v.handle(e)
		}
		if v.quit || ctx.Err() != nil {
			return nil
		}
		if name := v.list.source.Name; name != titled {
			titled = name
			window.SetTitle("mote: " + cli.Printable(name))
		}
		if v.scene.Music != nil && !askedForSound {
			v.music.speaker, askedForSound = screen.OpenStereoSpeaker(), true
		}
		clock.Speaker, clock.Ahead = nil, v.music.sent-v.step
		if clock.Ahead > 0 {
			clock.Speaker = v.music.speaker
		}
		v.update(clock.Wait())
		if err := window.Present(v.picture()); err != nil {
			return err
		}
	}
}

// open opens a window, or says how to see the pictures without one.
func open(w, h int, arg string) (*screen.Window, error) {
	window, err := screen.Open("mote", w, h)
	if errors.Is(err, screen.ErrNoDisplay) {
		if len(arg) > 80 || strings.ContainsAny(arg, " \t\n'\"$*&;()") {
			arg = "X" // which is easier to read than a quoted one
		}
		err = fmt.Errorf("%w\nto get pictures without a window, try: mote render %s -o out.gif", err, arg)
	}
	return window, err
}
