// Package linux is the target linux/amd64, with glibc's loader and SDL2.
package linux

import (
	_ "embed"
	"errors"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

const sdl = "libSDL2-2.0.so.0"

// Target is Linux.
var Target = &target.Target{
	Name:    "linux",
	Env:     []string{"GOOS=linux"},
	Library: sdl,
	Missing: missing,
	Call:    systemV,
	Probe:   rig,
	Exit:    func(func(string) []asm.Inst) []asm.Inst { return exit },
	Forms: func(w target.Wishes) ([]target.Form, error) {
		if w.Aligned {
			return nil, errors.New("--aligned is for a .exe, and Linux has no such layout")
		}
		if w.Dropper {
			return []target.Form{executable, dropper}, nil
		}
		return []target.Form{executable}, nil
	},
}

//go:embed start.asm
var start string

var executable = target.Form{
	Format: format{namesLoader: true},
	Packer: compress.Mixer{Listing: start, Constants: func(s mix.Sizes) map[string]int {
		return map[string]int{"FILE_SIZE": roundUp(s.File, 256), "MEMORY_SIZE": s.TableTo}
	}},
	Store: compress.Stored,
}

// A dropper unpacks the rest of its own file and runs it. Starting it through
// the dynamic loader spares a chmod, and the program need not name the loader.
// The program first removes its own file, which so is gone however it ends.
var dropper = target.Form{
	Format: format{},
	Packer: compress.Script("a=`mktemp`;sed 1d \"$0\"|lzcat>$a;exec ld.so $a\n"),
	Prelude: "\x58" + // pop rax: argc, which is 1
		"\x5f" + // pop rdi: argv[0]
		"\x57\x50" + // push both back
		"\xb0\x57" + // mov al, 87: unlink
		"\x0f\x05", // syscall
}

const exitGroup = 231 // the system call that also ends SDL's threads

var exit = []asm.Inst{
	asm.Move(8, asm.R(asm.DI), asm.R(asm.AX)),
	asm.Move(4, asm.R(asm.AX), asm.Imm(exitGroup)),
	asm.Raw("\x0f\x05", []asm.Reg{asm.AX, asm.DI}, nil), // syscall
}

// systemV deals out the integer and the float registers separately, and puts
// what is left over on the stack.
func systemV(floats []bool) (c target.Call) {
	const floatRegisters = 8
	integers, usedFloats := []asm.Reg{asm.DI, asm.SI, asm.DX, asm.CX, asm.R8, asm.R9}, asm.Reg(0)
	c.Clobbers = append([]asm.Reg{asm.AX, asm.R10, asm.R11}, integers...)
	for r := asm.X0; r <= asm.X15; r++ {
		c.Clobbers = append(c.Clobbers, r)
	}
	for _, float := range floats {
		switch {
		case float && usedFloats < floatRegisters:
			c.Places, usedFloats = append(c.Places, asm.R(asm.X0+usedFloats)), usedFloats+1
		case !float && len(integers) > 0:
			c.Places, integers = append(c.Places, asm.R(integers[0])), integers[1:]
		default:
			c.Places, c.Stack = append(c.Places, asm.At(nil, int64(c.Stack))), c.Stack+8
		}
	}
	if usedFloats > 0 { // a variadic function is told how many
		c.Setup = []asm.Inst{asm.Move(4, asm.R(asm.AX), asm.Imm(int64(usedFloats)))}
	}
	return c
}
