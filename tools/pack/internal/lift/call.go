package lift

import (
	"errors"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

func (f *body) call(b *asm.Block, d *decoded) error {
	if d.reloc == nil {
		return errors.New("a call that the linker cannot follow")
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
	case intrinsic(name) != nil:
		b.Insts = append(b.Insts, intrinsic(name)...)
		return nil
	case name == "x86.exit":
		b.Insts, b.Stops = append(b.Insts, f.exit(f.here(d))...), true
		return nil
	case strings.HasPrefix(name, "runtime.panic"), strings.HasPrefix(name, "runtime.goPanic"):
		call, b.Stops = asm.Inst{Op: asm.TRAP}, true
	case inAssembly[name].twin != "":
		b.Insts = append(b.Insts, f.callTwin(inAssembly[name], f.here(d))...)
		return nil
	case isC:
		words, err := f.argumentsOf(name, inC, f.pos(d.off))
		if err != nil {
			f.refusals = append(f.refusals, refusal{f.here(d), "call " + inC.function, err.Error(), "pass and return numbers and pointers; C cannot call back"})
		} else {
			b.Insts = append(b.Insts, f.callC(inC, words, f.here(d))...)
		}
		return nil
	case f.object.Symbols[name] == nil:
		f.refuseSymbol(f.here(d), name)
		return nil
	case f.object.Symbols[name].IsAssembly():
		f.callKernel(b, d, f.object.Symbols[name])
		return nil
	default:
		call.Src, b.Stops = asm.Addr(f.mention(name, f.here(d))), name == "runtime.gopanic"
	}
	b.Insts = append(b.Insts, call)
	return nil
}

// An assembly function takes so many words of one kind on the stack, and leaves
// one more behind them. Its twin in Go gives the same result.
type assembly struct {
	twin  string
	words int
	float bool
}

var inAssembly = map[string]assembly{
	"math.archExp":   {"math.Exp", 1, true},
	"math.archLog":   {"math.Log", 1, true},
	"math.archHypot": {"math.hypot", 2, true},
	"math.archMax":   {"math.max", 2, true},
	"math.archMin":   {"math.min", 2, true},

	"internal/bytealg.Count":           {"internal/bytealg.countGeneric", 4, false},
	"internal/bytealg.CountString":     {"internal/bytealg.countGenericString", 3, false},
	"internal/bytealg.Index":           {"bytes.Index", 6, false},
	"internal/bytealg.IndexString":     {"internal/stringslite.Index", 4, false},
	"internal/bytealg.IndexByte":       {"internal/bytealg.indexByteInBytes", 4, false},
	"internal/bytealg.IndexByteString": {"internal/bytealg.indexByteInString", 3, false},
}

func (f *body) callTwin(a assembly, by reference) (insts []asm.Inst) {
	register := func(i int) asm.Operand {
		if a.float {
			return asm.R(asm.X0 + asm.Reg(i))
		}
		return asm.R(goIntegers[i])
	}
	for i := range a.words {
		insts = append(insts, asm.Move(8, register(i), asm.At(f.outgoing, 8*int64(i))))
	}
	return append(insts,
		asm.New(asm.CALL, 8, asm.Operand{}, asm.Addr(f.mention(a.twin, by))),
		asm.Move(8, asm.At(f.outgoing, 8*int64(a.words)), register(0)))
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
