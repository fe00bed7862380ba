//go:build motepack && !motewindows && motefullscreen && !motebare

package screen

var (
	renderer, texture handle
	desktop           displayMode
)

// openWindow fills the screen and hides the cursor. SDL scales the canvas to fit.
func openWindow(*Show) {
	if window == 0 {
		// The size counts only where there is no window manager to enlarge the window.
		initialise(video)
		getDesktopDisplayMode(0, &desktop)
		window = createWindow(nil, 0, 0, int(desktop.w), int(desktop.h), fullscreenDesktop)
		renderer = createRenderer(window, -1, presentVSync)
	}
	texture = createTexture(renderer, formatRGB888, streaming, canvas.W, canvas.H)
	if texture == 0 {
		exit(1)
	}
	renderSetLogicalSize(renderer, canvas.W, canvas.H)
	showCursor(0)
}

func present() {
	updateTexture(texture, 0, &canvas.Pix[0], 4*canvas.W)
	renderClear(renderer)
	renderCopy(renderer, texture, 0, 0)
	renderPresent(renderer)
}

// onCanvas allows for the bars beside a canvas of another shape than the screen's.
func onCanvas() (x, y float32) {
	w, h := float32(canvas.W), float32(canvas.H)
	scale := max(w/float32(room.x), h/float32(room.y))
	return (w + float32(float32(2*mouse.x-room.x)*scale)) / 2, (h + float32(float32(2*mouse.y-room.y)*scale)) / 2
}
