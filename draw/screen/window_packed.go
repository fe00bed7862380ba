//go:build motepack && !motewindows && !motefullscreen

package screen

var picture *surface

// openWindow opens an untitled window of the canvas's size.
func openWindow(*Show) {
	if window == 0 {
		window = createWindow(nil, centred, centred, canvas.W, canvas.H, 0)
	}
	if window == 0 {
		exit(1)
	}
	picture = createRGBSurface(0, canvas.W, canvas.H, 32, 0)
}

// present stretches the canvas over the window's surface, whose size and
// format are not ours to choose, and which is a new one after any change.
func present() {
	picture.pixels = &canvas.Pix[0]
	blitScaled(picture, 0, getWindowSurface(window), 0)
	updateWindowSurface(window)
}

func onCanvas() (x, y float32) {
	return float32(mouse.x) * float32(canvas.W) / float32(room.x), float32(mouse.y) * float32(canvas.H) / float32(room.y)
}
