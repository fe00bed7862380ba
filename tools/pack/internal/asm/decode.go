package asm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86asm"
)

var (
	condNames = []string{"O", "NO", "B", "AE", "E", "NE", "BE", "A", "S", "NS", "P", "NP", "L", "GE", "LE", "G"}

	// spelled gives the operations whose names are not the processor's, and
	// the sizes of their operands where the mnemonic sets them.
	spelled = map[x86asm.Op]Inst{
		x86asm.MOVSXD: {Op: MOVSX}, x86asm.MOVQ: {Op: MOVD, Size: 8, SrcSize: 8}, x86asm.MOVD: {Op: MOVD, Size: 4, SrcSize: 4},
		x86asm.CWD: {Op: CDQ, Size: 2}, x86asm.CDQ: {Op: CDQ, Size: 4}, x86asm.CQO: {Op: CDQ, Size: 8},
		x86asm.STOSB: {Op: STOS, Size: 1}, x86asm.STOSQ: {Op: STOS, Size: 8},
		x86asm.MOVSB: {Op: MOVS, Size: 1}, x86asm.MOVSQ: {Op: MOVS, Size: 8},
		x86asm.MOVSS: float(FMOV, 4), x86asm.MOVSD_XMM: float(FMOV, 8), x86asm.MOVUPS: float(FMOV, 16),
		x86asm.ADDSS: float(FADD, 4), x86asm.ADDSD: float(FADD, 8),
		x86asm.SUBSS: float(FSUB, 4), x86asm.SUBSD: float(FSUB, 8),
		x86asm.MULSS: float(FMUL, 4), x86asm.MULSD: float(FMUL, 8),
		x86asm.DIVSS: float(FDIV, 4), x86asm.DIVSD: float(FDIV, 8),
		x86asm.MINSS: float(FMIN, 4), x86asm.MINSD: float(FMIN, 8),
		x86asm.SQRTSS: float(FSQRT, 4), x86asm.SQRTSD: float(FSQRT, 8),
		x86asm.ROUNDSS: float(FROUND, 4), x86asm.ROUNDSD: float(FROUND, 8),
		x86asm.UCOMISS: float(FCMP, 4), x86asm.UCOMISD: float(FCMP, 8),
		x86asm.XORPS: float(FXOR, 16), x86asm.PXOR: float(FXOR, 16), x86asm.ORPS: float(FOR, 16), x86asm.POR: float(FOR, 16),
		x86asm.CVTSI2SS: {Op: ITOF, Size: 4}, x86asm.CVTSI2SD: {Op: ITOF, Size: 8},
		x86asm.CVTTSS2SI: {Op: FTOI, SrcSize: 4}, x86asm.CVTTSD2SI: {Op: FTOI, SrcSize: 8},
		x86asm.CVTSS2SD: {Op: FTOF, Size: 8, SrcSize: 4}, x86asm.CVTSD2SS: {Op: FTOF, Size: 4, SrcSize: 8},
		x86asm.UD2: {Op: TRAP}, x86asm.INT: {Op: TRAP},
	}
)

func float(op Op, size uint8) Inst { return Inst{Op: op, Size: size, SrcSize: size} }

// CondOf returns the condition in a mnemonic that begins with prefix.
func CondOf(mnemonic, prefix string) (Cond, bool) {
	name, ok := strings.CutPrefix(strings.ToUpper(mnemonic), prefix)
	i := slices.Index(condNames, name)
	return Cond(i), ok && i >= 0
}

