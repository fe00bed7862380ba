//go:build motepack && motefullscreen

package screen

import "github.com/mote4k/mote/draw"

var (
	renderer, texture handle
	desktop           displayMode
	pixels            [1 << 25]draw.Color // enough for 8K; pages that are never touched cost nothing
)

// open fills the screen and hides the cursor. SDL scales the canvas to fit.
func open() {
	// The size counts only where there is no window manager to enlarge the window.
	initialise(video)
	getDesktopDisplayMode(0, &desktop)
	renderer = createRenderer(createWindow(nil, 0, 0, int(desktop.w), int(desktop.h), fullscreenDesktop), -1, 0)
	texture = createTexture(renderer, formatRGB888, streaming, canvas.W, canvas.H)
	if texture == 0 || canvas.W*canvas.H > len(pixels) {
		exit(1)
	}
	renderSetLogicalSize(renderer, canvas.W, canvas.H)
	showCursor(0)
	canvas.Pix = pixels[:canvas.W*canvas.H]
}

func present() {
	updateTexture(texture, 0, &pixels[0], 4*canvas.W)
	renderClear(renderer)
	renderCopy(renderer, texture, 0, 0)
	renderPresent(renderer)
}
