package picture

import "testing"

func FuzzTGA(f *testing.F) {
	// Each is 2×1: true colour, the same as one run, a colour map, and grey with an ID.
	f.Add([]byte("\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x18\x00abcdef"))
	f.Add([]byte("\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x20\x38\x81abcd"))
	f.Add([]byte("\x00\x01\x09\x01\x00\x02\x00\x10\x00\x00\x00\x00\x02\x00\x01\x00\x08\x00abcd\x01\x01\x02"))
	f.Add([]byte("\x01\x00\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x01\x00\x10\x00iabcd"))
	f.Fuzz(func(t *testing.T, data []byte) {
		sprite, err := Decode(data)
		if err != nil {
			return
		}
		if w, h, _ := Size(data); sprite.W != w || sprite.H != h || len(sprite.Pix) != w*h {
			t.Errorf("a header of %d×%d gave a sprite of %d×%d", w, h, sprite.W, sprite.H)
		}
	})
}
