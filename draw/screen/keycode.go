//go:build (cgo || motepack) && !motewindows

package screen

// keycode returns SDL's number for the key.
func (k Key) keycode() int32 {
	const firstArrow = 1<<30 + 79 // then they go right, left, down, up
	switch {
	case k >= 'A':
		return int32(k + 'a' - 'A')
	case LeftArrow <= k && k <= DownArrow:
		return firstArrow + int32("\x01\x03\x00\x02"[k-LeftArrow])
	}
	return int32(k)
}

// mask returns the button's bit in SDL's state of the mouse.
func (b Button) mask() uint32 { return 1 << uint(b-1) }
