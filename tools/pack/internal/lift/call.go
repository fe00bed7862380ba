package lift

import (
	"errors"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

func move(to, from asm.Reg) asm.Inst { return asm.Move(8, asm.R(to), asm.R(from)) }

// Go passes its first integers in AX, BX, CX, DI, SI and R8.
var (
	intrinsics = map[string][]asm.Inst{
		"x86.copy": {move(asm.DI, asm.AX), move(asm.SI, asm.BX), {Op: asm.MOVS, Size: 1}},
		"x86.fill": {move(asm.DI, asm.AX), move(asm.AX, asm.BX), {Op: asm.STOS, Size: 1}},
	}
)

func (f *body) call(b *asm.Block, d *decoded) error {
	if d.reloc == nil {
		return f.unknown(d.off, errors.New("the linker cannot follow this call"))
	}
	name := d.reloc.Target
	call := asm.New(asm.CALL, 8, asm.Operand{}, asm.Operand{})
	inC, isC := parseCName(name)
	switch register, indirect := strings.CutPrefix(name, "runtime.retpoline"); {
	case indirect:
		call.Src = asm.R(asm.AX)
		for call.Src.String() != strings.ToLower(register) {
			call.Src.Reg++
		}
	case intrinsics[name] != nil:
		b.Insts = append(b.Insts, intrinsics[name]...)
		return nil
	case name == "x86.exit":
		b.Insts, b.Stops = append(b.Insts, f.exit(f.here(d))...), true
		return nil
	case strings.HasPrefix(name, "runtime.panic"), strings.HasPrefix(name, "runtime.goPanic"):
		call, b.Stops = asm.Inst{Op: asm.TRAP}, true
	case isC:
		words, err := f.argumentsOf(name, inC, f.pos(d.off))
		if err != nil {
			return f.explain(f.here(d), "a packed program cannot call "+inC.function+": "+err.Error(), "pass and return numbers and pointers; C cannot call back")
		}
		b.Insts = append(b.Insts, f.callC(inC, words, f.here(d))...)
		return nil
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
