//go:build motepack && !motewindows && (!motefullscreen || motebare)

package screen

import "unsafe"

var picture *surface

// inPlace has a show draw straight on the window's surface, and trust that to suit it.
const inPlace = bare && !fullscreen

// openWindow opens an untitled window of the canvas's size.
func openWindow(s *Show) {
	switch {
	case bare && fullscreen:
		window = createWindow(nil, 0, 0, canvas.W, canvas.H, fullscreenDesktop)
	case bare:
		window = createWindow(nil, 0, 0, canvas.W, canvas.H, 0)
	case window == 0:
		if window = createWindow(nil, centred, centred, canvas.W, canvas.H, 0); window == 0 {
			exit(1)
		}
	}
	s.choosePause()
	if inPlace {
		canvas.Pix = unsafe.Slice(getWindowSurface(window).pixels, canvas.W*canvas.H)
	} else {
		picture = createRGBSurface(0, canvas.W, canvas.H, 32, 0)
	}
}

// present stretches the canvas over the window's surface, whose size and
// format are not ours to choose, and which is a new one after any change.
func present() {
	if !inPlace {
		picture.pixels = &canvas.Pix[0]
		blitScaled(picture, 0, getWindowSurface(window), 0)
	}
	updateWindowSurface(window)
}

func onCanvas() (x, y float32) {
	return float32(mouse.x) * float32(canvas.W) / float32(room.x), float32(mouse.y) * float32(canvas.H) / float32(room.y)
}
