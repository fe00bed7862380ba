//go:build motewindows || (windows && !cgo && !motecapture)

package screen

// The host for Windows, of a packed file and of an ordinary build that has no
// cgo, and so no SDL. Each calls the system in its own way: see win32_packed.go
// and win32_syscall.go.

var (
	window, device handle // device is the window's drawing context
	input          message
	picture        = bitmap{size: 40, planes: 1, bits: 32}

	room     rectangle // the window's inside
	mouse    uint32    // its place in that: x below, y above
	sawMouse bool
)

func openWindow(s *Show) {
	if window == 0 {
		createWindow(s.Title, fullscreen)
	}
	if fullscreen {
		blacken()
	}
}

// createWindow sets window and device. The window is of the system's class for
// dialogs, as no function here can be called back: that class posts a command
// when it is told to close.
func createWindow(title string, fullscreen bool) {
	setProcessDPIAware()
	timeBeginPeriod(1)
	if fullscreen {
		// The size counts only under Wine with no window manager, which never enlarges it.
		const ample = 1 << 12
		window = createWindowEx(0, dialogClass, caption(title), visible|popup|maximized, 0, 0, ample, ample, 0, 0, 0, 0)
		showCursor(0)
	} else {
		zoom := zoomFor(canvas.W)
		room.right, room.bottom = int32(zoom*canvas.W), int32(zoom*canvas.H)
		adjustWindowRect(&room, framed, 0)
		window = createWindowEx(0, dialogClass, caption(title), visible|framed, anywhere, anywhere, room.right-room.left, room.bottom-room.top, 0, 0, 0, 0)
	}
	if window == 0 {
		failToOpen(title)
	}
	device = getDC(window)
}

// The window stays for the next show, and goes when the program does.
func closeWindow() {}

//go:noinline
func blacken() { patBlt(device, 0, 0, 1<<15, 1<<15, blackness) }

// place returns where in the window the canvas is shown. A framed window has the
// shape of the first show's; on the screen, there are bars where the shapes differ.
func place() (x, y, w, h int32) {
	getClientRect(window, &room)
	if !fullscreen {
		return 0, 0, room.right, room.bottom
	}
	roomW, roomH := uint32(room.right), uint32(room.bottom)
	w, h = int32(roomW), int32(roomW*uint32(canvas.H)/uint32(canvas.W))
	if h > room.bottom {
		w, h = int32(roomH*uint32(canvas.W)/uint32(canvas.H)), room.bottom
	}
	return (room.right - w) >> 1, (room.bottom - h) >> 1, w, h
}

func present() {
	x, y, w, h := place()
	picture.w, picture.h = int32(canvas.W), -int32(canvas.H) // from the top down
	stretchDIBits(device, x, y, w, h, 0, 0, int32(canvas.W), int32(canvas.H), &canvas.Pix[0], &picture, 0, copySource)
}

func wait() bool {
	sleep(1)
	for peekMessage(&input, 0, 0, 0, remove) != 0 {
		// In a dialog that has no controls, keys may come as the system's.
		if input.kind == command || input.kind&^systemKey == keyDown && input.word == escapeKey {
			return false
		}
		if input.kind == mouseMove {
			mouse, sawMouse = input.long, true
		}
		// Letting go of Alt would hold the show up in a framed window's menu.
		if fullscreen || input.kind != keyUp|systemKey {
			dispatchMessage(&input)
		}
		if fullscreen && input.kind == paint {
			blacken()
		}
	}
	return true
}

func milliseconds() uint32 { return timeGetTime() }

func pointer() (x, y float32, known bool) {
	left, top, w, h := place()
	x = float32(int32(int16(mouse))-left) * float32(canvas.W) / float32(w)
	y = float32(int32(mouse)>>16-top) * float32(canvas.H) / float32(h)
	return x, y, sawMouse
}

func buttonHeld(b Button) bool {
	const keys = "\x00\x01\x04\x02" // of the left, the middle and the right
	return LeftButton <= b && b <= RightButton && keyHeld(Key(keys[b]))
}

func keyHeld(k Key) bool { return getKeyState(k) < 0 }

// The device plays from a ring of steps, which is longer than the queue ever is.
var (
	speaker  handle
	sound    = waveFormat{tag: pcm, rate: SampleRate, bits: 16}
	headers  [256]waveHeader
	buffers  [len(headers)][len(samples)]int16
	nextStep uint8
)

const _ = uint(len(headers) - musicAhead - 1)

func openSound(channels int) {
	sound.channels, sound.sampleSize, sound.byteRate = uint16(channels), uint16(2*channels), uint32(2*channels*SampleRate)
	waveOutOpen(&speaker, anyDevice, &sound, 0, 0, 0)
}

func closeSound() {
	waveOutReset(speaker)
	waveOutClose(speaker)
}

func queueSound(step []int16) {
	header, buffer := &headers[nextStep], &buffers[nextStep]
	nextStep++
	*buffer = samples // of which step is the beginning
	header.samples, header.size = &buffer[0], uint32(2*len(step))
	waveOutPrepareHeader(speaker, header, waveHeaderSize)
	waveOutWrite(speaker, header, waveHeaderSize)
}

func queuedSound() (count int) {
	for i := range headers {
		if headers[i].flags&inQueue != 0 {
			count += SamplesPerStep
		}
	}
	return count
}