// Convert returns a decoded instruction, other than a jump, a call or a return,
// as an Inst. An address relative to the instruction pointer loses that base.
func Convert(x x86asm.Inst) (Inst, error) {
	in, ok := operation(x.Op)
	unknown := fmt.Errorf("the linker does not know the instruction %s", x86asm.IntelSyntax(x, 0, nil))
	switch {
	case hasPrefix(x, x86asm.PrefixLOCK):
		return Inst{}, ErrAtomic
	case !ok || x.AddrSize != 64 || hasPrefix(x, x86asm.PrefixFS) || hasPrefix(x, x86asm.PrefixGS):
		return Inst{}, unknown
	case in.Op == NOP || in.Op == TRAP:
		return in, nil
	case in.Op == STOS || in.Op == MOVS:
		if x.Prefix[0]&0xff != x86asm.PrefixREP {
			return Inst{}, unknown
		}
		return in, nil
	}
	var sizes [2]uint8
	for i, o := range in.Operands() {
		if *o, sizes[i], ok = operand(x, x.Args[i]); !ok {
			return Inst{}, unknown
		}
	}
	in.Size = cmp.Or(in.Size, sizes[0], 8)
	if in.Src.Mode != None {
		in.SrcSize = cmp.Or(in.SrcSize, sizes[1], in.Size)
	}
	if in.Src.Mode == Immediate {
		in.Src.Off = Signed(in.Src.Off, in.Size)
	}
	if third, ok := x.Args[2].(x86asm.Imm); ok {
		in.Immediate = int32(third)
	}
	switch {
	case in.Op == IMUL && x.Args[2] != nil:
		in.Op = IMUL3
	case in.Op == IMUL && x.Args[1] == nil:
		in.Op = IMULWIDE
	case in.Op == LEA:
		in.SrcSize = in.Size
	case in.Op == PUSH:
		in.Dst, in.Src = in.Src, in.Dst
	case in.Op == MOVD && (in.Dst.Mode == Memory || in.Src.Mode == Memory):
		in.Op = FMOV
	}
	if memory, _ := in.Memory(); in.Op == XCHG && memory != nil {
		return Inst{}, ErrAtomic
	}
	if in.Op >= MULWIDE && in.Op <= IDIV && in.Size == 1 {
		return Inst{}, unknown
	}
	return in, nil
}

// ErrAtomic is Convert's error for an instruction that is for several threads.
var ErrAtomic = errors.New("an atomic instruction")

func hasPrefix(x x86asm.Inst, prefix x86asm.Prefix) bool {
	return slices.ContainsFunc(x.Prefix[:], func(p x86asm.Prefix) bool { return p&0xff == prefix })
}

func operation(op x86asm.Op) (Inst, bool) {
	if in, ok := spelled[op]; ok {
		return in, true
	}
	if cond, ok := CondOf(op.String(), "SET"); ok {
		return Inst{Op: SET, Cond: cond}, true
	}
	if cond, ok := CondOf(op.String(), "CMOV"); ok {
		return Inst{Op: CMOV, Cond: cond}, true
	}
	named, ok := OpNamed(op.String())
	return Inst{Op: named}, ok
}

func operand(x x86asm.Inst, arg x86asm.Arg) (o Operand, size uint8, ok bool) {
	switch arg := arg.(type) {
	case nil:
		return Operand{}, 0, true
	case x86asm.Imm:
		return Imm(int64(arg)), 0, true
	case x86asm.Reg:
		r, size := RegisterOf(arg)
		return R(r), size, r != NoReg && r < AH
	case x86asm.Mem:
		o = Operand{Mode: Memory, Off: Signed(arg.Disp, 4)}
		o.Reg, _ = RegisterOf(arg.Base)
		if o.Index, _ = RegisterOf(arg.Index); o.Index != NoReg {
			o.Scale = arg.Scale
		}
		return o, uint8(x.MemBytes), true
	}
	return Operand{}, 0, false
}

// RegisterOf returns a decoder's register, and how many of its bytes that names.
func RegisterOf(r x86asm.Reg) (_ Reg, size uint8) {
	switch {
	case x86asm.AL <= r && r <= x86asm.BL:
		return AX + Reg(r-x86asm.AL), 1
	case x86asm.AH <= r && r <= x86asm.BH:
		return AH + Reg(r-x86asm.AH), 1
	case x86asm.SPB <= r && r <= x86asm.R15B:
		return SP + Reg(r-x86asm.SPB), 1
	case x86asm.AX <= r && r <= x86asm.R15:
		n := uint8(r - x86asm.AX)
		return AX + Reg(n%16), 2 << (n / 16)
	case x86asm.X0 <= r && r <= x86asm.X15:
		return X0 + Reg(r-x86asm.X0), 16
	}
	return NoReg, 0
}
