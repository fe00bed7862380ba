//go:build !motepack

package opengl

import (
	"unsafe"

	"github.com/mote4k/mote/draw/screen"
)

// functions has those that were looked up in the current context.
var functions = map[string]word{}

func call(name string, arguments [10]word) word {
	function := functions[name]
	if function == 0 {
		function = screen.OpenGLFunction(unsafe.StringData(name))
		functions[name] = function
	}
	return callC(function, arguments)
}

func call0(name string) word               { return call(name, [10]word{}) }
func call1(name string, a word) word       { return call(name, [10]word{a}) }
func call2(name string, a, b word)         { call(name, [10]word{a, b}) }
func call3(name string, a, b, c word) word { return call(name, [10]word{a, b, c}) }
func call4(name string, a, b, c, d word)   { call(name, [10]word{a, b, c, d}) }

func call8(name string, a, b, c, d, e, f, g, h word) { call(name, [10]word{a, b, c, d, e, f, g, h}) }

func call10(name string, a, b, c, d, e, f, g, h, i, j word) {
	call(name, [10]word{a, b, c, d, e, f, g, h, i, j})
}

func setViewport() { call4("glViewport\x00", 0, 0, width, height) }
