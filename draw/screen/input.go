package screen

// Pointer returns the mouse's place in pixels of the running show's canvas. It
// is the centre until the mouse has been over the window, and in a render.
func Pointer() (x, y float32) {
	if x, y, known := pointer(); known {
		return x, y
	}
	return float32(canvas.W) / 2, float32(canvas.H) / 2
}

// A Button is a button of the mouse.
type Button int

// The buttons.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
)

// Held reports whether the button is down in the running show. In a render, none is.
func (b Button) Held() bool { return buttonHeld(b) }

// A Key is a letter or a digit, such as Key('W'), or one of those below.
type Key rune

// The other keys, by the numbers that Windows and browsers have for them.
const (
	Enter      Key = 13
	Space      Key = 32
	LeftArrow  Key = 37
	UpArrow    Key = 38
	RightArrow Key = 39
	DownArrow  Key = 40
)

// Held reports whether the key is down in the running show. In a render, none is.
func (k Key) Held() bool {
	if 'a' <= k && k <= 'z' {
		k += 'A' - 'a'
	}
	return keyHeld(k)
}
