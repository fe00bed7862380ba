package lift

import (
	"errors"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

func move(to, from asm.Reg) asm.Inst { return asm.Move(8, asm.R(to), asm.R(from)) }

// Go passes its first integers in AX, BX, CX, DI, SI and R8.
var (
	intrinsics = map[string][]asm.Inst{
		"x86.exit": {move(asm.DI, asm.AX), asm.New(asm.MOV, 4, asm.R(asm.AX), asm.Imm(exitGroup)), {Op: asm.EXIT}},
		"x86.copy": {move(asm.DI, asm.AX), move(asm.SI, asm.BX), {Op: asm.MOVS, Size: 1}},
		"x86.fill": {move(asm.DI, asm.AX), move(asm.AX, asm.BX), {Op: asm.STOS, Size: 1}},
	}
	// In this order no move overwrites what a later one reads.
	toC = []asm.Inst{
		move(asm.R9, asm.R8), move(asm.R8, asm.SI), move(asm.DX, asm.CX),
		move(asm.CX, asm.DI), move(asm.DI, asm.AX), move(asm.SI, asm.BX),
	}
)

const exitGroup = 231 // the system call that also ends SDL's threads

func (f *body) call(b *asm.Block, d *decoded) error {
	if d.reloc == nil {
		return f.unknown(d.off, errors.New("the linker cannot follow this call"))
	}
	name := d.reloc.Target
	call := asm.New(asm.CALL, 8, asm.Operand{}, asm.Operand{})
	library, function, _ := strings.Cut(name, ".")
	switch register, indirect := strings.CutPrefix(name, "runtime.retpoline"); {
	case indirect:
		call.Src = asm.R(asm.AX)
		for call.Src.String() != strings.ToLower(register) {
			call.Src.Reg++
		}
	case intrinsics[name] != nil:
		b.Insts, b.Stops = append(b.Insts, intrinsics[name]...), name == "x86.exit"
		return nil
	case strings.HasPrefix(name, "runtime.panic"), strings.HasPrefix(name, "runtime.goPanic"):
		call, b.Stops = asm.Inst{Op: asm.TRAP}, true
	case len(library) == 2 && library[0] == 'C': // "C2.f" is the C function f, of two arguments
		call.Op, call.Third = asm.CALLC, int32(library[1]-'0')
		for _, in := range toC {
			if slices.Contains(asm.CArguments[:call.Third], in.Dst.Reg) {
				b.Insts = append(b.Insts, in)
			}
		}
		slot := f.mention(function, f.here(d))
		slot.Kind, slot.Size = asm.Import, 8
		call.Src = asm.At(slot, 0)
	case f.object.Symbols[name] == nil:
		return f.refuse(f.here(d), name)
	default:
		call.Src, b.Stops = asm.Addr(f.mention(name, f.here(d))), name == "runtime.gopanic"
	}
	b.Insts = append(b.Insts, call)
	return nil
}

// tailCall lifts a wrapper's jump to a method as a call, with a copy of any
// arguments and results that are on the stack.
func (f *body) tailCall(b *asm.Block, d *decoded) error {
	copyArguments := func(inward bool) {
		for off := int64(0); off < int64(f.symbol.Outgoing); off += 8 {
			to, from := asm.Operand{Mode: asm.Memory, Reg: asm.SP, Off: off}, asm.At(f.arguments, off)
			if !inward {
				to, from = from, to
			}
			b.Insts = append(b.Insts, asm.Move(8, asm.R(asm.R12), from), asm.Move(8, to, asm.R(asm.R12)))
		}
	}
	f.symbol.Outgoing = f.arguments.Size
	copyArguments(true)
	err := f.call(b, d)
	copyArguments(false)
	return err
}
