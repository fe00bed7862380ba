package play

import (
	"context"
	"encoding/binary"
	"io"
	"os"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// A notice is news of a folder's program. The zero value is none.
type notice struct {
	text string
	back draw.Color
}

// picture returns the notice at the top of a canvas, and how many rows it takes.
func (n notice) picture() (c *draw.Canvas, rows int) {
	l := line{canvas: draw.NewCanvas(screen.DefaultWidth, screen.DefaultHeight), scale: 1}
	if n.text != "" {
		l.paragraph(l.wrap(n.text), n.back)
	}
	return l.canvas, min(l.row, l.canvas.H)
}

// layOver has a running program show the notice over its picture, through the
// file that its window made for that (draw/screen/notice.go). There is no such
// file if it has no window yet, or if its copy of the engine is too old.
func (n notice) layOver(path string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	c, rows := n.picture()
	return safefile.Write(path, 0o600, func(w io.Writer) error {
		return binary.Write(w, binary.NativeEndian, c.Pix[:rows*c.W])
	})
}

// showNotices keeps a window open for as long as there is a notice that no
// program can show. It returns when the context ends or the user closes it.
func showNotices(ctx context.Context, dir string, latest func() notice) (err error) {
	var window *screen.Window
	closeWindow := func() {
		if window != nil {
			window.Close()
			window = nil
		}
	}
	defer closeWindow()
	for ; ctx.Err() == nil; time.Sleep(pollEvery) {
		n := latest()
		if n == (notice{}) {
			closeWindow()
			continue
		}
		if window == nil {
			if window, err = open(2*screen.DefaultWidth, 2*screen.DefaultHeight, dir); err != nil {
				return err
			}
			window.SetTitle("mote: " + cli.Printable(dir))
		}
		for e, ok := window.Poll(); ok; e, ok = window.Poll() {
			if e.Kind == screen.Quit || e.Kind == screen.KeyDown && e.Key == "Escape" {
				return nil
			}
		}
		c, _ := n.picture()
		if err := window.Present(c); err != nil {
			return err
		}
	}
	return nil
}
