package opengl

import (
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// The factors of a blend are these two, and the run of eight that starts here:
// the source's colour and alpha, then the picture's alpha and colour, each
// followed by one minus itself.
const Zero, One, SourceColor = 0, 1, 0x300

// Corners is where [Quads] finds them, four to each. X and Y go from -1 to 1.
var Corners [1 << 16]draw.Vertex

var (
	uploaded *draw.Canvas
	smooth   = [...]setting{{wrapS, clampToEdge}, {wrapT, clampToEdge}, {minFilter, linear}}
)

// StartQuads readies the current context for Quads, which needs no shader.
func StartQuads() {
	const stride = unsafe.Sizeof(draw.Vertex{})
	for _, ability := range &[...]uint16{texture2D, blend} {
		call1("glEnable\x00", word(ability))
	}
	for _, array := range &[...]uint16{vertexArray, texCoordArray, colorArray} {
		call1("glEnableClientState\x00", word(array))
	}
	setTextureUp(smooth[:])
	first := address(&Corners)
	call4("glVertexPointer\x00", 2, floats, stride, first+unsafe.Offsetof(Corners[0].X))
	call4("glTexCoordPointer\x00", 2, floats, stride, first+unsafe.Offsetof(Corners[0].U))
	call4("glColorPointer\x00", bgra, unsignedBytes, stride, first+unsafe.Offsetof(Corners[0].Tint))
}

// Quads draws the first n Corners with a sprite, whose pixels are sent only if it
// is another than at the last call.
func Quads(n int, sprite *draw.Canvas, sourceFactor, pictureFactor uintptr) {
	if sprite != uploaded {
		uploaded = sprite
		call10("glTexImage2D\x00", texture2D, 0, 4, word(sprite.W), word(sprite.H), 0, bgra, unsignedBytes, address(&sprite.Pix[0]), 0)
	}
	call2("glBlendFunc\x00", sourceFactor, pictureFactor)
	call3("glDrawArrays\x00", quads, 0, word(n))
}

// Forget is for a sprite whose pixels are going to change.
func Forget() { uploaded = nil }
