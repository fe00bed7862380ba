//go:build cgo && !motepack

package screen

import (
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/mote4k/mote/draw"
)

// SDL must be called from the program's first thread.
func init() { runtime.LockOSThread() }

// stayOnThread must cover every call of SDL whose error is read. SDL keeps the
// message for each thread, and a goroutine that moves before go-sdl2 fetches it
// gets another call's error, or none at all.
func stayOnThread() (leave func()) {
	runtime.LockOSThread()
	return runtime.UnlockOSThread
}

// A Window shows canvases and reports events. Use it from the main goroutine.
type Window struct {
	window   *sdl.Window
	renderer *sdl.Renderer
	texture  *sdl.Texture
	w, h     int       // the texture's size
	place    sdl.FRect // where it is shown; CopyF links less than Copy
	room     sdl.Point // the window's size in pixels
	density  float32   // pixels to each of the points that the mouse moves in
	mouse    sdl.Point
	sawMouse bool
	mods     uint16
	notice   notice
}

// Open opens a resizable window of w × h pixels.
func Open(title string, w, h int) (*Window, error) {
	defer stayOnThread()()
	if err := startVideo(); err != nil {
		return nil, err
	}
	window, err := sdl.CreateWindow(title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(w), int32(h), sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return nil, err
	}
	renderer, err := sdl.CreateRenderer(window, -1, sdl.RENDERER_PRESENTVSYNC)
	if err != nil {
		window.Destroy()
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return nil, err
	}
	opened := &Window{window: window, renderer: renderer}
	opened.measure()
	return opened, nil
}

// measure is called only when the window changes, as asking SDL allocates.
func (w *Window) measure() {
	if w.renderer != nil {
		w.room.X, w.room.Y, _ = w.renderer.GetOutputSize()
	}
	points, _ := w.window.GetSize()
	w.density = float32(w.room.X) / float32(max(points, 1))
}

type displayError struct{ cause string }

func (e *displayError) Error() string { return ErrNoDisplay.Error() + ": " + e.cause }
func (e *displayError) Unwrap() error { return ErrNoDisplay }

func startVideo() error {
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return &displayError{err.Error()}
	}
	// With no display SDL falls back on a driver that shows nothing. Its hints
	// include the environment, and cost a demo fewer bytes than os.Getenv.
	driver, _ := sdl.GetCurrentVideoDriver()
	if sdl.GetHint("SDL_VIDEODRIVER") != "" || driver != "offscreen" && driver != "dummy" {
		return nil
	}
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
	cause := "DISPLAY is not set"
	if display := sdl.GetHint("DISPLAY"); display != "" {
		cause = "cannot connect to DISPLAY=" + display
	}
	return &displayError{cause}
}

// Close closes the window.
func (w *Window) Close() {
	w.renderer.Destroy()
	w.window.Destroy()
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
}

// Size returns the size of the window's inside, in the display's own pixels.
func (w *Window) Size() (width, height int) { return int(w.room.X), int(w.room.Y) }

// Present shows c over black, as large as fits and without blur.
func (w *Window) Present(c *draw.Canvas) error {
	defer stayOnThread()()
	if len(c.Pix) == 0 {
		return nil
	}
	if c.W != w.w || c.H != w.h {
		texture, err := w.renderer.CreateTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STREAMING, int32(c.W), int32(c.H))
		if err != nil {
			return err
		}
		if w.texture != nil {
			w.texture.Destroy()
		}
		w.texture, w.w, w.h = texture, c.W, c.H
	}
	width, height := w.Size()
	at := fit(c.W, c.H, width, height)
	w.place = sdl.FRect{X: float32(at.X), Y: float32(at.Y), W: float32(at.W), H: float32(at.H)}
	if err := w.texture.Update(nil, unsafe.Pointer(&c.Pix[0]), c.W*4); err != nil {
		return err
	}
	w.renderer.Clear()
	err := w.renderer.CopyF(w.texture, nil, &w.place)
	w.notice.draw(w)
	w.renderer.Present()
	return err
}

// fit centres a canvas in a window. It scales by a whole number, which keeps
// pixels even, unless that would waste over a fifth of the room.
func fit(w, h, roomW, roomH int) sdl.Rect {
	scale := min(float64(roomW)/float64(w), float64(roomH)/float64(h))
	if whole := float64(int(scale)); whole >= 0.8*scale {
		scale = whole
	}
	w, h = max(int(float64(w)*scale), 1), max(int(float64(h)*scale), 1)
	return sdl.Rect{X: int32(roomW-w) / 2, Y: int32(roomH-h) / 2, W: int32(w), H: int32(h)}
}

// Grow makes the window a whole number of times larger, if the display has
// ample room, so that it does not look tiny on one of many pixels.
func (w *Window) Grow() {
	defer stayOnThread()()
	display, _ := w.window.GetDisplayIndex()
	room, err := sdl.GetDisplayUsableBounds(display)
	width, height := w.window.GetSize()
	if times := min(room.W/width, room.H*9/10/height); err == nil && times > 1 {
		w.window.SetSize(times*width, times*height)
		w.window.SetPosition(room.X+(room.W-times*width)/2, room.Y+(room.H-times*height)/2)
		w.measure()
	}
}

// SetTitle changes the window's title.
func (w *Window) SetTitle(title string) { w.window.SetTitle(title) }

// ToggleFullscreen fills the screen, or goes back to a window.
func (w *Window) ToggleFullscreen() {
	w.window.SetFullscreen(w.window.GetFlags()&sdl.WINDOW_FULLSCREEN_DESKTOP ^ sdl.WINDOW_FULLSCREEN_DESKTOP)
}

// Clipboard returns the text on the clipboard.
func (w *Window) Clipboard() (string, error) {
	defer stayOnThread()()
	if !sdl.HasClipboardText() {
		return "", nil
	}
	return sdl.GetClipboardText()
}

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) error {
	defer stayOnThread()()
	return sdl.SetClipboardText(text)
}

// uptime reads SDL's clock, which adds less to a demo than time.Since would.
// GetTicks64 is always 0 in the old SDL that go-sdl2 links statically.
func uptime() (milliseconds uint32) {
	return uint32(sdl.GetPerformanceCounter() / (sdl.GetPerformanceFrequency() / 1000))
}
