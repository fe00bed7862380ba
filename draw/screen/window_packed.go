//go:build motepack && !motefullscreen

package screen

var window handle

// open opens an untitled window of the canvas's size, and has the canvas draw
// straight on it. SDL clears it, and keeps the picture from frame to frame.
func open() {
	window = createWindow(nil, centred, centred, canvas.W, canvas.H, 0)
	surface := getWindowSurface(window)
	if surface == nil {
		exit(1)
	}
	canvas.Pix = surface.pixels[:canvas.W*canvas.H]
}

func present() { updateWindowSurface(window) }
