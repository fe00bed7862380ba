// Package opengl makes the OpenGL calls of package gpu. The same code serves an
// ordinary build and a packed file, on every system.
//
// It is for the code that mote writes. A program needs only package gpu.
package opengl

import (
	"math"
	"unsafe"

	"github.com/mote4k/mote/psys"
)

// A Program is all the shaders of a show, as mote translates them. What it does
// not ask for is left out of a packed file.
type Program struct {
	// Text is GLSL, and a NUL. It is compiled for each layer, and each stage, once
	// these digits have been set: the layer's two end at LayerAt, and the
	// one at StageAt is 0 for the fragment shader and 1 for the vertex shader.
	Text             []byte
	LayerAt, StageAt int

	Layers int
	Slots  int // how many groups of four Values it reads

	Lone      bool // each picture is one call of Pixels, and nothing more
	Stateless bool // some layer is of numbered particles
	Deep      bool // the layers are drawn in floating point, and not on the screen

	ReadsDrawn, ReadsLast bool
	ReadsVel, ReadsAngle  bool // of a psys.Particle, whose Pos, Age and Life are always sent
}

// Shaders is the running show's program.
var Shaders Program

// The limits of a Program.
const MaxLayers, MaxSlots = 100, 240

// Values is what the shaders are told. After these come the program's own.
var Values [4 * MaxSlots]float32

// The places in Values of the picture's size in pixels, and of the steps taken.
const WidthAt, HeightAt, StepAt = 0, 1, 2

var (
	programs      [MaxLayers]word
	width, height word
)

// Compile readies the Shaders in the current context.
func Compile() {
	for layer := range Shaders.Layers {
		if Shaders.Layers > 10 {
			Shaders.Text[Shaders.LayerAt-1] = " 123456789"[layer/10]
			Shaders.Text[Shaders.LayerAt] = byte('0' + layer%10)
		} else if Shaders.Layers > 1 {
			Shaders.Text[Shaders.LayerAt] = byte('0' + layer)
		}
		program := link()
		if programs[layer] = program; Shaders.Layers == 1 {
			call1("glUseProgram\x00", program)
		}
		checkProgram(program)
	}
	if Shaders.StageAt != 0 {
		for _, ability := range &[...]uint16{programPointSize, pointSprite, blend} {
			call1("glEnable\x00", word(ability))
		}
		call2("glBlendFunc\x00", one, oneMinusSourceAlpha)
	}
}

var text *byte

func link() (program word) {
	text = &Shaders.Text[0]
	if Shaders.StageAt == 0 {
		return call3("glCreateShaderProgramv\x00", fragmentShader, 1, address(&text))
	}
	program = call0("glCreateProgram\x00")
	for stage := range word(2) {
		Shaders.Text[Shaders.StageAt] = byte('0' + stage)
		shader := call1("glCreateShader\x00", fragmentShader+stage)
		call4("glShaderSource\x00", shader, 1, address(&text), 0)
		call1("glCompileShader\x00", shader)
		checkShader(shader)
		call2("glAttachShader\x00", program, shader)
	}
	call1("glLinkProgram\x00", program)
	return program
}

// The textures. Each is bound to the unit of its own number.
const drawnTexture, lastTexture, pictureTexture = 0, 1, 2

const framebuffer = 1 // whose colours are in pictureTexture

// Resize gives the pictures that follow a size in pixels.
func Resize(w, h int) {
	width, height = word(w), word(h)
	Values[WidthAt], Values[HeightAt] = float32(w), float32(h)
	if Shaders.Deep {
		copyTo(pictureTexture)
		// The EXT call takes a name that OpenGL has not given out.
		call2("glBindFramebufferEXT\x00", bothFramebuffers, framebuffer)
		call4("glFramebufferTexture\x00", bothFramebuffers, colorAttachment, pictureTexture, 0)
	}
	setViewport()
}

type setting struct{ name, value uint16 }

var blurrable = [...]setting{{wrapS, clampToEdge}, {wrapT, clampToEdge}, {minFilter, linearMipmapLinear}, {generateMipmap, 1}}

func setTextureUp(settings []setting) {
	for _, s := range settings {
		call3("glTexParameteri\x00", texture2D, word(s.name), word(s.value))
	}
}

// copyTo copies the picture so far to a texture.
func copyTo(texture word) {
	call1("glActiveTexture\x00", firstUnit+texture)
	call2("glBindTexture\x00", texture2D, texture)
	setTextureUp(blurrable[:])
	call8("glCopyTexImage2D\x00", texture2D, 0, halfFloats, 0, 0, width, height, 0)
}

// Begin starts a picture.
func Begin() {
	if !Shaders.Lone {
		call1("glClear\x00", colorBuffer)
	}
}

// Use selects a layer's shader for the next call that draws, and sends it the Values.
func Use(layer int) {
	if Shaders.Layers > 1 {
		call1("glUseProgram\x00", programs[layer])
	}
	call3("glUniform4fv\x00", 0, word(Shaders.Slots), address(&Values))
}

// Pixels covers the picture.
func Pixels() {
	if Shaders.ReadsDrawn {
		copyTo(drawnTexture)
	}
	const minusOne = ^word(0)
	call4("glRecti\x00", minusOne, minusOne, 1, 1)
}

// Points draws n points.
func Points(n int) { call3("glDrawArrays\x00", points, 0, word(n)) }

// System draws a point for each slot of a system's array.
func System(particles []psys.Particle) {
	if len(particles) == 0 {
		return
	}
	p := unsafe.Pointer(&particles[0])
	const stride = word(unsafe.Sizeof(psys.Particle{}))
	call1("glEnableClientState\x00", vertexArray)
	call4("glVertexPointer\x00", 3, floats, stride, word(p)+unsafe.Offsetof(particles[0].Pos))
	call1("glEnableClientState\x00", texCoordArray)
	call4("glTexCoordPointer\x00", 2, integers, stride, word(p)+unsafe.Offsetof(particles[0].Age))
	if Shaders.ReadsVel {
		call1("glEnableClientState\x00", normalArray)
		call3("glNormalPointer\x00", floats, stride, word(p)+unsafe.Offsetof(particles[0].Vel))
	}
	if Shaders.ReadsAngle { // a colour has at least three parts, so Vel.Z comes first
		call1("glEnableClientState\x00", colorArray)
		call4("glColorPointer\x00", 3, floats, stride, word(p)+unsafe.Offsetof(particles[0].Angle)-4)
	}
	Points(len(particles))
	if !Shaders.Stateless { // which must not read on past the array
		return
	}
	call1("glDisableClientState\x00", vertexArray)
	call1("glDisableClientState\x00", texCoordArray)
	if Shaders.ReadsVel {
		call1("glDisableClientState\x00", normalArray)
	}
	if Shaders.ReadsAngle {
		call1("glDisableClientState\x00", colorArray)
	}
}

// End finishes a picture, and puts it in the window's back buffer.
func End() {
	if Shaders.ReadsLast {
		copyTo(lastTexture)
	}
	if Shaders.Deep {
		call2("glBindFramebufferEXT\x00", drawFramebuffer, 0)
		call10("glBlitFramebuffer\x00", 0, 0, width, height, 0, 0, width, height, colorBuffer, nearest)
		call2("glBindFramebufferEXT\x00", drawFramebuffer, framebuffer)
	}
}

// Bits returns the one of Values that stands for an integer.
func Bits(n uint32) float32 { return math.Float32frombits(n) }

// Truth returns the one of Values that stands for b.
func Truth(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
