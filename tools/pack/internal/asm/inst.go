package asm

// A Reg is a register, or the flags.
type Reg int32

// The registers, in the order of their numbers. X0+n is an SSE register.
const (
	NoReg Reg = iota
	AX
	CX
	DX
	BX
	SP
	BP
	SI
	DI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	X0
	X15   = X0 + 15
	Flags = X15 + 1

	// AH+n is the second byte of AX+n. The passes do not know these four.
	AH = AX + 32 + 4

	// From here on registers are virtual: there are as many as the code likes,
	// until they are allocated. The odd ones are SSE registers.
	FirstVirtual Reg = 64
)

// IsVirtual reports whether r has yet to be given a real register.
func (r Reg) IsVirtual() bool { return r >= FirstVirtual }

// IsFloat reports whether r is an SSE register.
func (r Reg) IsFloat() bool { return X0 <= r && r <= X15 || r.IsVirtual() && r&1 != 0 }

func (r Reg) number() byte { return byte(r-AX) & 15 }

// A Mode says what an operand is.
type Mode uint8

// The modes of an operand.
const (
	None      Mode = iota
	Register       // Reg
	Immediate      // the address of Sym, plus Off
	Memory         // what lies at that sum, plus Reg, plus Index × Scale
)

// An Operand is what an instruction reads or writes. Absent parts are zero.
type Operand struct {
	Mode       Mode
	Reg, Index Reg
	Scale      uint8
	Off        int64
	Sym        *Symbol
}

// R returns a register as an operand.
func R(r Reg) Operand { return Operand{Mode: Register, Reg: r} }

// Imm returns a number as an operand.
func Imm(n int64) Operand { return Operand{Mode: Immediate, Off: n} }

// Addr returns the address of s as an operand.
func Addr(s *Symbol) Operand { return Operand{Mode: Immediate, Sym: s} }

// At returns the memory at an offset into s as an operand.
func At(s *Symbol, off int64) Operand { return Operand{Mode: Memory, Sym: s, Off: off} }

// IsNumber reports whether o is an immediate that is not an address.
func (o Operand) IsNumber() bool { return o.Mode == Immediate && o.Sym == nil }

// IsDirect reports whether o is a fixed place in a symbol.
func (o Operand) IsDirect() bool {
	return o.Mode == Memory && o.Sym != nil && o.Reg == NoReg && o.Index == NoReg
}

// Mentions reports whether o is r, or has r in its address.
func (o Operand) Mentions(r Reg) bool { return o.Reg == r || o.Index == r }

// A Cond is a condition on the flags, numbered as the processor does.
type Cond uint8

// The conditions. Below and Above are unsigned.
const (
	Overflow Cond = iota
	NoOverflow
	Below
	AboveOrEqual
	Equal
	NotEqual
	BelowOrEqual
	Above
	Sign
	NoSign
	Parity
	NoParity
	Less
	GreaterOrEqual
	LessOrEqual
	Greater
)

// Not returns the opposite condition.
func (c Cond) Not() Cond { return c ^ 1 }

// An Inst is one instruction. Until the program is laid out, an immediate may
// stand where the processor wants a constant in memory.
type Inst struct {
	Op        Op
	Size      uint8 // of Dst, in bytes
	SrcSize   uint8
	Cond      Cond // of SET and CMOV
	Alt       bool // take the other encoding, where there are two
	Loose     bool // of a MOV: it does not matter whether it clears the upper half
	Immediate int32
	Dst, Src  Operand
	Fixed     *Fixed // of CALLC and FIXED
	Pos       *Pos
}

// Fixed says what an instruction does that only a target, or the processor, defines.
type Fixed struct {
	Code          string // of FIXED
	Reads, Writes []Reg
	Memory        bool // of FIXED: it may read and write whatever a pointer leads to
	Stack         int  // of CALLC: the bytes above the stack pointer that are the callee's
}

// Raw returns the instruction of some machine code.
func Raw(code string, reads, writes []Reg) Inst {
	return Inst{Op: FIXED, Fixed: &Fixed{Code: code, Reads: reads, Writes: writes}}
}

// New returns an instruction whose operands are of one size.
func New(op Op, size uint8, dst, src Operand) Inst {
	return Inst{Op: op, Size: size, SrcSize: size, Dst: dst, Src: src}
}

// Move returns the instruction that loads, stores or copies a register of
// either kind.
func Move(size uint8, dst, src Operand) Inst {
	isFloat := func(o Operand) bool { return o.Mode == Register && o.Reg.IsFloat() }
	switch {
	case isFloat(dst) && isFloat(src):
		return New(FMOV, 16, dst, src)
	case dst.Mode == Register && src.Mode == Register && isFloat(dst) != isFloat(src):
		return New(MOVD, size, dst, src)
	case isFloat(dst) || isFloat(src):
		return New(FMOV, size, dst, src)
	}
	return New(MOV, size, dst, src)
}

// Become replaces in, and keeps its place in the source.
func (in *Inst) Become(other Inst) {
	other.Pos = in.Pos
	*in = other
}

// Delete turns in into a NOP, for Sweep to drop.
func (in *Inst) Delete() { *in = Inst{} }

// Same reports whether two instructions do the same, wherever they came from.
func (in Inst) Same(other Inst) bool {
	in.Pos = other.Pos
	return in == other
}

// Operands returns Dst and Src.
func (in *Inst) Operands() [2]*Operand { return [2]*Operand{&in.Dst, &in.Src} }

// SizeOf returns the size of one of the Operands.
func (in *Inst) SizeOf(o *Operand) uint8 {
	if o == &in.Dst {
		return in.Size
	}
	return in.SrcSize
}

// IsCall reports whether in calls a function of the program.
func (in *Inst) IsCall() bool { return in.Op == CALL }

// Callee returns the function that in calls by name, or nil.
func (in *Inst) Callee() *Symbol {
	if in.IsCall() && in.Src.Mode == Immediate {
		return in.Src.Sym
	}
	return nil
}

// Signed returns the low size bytes of n as a signed number.
func Signed(n int64, size uint8) int64 {
	spare := 64 - 8*min(size, 8)
	return n << spare >> spare
}

// Unsigned returns the low size bytes of n.
func Unsigned(n int64, size uint8) int64 {
	spare := 64 - 8*min(size, 8)
	return int64(uint64(n) << spare >> spare)
}

// Fits reports whether n can be written as a signed number of size bytes.
func Fits(n int64, size uint8) bool { return Signed(n, size) == n }

// IsCopy reports whether in copies all of a register to another of its kind.
func (in *Inst) IsCopy() bool {
	return in.Dst.Mode == Register && in.Src.Mode == Register && (in.Op == FMOV || in.Op == MOV && (in.Size == 8 || in.Loose))
}

// IsIdle reports whether in does nothing, so that it needs no code.
func (in *Inst) IsIdle() bool { return in.Op == NOP || in.IsCopy() && in.Dst.Reg == in.Src.Reg }
