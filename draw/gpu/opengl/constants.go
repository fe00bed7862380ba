package opengl

import "unsafe"

// A word is an argument of an OpenGL function: an integer or an address.
type word = uintptr

// address returns that of something that is not on the stack, and so cannot move.
func address[T any](p *T) word { return word(unsafe.Pointer(p)) }

// A function does not mind being given arguments to spare.
func call0(name string) word               { return call4(name, 0, 0, 0, 0) }
func call1(name string, a word) word       { return call4(name, a, 0, 0, 0) }
func call2(name string, a, b word)         { call4(name, a, b, 0, 0) }
func call3(name string, a, b, c word) word { return call4(name, a, b, c, 0) }

func call8(name string, a, b, c, d, e, f, g, h word) { call10(name, a, b, c, d, e, f, g, h, 0, 0) }

// OpenGL's own numbers.
const (
	points              = 0
	one                 = 1
	quads               = 7
	oneMinusSourceAlpha = 0x0303
	blend               = 0x0be2
	texture2D           = 0x0de1
	unsignedBytes       = 0x1401
	integers            = 0x1404
	floats              = 0x1406
	nearest             = 0x2600
	linear              = 0x2601
	linearMipmapLinear  = 0x2703
	minFilter           = 0x2801
	wrapS, wrapT        = 0x2802, 0x2803
	colorBuffer         = 0x4000
	vertexArray         = 0x8074
	normalArray         = 0x8075
	colorArray          = 0x8076
	texCoordArray       = 0x8078
	bgra                = 0x80e1
	clampToEdge         = 0x812f
	generateMipmap      = 0x8191
	firstUnit           = 0x84c0
	programPointSize    = 0x8642
	halfFloats          = 0x881a
	pointSprite         = 0x8861
	fragmentShader      = 0x8b30 // the vertex shader's is the next
	drawFramebuffer     = 0x8ca9
	colorAttachment     = 0x8ce0
	bothFramebuffers    = 0x8d40
)
