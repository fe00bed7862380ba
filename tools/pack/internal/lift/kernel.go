package lift

import (
	"errors"
	"fmt"
	"slices"

	"golang.org/x/arch/x86/x86asm"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

// A kernel is a function in Go's assembly that the linker can carry without
// understanding it. It takes the place of each call: first its loads of its
// arguments, which the passes fold into the caller's stores, and then the rest
// as one instruction.

const kernelRules = "load the arguments into registers first, name no symbol, SP or BP after that, and end in the only RET; or use --plain"

// returnAddress lies between a kernel's stack pointer and its arguments.
const returnAddress = 8

func (f *body) callKernel(b *asm.Block, d *decoded, kernel *load.Symbol) {
	arguments := &asm.Symbol{Name: kernel.Name + " arguments", Kind: asm.Variable, Size: kernel.ArgBytes}
	insts, err := liftKernel(kernel, arguments)
	if err != nil {
		f.refusals = append(f.refusals, refusal{f.here(d), "link the assembly of " + kernel.Name, err.Error(), kernelRules})
		return
	}
	// The compiler stores a call's arguments just before it, at the stack pointer.
	for i := len(b.Insts) - 1; i >= 0 && !b.Insts[i].IsCall() && b.Insts[i].Fixed == nil; i-- {
		for _, o := range b.Insts[i].Operands() {
			if o.Mode == asm.Memory && o.Reg == asm.SP && o.Off < int64(arguments.Size) {
				o.Reg, o.Sym = asm.NoReg, arguments
			}
		}
	}
	b.Insts = append(b.Insts, insts...)
}

func liftKernel(kernel *load.Symbol, arguments *asm.Symbol) (insts []asm.Inst, err error) {
	if len(kernel.Relocs) > 0 {
		return nil, fmt.Errorf("it names %s", kernel.Relocs[0].Target)
	}
	// Some instructions change these without naming them.
	rest := &asm.Fixed{Memory: true, Writes: []asm.Reg{asm.AX, asm.CX, asm.DX, asm.X0}}
	for code := kernel.Data; ; {
		x, err := x86asm.Decode(code, 64)
		switch {
		case err != nil || x.Op == 0:
			return nil, errors.New("it has an instruction past SSE4.2")
		case x.Op == x86asm.RET && len(code) == x.Len:
			return append(insts, asm.Inst{Op: asm.FIXED, Fixed: rest, Pos: &asm.Pos{Func: kernel.Name, File: kernel.Declared.File, Line: kernel.Declared.Line}}), nil
		}
		named := namedRegisters(x)
		if in, ok := argumentLoad(x, arguments); ok && rest.Code == "" {
			insts, rest.Reads = append(insts, in), append(rest.Reads, in.Dst.Reg)
		} else if to, ok := x.Args[0].(x86asm.Rel); ok && len(rest.Code)+x.Len+int(to) < 0 ||
			x.Op == x86asm.RET || x.Op == x86asm.CALL || slices.Contains(named, asm.SP) || slices.Contains(named, asm.BP) {
			return nil, fmt.Errorf("it has %s", x86asm.GoSyntax(x, 0, nil))
		} else {
			rest.Code += string(code[:x.Len])
		}
		for _, r := range named {
			if r != asm.SP && !slices.Contains(rest.Writes, r) {
				rest.Writes = append(rest.Writes, r)
			}
		}
		code = code[x.Len:]
	}
}

// argumentLoad returns x as a load from arguments, if it is one.
func argumentLoad(x x86asm.Inst, arguments *asm.Symbol) (asm.Inst, bool) {
	in, err := asm.Convert(x)
	if err != nil || in.Src.Mode != asm.Memory || in.Src.Reg != asm.SP || in.Dst.Reg == asm.BP || in.Op != asm.MOV && in.Op != asm.FMOV {
		return in, false
	}
	in.Src = asm.At(arguments, in.Src.Off-returnAddress)
	return in, true
}

func namedRegisters(x x86asm.Inst) (named []asm.Reg) {
	for _, arg := range x.Args {
		var name x86asm.Reg
		switch arg := arg.(type) {
		case x86asm.Reg:
			name = arg
		case x86asm.Mem:
			name = arg.Base // which a string instruction moves on
		}
		if r, _ := asm.RegisterOf(name); r >= asm.AH {
			named = append(named, r-asm.AH+asm.AX)
		} else if r != asm.NoReg {
			named = append(named, r)
		}
	}
	return named
}
