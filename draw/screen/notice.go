//go:build cgo && moteplay && !motepack

package screen

import (
	"os"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// A notice is what "mote play", which builds with this tag, lays over the top
// of the window: a compile error, say. It comes in a file of pixels, in rows of
// DefaultWidth. The window makes that file, to say that it will look there.
type notice struct {
	file    os.FileInfo
	texture *sdl.Texture
	rows    int32
}

var noticePath = os.Getenv("MOTE_NOTICE")

func (n *notice) draw(w *Window) {
	file, err := os.Stat(noticePath)
	if err != nil {
		os.WriteFile(noticePath, nil, 0o600)
		return
	}
	if n.file == nil || !file.ModTime().Equal(n.file.ModTime()) || !os.SameFile(file, n.file) {
		n.file = file
		n.load(w.renderer)
	}
	if n.texture != nil {
		place := fit(DefaultWidth, DefaultHeight, int(w.room.X), int(w.room.Y))
		w.renderer.Copy(n.texture, nil, &sdl.Rect{W: place.W, H: place.W * n.rows / DefaultWidth})
	}
}

func (n *notice) load(renderer *sdl.Renderer) {
	if n.texture != nil {
		n.texture.Destroy()
		n.texture = nil
	}
	const pitch = 4 * DefaultWidth
	pixels, _ := os.ReadFile(noticePath)
	if n.rows = int32(len(pixels) / pitch); n.rows == 0 {
		return
	}
	if n.texture, _ = renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, DefaultWidth, n.rows); n.texture != nil {
		n.texture.SetBlendMode(sdl.BLENDMODE_BLEND)
		n.texture.Update(nil, unsafe.Pointer(&pixels[0]), pitch)
	}
}
