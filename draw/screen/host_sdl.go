//go:build !motepack && !motecapture && !moteweb && (cgo || !windows)

package screen

// The host of an ordinary build: a Window and a Speaker.

import "os"

var (
	title   string
	window  *Window
	device  Speaker  // not on the heap, which would link its type
	speaker *Speaker // device, if it opened

	// These are the speaker's. As variables, they are linked only with openSound.
	playOn   func(*Speaker, []int16)
	queuedOn func(*Speaker) int
)

func openWindow(s *Show) {
	zoom := max(2*DefaultWidth/canvas.W, 1)
	opened, err := Open(s.Title, canvas.W*zoom, canvas.H*zoom)
	title, window = s.Title, opened
	check(err)
}

func closeWindow() {
	window.Close()
	window = nil
}

func present() { check(window.Present(&canvas)) }

func check(err error) {
	if err != nil {
		println(title + ": " + err.Error()) // os.Stderr would add 10 KB to every demo
		os.Exit(1)
	}
}

func wait() bool {
	return window.attend()
}

func milliseconds() uint32 { return uptime() }

func openSound(channels int) {
	speaker, playOn, queuedOn = device.open(channels), (*Speaker).Play, (*Speaker).Queued
}

func closeSound()                { speaker.Close() }
func queueSound(samples []int16) { playOn(speaker, samples) }
func queuedSound() int           { return queuedOn(speaker) }

func pointer() (x, y float32, known bool) {
	if window == nil || !window.sawMouse {
		return 0, 0, false
	}
	x, y = window.mouseOnCanvas()
	return x, y, true
}

func buttonHeld(b Button) bool { return b.heldInSDL() }
func keyHeld(k Key) bool       { return k.heldInSDL() }
