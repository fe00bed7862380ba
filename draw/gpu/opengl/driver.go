//go:build !motepack

package opengl

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/mote4k/mote/draw"
)

// What only an ordinary build asks of the driver.
const (
	majorVersion, minorVersion = 0x821b, 0x821c
	compileStatus, linkStatus  = 0x8b81, 0x8b82
)

// The driver writes to these, which so must not move.
var (
	number   int32
	words    [4096]byte
	readBack []draw.Color
)

var rejection error // the first since Start

// Start is Compile for an ordinary build, which can say what went wrong.
func Start() error {
	clear(functions)
	major, minor := query("glGetIntegerv\x00", majorVersion), query("glGetIntegerv\x00", minorVersion)
	if 10*major+minor < 43 {
		return fmt.Errorf("shaders need OpenGL 4.3 with the compatibility profile, and this driver has %d.%d", major, minor)
	}
	rejection = nil
	Compile()
	return rejection
}

// query returns the number that a function gives through its last argument.
func query(function string, arguments ...word) int32 {
	var all [10]word
	all[copy(all[:], arguments)], number = address(&number), 0
	call(function, all)
	return number
}

func checkShader(shader word) {
	if query("glGetShaderiv\x00", shader, compileStatus) == 0 {
		reject("glGetShaderInfoLog\x00", shader)
	}
}

func checkProgram(program word) {
	if query("glGetProgramiv\x00", program, linkStatus) == 0 {
		reject("glGetProgramInfoLog\x00", program)
	}
}

func reject(log string, object word) {
	if rejection == nil {
		call4(log, object, word(len(words)), address(&number), address(&words))
		rejection = errors.New("the OpenGL driver rejects a shader:\n" + string(bytes.TrimSpace(words[:number])))
	}
}

// Fail says why a show cannot go on, and ends the program.
func Fail(title string, err error) {
	if title != "" {
		err = fmt.Errorf("%s: %w", title, err)
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(1)
}

// Read returns the picture so far, to a show's Draw.
func Read() *draw.Canvas {
	c := draw.NewCanvas(int(width), int(height))
	readBack = c.Pix
	call8("glReadPixels\x00", 0, 0, width, height, bgra, unsignedBytes, address(&readBack[0]), 0)
	slices.Reverse(c.Pix) // OpenGL's first row is the lowest
	for row := range slices.Chunk(c.Pix, c.W) {
		slices.Reverse(row)
	}
	for i := range c.Pix {
		c.Pix[i] |= draw.Black
	}
	return c
}
