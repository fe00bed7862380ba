package edit

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/panel"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// show runs a session in a window until the user quits.
func show(env *cli.Env, start func(session.Host) *session.Session, size scene.Size) (err error) {
	window, err := screen.Open("mote", size.W, size.H)
	if err != nil {
		return err
	}
	s := start(session.Host{Clipboard: window.Clipboard, SetClipboard: window.SetClipboard, Drafts: draftFolder(),
		Pack: func(context.Context, *fx.Effect) ([]byte, error) { return nil, errors.ErrUnsupported }})
	defer func() { // after a panic too, which leaves the work in a draft
		window.Close()
		err = errors.Join(err, s.Close())
	}()

	editor := panel.New(s)
	var clock screen.Clock
	for titled := ""; !s.Done; {
		steps := clock.Wait()
		for e, ok := window.Poll(); ok && !s.Done; e, ok = window.Poll() {
			if e.Kind == screen.KeyDown && e.Key == "F11" && !e.Repeat {
				window.ToggleFullscreen()
			}
			editor.Handle(e)
		}
		w, h := window.Size()
		if err := window.Present(editor.Frame(time.Now(), steps, w, h)); err != nil {
			return err
		}
		if title := editor.Title(); title != titled {
			titled = title
			window.SetTitle("mote edit: " + cli.Printable(title))
		}
	}
	return nil
}

// draftFolder returns where unsaved work is kept. Unlike a cache, nothing clears it.
func draftFolder() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		dir = os.TempDir()
	}
	return filepath.Join(dir, "mote", "drafts")
}
