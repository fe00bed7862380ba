package asm

// Regs yields each register that in names, with what it does to it.
func (in *Inst) Regs(yield func(*Reg, Role) bool) {
	for _, o := range in.Operands() {
		role := Read
		if o.Mode == Register {
			role = in.RoleOf(o)
		}
		if o.Reg != NoReg && !yield(&o.Reg, role) || o.Index != NoReg && !yield(&o.Index, Read) {
			return
		}
	}
}

// Touches returns what in does to a register, named or not, or to the flags.
func (in *Inst) Touches(r Reg) (role Role) {
	switch {
	case r == NoReg:
		return 0
	case r == Flags:
		return in.FlagsRole()
	case in.IsCall() && !r.IsVirtual():
		return Update
	}
	for named, does := range in.Regs {
		if *named == r {
			role |= does
		}
	}
	reads, writes := in.Implicit()
	for i, implicit := range [...][]Reg{reads, writes} {
		for _, other := range implicit {
			if other == r {
				role |= Read << i
			}
		}
	}
	return role
}

// Memory returns the operand that is in memory and what in does to it, or nil.
func (in *Inst) Memory() (*Operand, Role) {
	for _, o := range in.Operands() {
		if o.Mode == Memory && in.Op != LEA {
			return o, in.RoleOf(o)
		}
	}
	return nil, 0
}

// TakesMemory reports whether memory could stand for the register in an operand.
func (in *Inst) TakesMemory(o *Operand) bool {
	if in.Dst.Mode == Memory || in.Src.Mode == Memory {
		return false
	}
	if o == &in.Src {
		return !in.Op.IsShift() && ops[in.Op].form != bit && in.Op != XCHG && !in.Op.IsFloatLogic()
	}
	switch form := ops[in.Op].form; {
	case in.Src.IsNumber() && (in.ReadsFloat() || in.Size == 8 && !Fits(in.Src.Off, 4)):
		return false
	case form == bit:
		return in.Src.Mode == Immediate
	default:
		return in.Op.IsArithmetic() || form == unary || form == shift ||
			in.Op == MOV || in.Op == FMOV || in.Op == MOVD || in.Op == TEST || in.Op == SET
	}
}

// SetOperand replaces one of in's Operands, and mends a move that then is of another kind.
func (in *Inst) SetOperand(o *Operand, with Operand) {
	*o = with
	if in.Op == MOVD || in.Op == FMOV && in.Dst.Mode == Register && in.Src.Mode == Register {
		in.Become(Move(in.Size, in.Dst, in.Src))
	}
}

// Swapped returns the condition that holds when a comparison's operands are exchanged.
func (c Cond) Swapped() (swapped Cond, ok bool) {
	for _, pair := range [...][2]Cond{{Equal, Equal}, {Below, Above}, {Less, Greater}} {
		for i, one := range pair {
			if c == one || c == one.Not() {
				return pair[1-i] ^ c ^ one, true
			}
		}
	}
	return c, false
}

// Conflicts reports whether two instructions must keep their order, were the
// flags of no account. Calls and the like pass nothing.
func Conflicts(a, b *Inst) bool {
	if a.Opaque() || b.Opaque() {
		return true
	}
	for _, pair := range [...][2]*Inst{{a, b}, {b, a}} {
		for r, role := range pair[0].Regs {
			if other := pair[1].Touches(*r); other != 0 && (role|other)&Write != 0 {
				return true
			}
		}
	}
	aReads, _ := a.Implicit()
	bReads, _ := b.Implicit()
	_, aRole := a.Memory()
	_, bRole := b.Memory()
	return aReads != nil && bReads != nil || aRole != 0 && bRole != 0 && (aRole|bRole)&Write != 0 && MayOverlap(a, b)
}

// MayOverlap reports whether the memory that two instructions name may be the
// same, provided that their registers hold the same for both.
func MayOverlap(a, b *Inst) bool {
	x, _ := a.Memory()
	y, _ := b.Memory()
	switch {
	case x.Sym == y.Sym && x.Reg == y.Reg && x.Index == y.Index && x.Scale == y.Scale:
		return x.Off < y.Off+int64(b.SizeOf(y)) && y.Off < x.Off+int64(a.SizeOf(x))
	case x.Sym != nil && y.Sym != nil:
		return x.Sym == y.Sym
	}
	return x.Sym == nil && y.Sym == nil || x.Sym != nil && x.Sym.Escapes || y.Sym != nil && y.Sym.Escapes
}
