package edit

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/edit/internal/panel"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack"
)

// show runs a session in a window until the user quits.
func show(env *cli.Env, start func(session.Host) *session.Session, size scene.Size, grow bool) (err error) {
	window, err := screen.Open("mote", size.W, size.H)
	if err != nil {
		return err
	}
	if grow {
		window.Grow()
	}
	s := start(session.Host{Clipboard: window.Clipboard, SetClipboard: window.SetClipboard, Pack: packer(env.Engine), Drafts: draftFolder()})
	defer func() { // after Ctrl-C or a panic too, which leaves the work in a draft
		window.Close()
		err = errors.Join(err, s.Close())
	}()

	interrupt, stop := cli.Interruptible()
	defer stop()
	editor := panel.New(s)
	var clock screen.Clock
	for titled := ""; !s.Done; {
		if interrupt.Err() != nil {
			if s.StopExport(); s.Doc.Dirty() {
				env.Warnf("the unsaved work will be offered back at the next start")
			}
			return nil
		}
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
	home, err := os.UserHomeDir()
	if err != nil {
		home = os.TempDir()
	}
	return filepath.Join(cmp.Or(os.Getenv("XDG_STATE_HOME"), filepath.Join(home, ".local", "state")), "mote", "drafts")
}

func packer(engine fs.FS) func(context.Context, *player.Player, uint32, string) ([]byte, error) {
	return func(ctx context.Context, p *player.Player, seed uint32, name string) ([]byte, error) {
		return pack.EffectNamed(name, engine, p, seed)(ctx)
	}
}
