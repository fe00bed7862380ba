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

func call4(name string, a, b, c, d word) word { return call(name, [10]word{a, b, c, d}) }

func call10(name string, a, b, c, d, e, f, g, h, i, j word) {
	call(name, [10]word{a, b, c, d, e, f, g, h, i, j})
}

func setViewport() { call4("glViewport\x00", 0, 0, width, height) }
