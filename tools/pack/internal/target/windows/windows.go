// Package windows is the target windows/amd64, with only the system's own DLLs.
//
// A file is a start, which has a header and unpacks an image, and the image,
// which begins with a loader that finds each C function by its name.
package windows

import (
	"context"
	"encoding/binary"
	"errors"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// Target is Windows.
var Target = &target.Target{
	Name:      "windows",
	Extension: ".exe",
	// Without the runtime, the machine code is the same for any system. One
	// choice lets the targets share Go's build cache, and compile the same files.
	Env:     []string{"GOOS=linux"},
	Tags:    []string{"motewindows"},
	Library: "msvcrt",
	Call:    microsoft,
	Probe:   rig,
	Exit:    func(callC func(string) []asm.Inst) []asm.Inst { return callC("kernel32.ExitProcess") },
	Forms: func(w target.Wishes) ([]target.Form, error) {
		switch {
		case w.Dropper:
			return nil, errors.New("--dropper needs a shell and lzcat, which Windows lacks")
		case w.Bare:
			return nil, errors.New("--bare is for Linux: the host for Windows has nothing safe to give up")
		case w.Aligned:
			return []target.Form{form(aligned)}, nil
		}
		return []target.Form{form(flat)}, nil
	},
}

// microsoft gives each of the first four arguments its own register of either
// kind, and every argument a place on the stack.
func microsoft(floats []bool) (c target.Call) {
	integers := []asm.Reg{asm.CX, asm.DX, asm.R8, asm.R9}
	c.Clobbers = append([]asm.Reg{asm.AX, asm.R10, asm.R11}, integers...)
	for r := range asm.Reg(6) {
		c.Clobbers = append(c.Clobbers, asm.X0+r)
	}
	c.Stack = 8 * max(len(floats), len(integers))
	for i, float := range floats {
		switch {
		case i >= len(integers):
			c.Places = append(c.Places, asm.At(nil, int64(8*i)))
		case float: // a variadic function looks for it in both
			c.Places = append(c.Places, asm.R(asm.X0+asm.Reg(i)))
			c.Setup = append(c.Setup, asm.Move(8, asm.R(integers[i]), c.Places[i]))
		default:
			c.Places = append(c.Places, asm.R(integers[i]))
		}
	}
	return c
}

func form(s start) target.Form {
	return target.Form{Format: format{}, Packer: packer{s}, Store: store}
}

// A packer packs an image by context mixing, behind a start.
type packer struct{ start }

func (packer) Estimate(image []byte) float64 { return compress.Mixer{}.Estimate(image[noteSize:]) }
func (packer) Speed() int                    { return compress.Mixer{}.Speed() }

func (p packer) Pack(ctx context.Context, image []byte, effort int, progress func(float64)) (compress.Packed, error) {
	program, memory := readNote(image)
	fits := true
	mixer := compress.Mixer{Listing: p.listing, Constants: func(s mix.Sizes) map[string]int {
		// The decoder's table lies between the file and the program.
		below := roundUp(page+s.File+s.TableTo+slotsSize, granule)
		fits = below < origin
		return constants(below, memory, s.File, 0)
	}}
	packed, err := mixer.Pack(ctx, program, effort, progress)
	if err == nil && !fits {
		err = compress.ErrTooLong
	}
	packed.Bits = append(make([]float64, noteSize), packed.Bits...)
	return p.finish(packed), err
}

// readNote splits an image into the program, and how much memory that needs.
func readNote(image []byte) (program []byte, memory int) {
	return image[noteSize:], int(binary.LittleEndian.Uint32(image))
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
