//go:build !cgo && !motepack

package screen

import (
	"fmt"
	"time"

	"github.com/mote4k/mote/draw"
)

// Without cgo there is no SDL. Open always fails, so no Window ever exists
// and its methods are here only for programs to compile.

// A Window cannot be opened in this build.
type Window struct{ sawMouse bool }

// Open reports that this build cannot open a window.
func Open(title string, w, h int) (*Window, error) {
	return nil, fmt.Errorf("%w: this build has no SDL2, as it was made with CGO_ENABLED=0", ErrNoDisplay)
}

func (*Window) Close()                     {}
func (*Window) Size() (width, height int)  { return 0, 0 }
func (*Window) Present(*draw.Canvas) error { return ErrNoDisplay }
func (*Window) Poll() (Event, bool)        { return Event{}, false }
func (*Window) Grow()                      {}
func (*Window) SetTitle(string)            {}
func (*Window) ToggleFullscreen()          {}
func (*Window) Clipboard() (string, error) { return "", ErrNoDisplay }
func (*Window) SetClipboard(string) error  { return ErrNoDisplay }

func (*Window) attend() bool                  { return false }
func (*Window) mouseOnCanvas() (x, y float32) { return 0, 0 }
func (Button) heldInSDL() bool                { return false }
func (Key) heldInSDL() bool                   { return false }

// A Speaker is always nil, and so silent, in this build.
type Speaker struct{}

func (*Speaker) open(int) *Speaker { return nil }
func (*Speaker) Play([]int16)      {}
func (*Speaker) Hush()             {}
func (*Speaker) Close()            {}
func (*Speaker) Queued() int       { return 0 }

var began = time.Now()

func uptime() (milliseconds uint32) { return uint32(time.Since(began).Milliseconds()) }
