//go:build cgo && !motepack

package screen

import "github.com/veandco/go-sdl2/sdl"

// Poll returns the next event, or false if none is waiting.
func (w *Window) Poll() (Event, bool) {
	for raw := sdl.PollEvent(); raw != nil; raw = sdl.PollEvent() {
		if event := w.translate(raw); event.Kind != 0 {
			event.X, event.Y = w.mouseOnCanvas()
			event.Ctrl = w.mods&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0
			event.Shift = w.mods&sdl.KMOD_SHIFT != 0
			event.Alt = w.mods&sdl.KMOD_ALT != 0
			return event, true
		}
	}
	return Event{}, false
}

// attend is a show's wait. It takes in the few events that a show heeds, so that
// a demo need not link Poll.
func (w *Window) attend() (goOn bool) {
	sdl.Delay(1)
	for raw := sdl.PollEvent(); raw != nil; raw = sdl.PollEvent() {
		switch raw := raw.(type) {
		case *sdl.QuitEvent:
			return false
		case *sdl.WindowEvent:
			w.measure()
		case *sdl.MouseMotionEvent:
			w.mouse, w.sawMouse = sdl.Point{X: raw.X, Y: raw.Y}, true
		case *sdl.KeyboardEvent:
			switch key := raw.Keysym.Sym; {
			case raw.State == sdl.RELEASED || raw.Repeat != 0:
			case key == sdl.K_ESCAPE:
				return false
			case key == sdl.K_f || key == sdl.K_F11:
				w.ToggleFullscreen()
			}
		}
	}
	return true
}

func (w *Window) translate(raw sdl.Event) (event Event) {
	switch raw := raw.(type) {
	case *sdl.QuitEvent:
		event.Kind = Quit
	case *sdl.WindowEvent:
		w.measure()
	case *sdl.KeyboardEvent:
		w.mods = raw.Keysym.Mod
		event = Event{Kind: KeyDown, Key: sdl.GetKeyName(raw.Keysym.Sym), Repeat: raw.Repeat != 0}
		if raw.State == sdl.RELEASED {
			event.Kind = KeyUp
		}
	case *sdl.TextInputEvent:
		event = Event{Kind: Typed, Text: raw.GetText()}
	case *sdl.MouseMotionEvent:
		event.Kind, w.mouse = MouseMove, sdl.Point{X: raw.X, Y: raw.Y}
	case *sdl.MouseButtonEvent:
		event, w.mouse = Event{Kind: MouseDown, Button: Button(raw.Button)}, sdl.Point{X: raw.X, Y: raw.Y}
		if raw.State == sdl.RELEASED {
			event.Kind = MouseUp
		}
	case *sdl.MouseWheelEvent:
		event = Event{Kind: Wheel, Turn: float32(raw.Y)}
	case *sdl.DropEvent:
		switch raw.Type {
		case sdl.DROPFILE:
			event = Event{Kind: DropFile, Text: raw.File}
		case sdl.DROPTEXT:
			event = Event{Kind: DropText, Text: raw.File}
		}
	}
	return event
}

func (w *Window) mouseOnCanvas() (x, y float32) {
	x, y = float32(w.mouse.X)*w.density, float32(w.mouse.Y)*w.density
	if w.texture == nil {
		return x, y
	}
	scale := float32(w.w) / w.place.W
	return (x - w.place.X) * scale, (y - w.place.Y) * scale
}

func (b Button) heldInSDL() bool {
	_, _, held := sdl.GetMouseState()
	return held&b.mask() != 0
}

func (k Key) heldInSDL() bool {
	return sdl.GetKeyboardState()[sdl.GetScancodeFromKey(sdl.Keycode(k.keycode()))] != 0
}
