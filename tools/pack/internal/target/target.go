// Package target says what the packer needs to know of an operating system.
// Each system is a package below this one, and no other stage names any.
package target

import (
	"context"
	"errors"
	"fmt"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/layout"
	"github.com/mote4k/mote/tools/pack/internal/probe"
)

// A Target is a system, on x86-64, that packed files run on.
type Target struct {
	Name      string
	Extension string   // that its files must have, if any
	Env       []string // of the go command
	Tags      []string // that choose the host in draw/screen

	// Library is where a C function is looked for unless its name says.
	Library string
	// Call says how C takes arguments, given which of them are floats.
	// A result comes back in AX or X0.
	Call func(floats []bool) Call
	// Exit returns what ends the program with the status in AX. It may have
	// callC call a function, named as after "C." in a linkname, with that status.
	Exit func(callC func(name string) []asm.Inst) []asm.Inst

	// Missing, if set, warns of imports that this machine shows to be misspelt.
	Missing func(imports []*asm.Symbol) []string

	// Forms returns the kinds of file to try, or refuses a wish by its flag.
	Forms func(Wishes) ([]Form, error)
	// Probe runs a file with no display.
	Probe *probe.Rig
}

// A Call is one use of a calling convention.
type Call struct {
	Places   []asm.Operand // for each argument: a register, or memory at an offset from the stack pointer
	Setup    []asm.Inst    // loads any other registers that the callee reads
	Clobbers []asm.Reg
	Stack    int // the bytes above the stack pointer that are the callee's
}

// Wishes are the flags that choose among forms.
type Wishes struct {
	Dropper bool // a script will do
	Bare    bool // the host may take risks to save bytes
	Aligned bool // the header keeps to its specification, whatever that costs
}

// A Form is one kind of file.
type Form struct {
	Format layout.Format
	Packer compress.Packer
	// Prelude is machine code that runs before the program. It must leave the stack as it was.
	Prelude string
	// Store returns the file that holds an image as it is. It is nil if this form has none.
	Store func(image []byte) compress.Packed
}

// Pack returns an image's smallest file of this form.
func (f Form) Pack(ctx context.Context, image []byte, effort int, progress func(float64)) (compress.Packed, error) {
	packed, err := f.Packer.Pack(ctx, image, effort, progress)
	if err != nil && (f.Store == nil || !errors.Is(err, compress.ErrTooLong)) {
		return compress.Packed{}, fmt.Errorf("compressing: %w", err)
	}
	if progress(1); f.Store != nil {
		if stored := f.Store(image); err != nil || len(stored.File) <= len(packed.File) {
			return stored, nil
		}
	}
	return packed, nil
}
