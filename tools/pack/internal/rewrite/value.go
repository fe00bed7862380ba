package rewrite

import (
	"math/bits"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A formula says how a value is computed from others. A constant has the
// operation MOV, and a value of which nothing is known has NOP.
type formula struct {
	op            asm.Op
	size, srcSize uint8
	cond          asm.Cond
	constant      int32
	a, b, flags   *value
	sym           *asm.Symbol
	off           int64
}

// A value is what a register or a piece of memory holds at some point. Equal
// formulas give the same value.
type value struct {
	formula
	bits    int       // above these it is zero
	holders []asm.Reg // have held it, somewhere
}

func unknown(bits int) *value { return &value{bits: bits} }

func (v *value) isConstant() bool { return v != nil && v.op == asm.MOV }
func (v *value) isNumber() bool   { return v.isConstant() && v.sym == nil }

// immediate returns a constant as an operand of a size.
func (v *value) immediate(size uint8) asm.Operand {
	return asm.Operand{Mode: asm.Immediate, Sym: v.sym, Off: asm.Signed(v.off, size)}
}

type values map[formula]*value

func (all values) of(f formula) *value {
	v := all[f]
	if v == nil {
		v = &value{formula: f, bits: f.widest()}
		all[f] = v
	}
	return v
}

func (all values) constant(sym *asm.Symbol, off int64) *value {
	return all.of(formula{op: asm.MOV, sym: sym, off: off})
}

// widest returns how many low bits of a result may be set.
func (f *formula) widest() int {
	whole := 64 // what is above a byte or a word, or a float, is left as it was
	if f.size == 4 && (f.op < asm.FMOV || f.op == asm.FTOI) {
		whole = 32
	}
	switch {
	case f.op == asm.MOV && f.sym == nil:
		return bits.Len64(uint64(f.off))
	case f.op == asm.MOV && !f.sym.OnStack():
		return 31
	case f.op == asm.MOV, f.size < 4:
		return 64
	case f.op == asm.MOVZX:
		return min(f.b.bits, 8*int(f.srcSize))
	case f.op == asm.AND:
		return min(whole, f.a.bits, f.b.bits)
	case f.op == asm.OR, f.op == asm.XOR, f.op == asm.CMOV:
		return min(whole, max(f.a.bits, f.b.bits))
	case f.op == asm.ADD:
		return min(whole, max(f.a.bits, f.b.bits)+1)
	case f.op == asm.IMUL3 && f.constant >= 0:
		return min(whole, f.b.bits+bits.Len32(uint32(f.constant)))
	case f.op == asm.SHR && f.b.isNumber(), f.op == asm.SAR && f.b.isNumber() && f.a.bits < whole:
		return max(min(whole, f.a.bits)-int(f.b.off), 0)
	case f.op == asm.SHL && f.b.isNumber():
		return min(whole, f.a.bits+int(f.b.off))
	}
	return whole
}

// A place is a piece of memory: an operand, with values for its registers.
type place struct {
	sym         *asm.Symbol
	base, index *value
	scale, size uint8
	off         int64
}

func (p place) isDirect() bool { return p.sym != nil && p.base == nil && p.index == nil }

func (p place) sameOrigin(q place) bool {
	return p.sym == q.sym && p.base == q.base && p.index == q.index && p.scale == q.scale
}

func (p place) mayOverlap(q place) bool {
	switch {
	case p.sameOrigin(q):
		return p.off < q.off+int64(q.size) && q.off < p.off+int64(p.size)
	case p.sym != nil && q.sym != nil:
		return p.sym == q.sym
	}
	return (p.sym == nil || p.sym.Escapes) && (q.sym == nil || q.sym.Escapes)
}

// A content says that a place holds the low bytes of a value.
type content struct {
	place
	value *value
}

// An outcome says that a condition holds of some flags.
type outcome struct {
	flags *value
	cond  asm.Cond
}

// A state is all that is known at a point in a function.
type state struct {
	regs     []*value
	memory   []content
	outcomes []outcome
}

func (s *state) clone() *state {
	return &state{slices.Clone(s.regs), slices.Clone(s.memory), slices.Clone(s.outcomes)}
}

// meet returns what is known on both of two ways to a point. It may change s.
func (s *state) meet(other *state) *state {
	if s == nil {
		return other.clone()
	}
	for r, v := range other.regs {
		if s.regs[r] != v {
			s.regs[r] = nil
		}
	}
	s.memory = slices.DeleteFunc(s.memory, func(c content) bool { return !slices.Contains(other.memory, c) })
	s.outcomes = slices.DeleteFunc(s.outcomes, func(o outcome) bool { return !slices.Contains(other.outcomes, o) })
	return s
}

func (s *state) forget(written *region) {
	s.memory = slices.DeleteFunc(s.memory, func(c content) bool { return written.has(c.sym) })
}

func (s *state) get(r asm.Reg) *value {
	if r != asm.NoReg && s.regs[r] == nil {
		s.set(r, unknown(64))
	}
	return s.regs[r]
}

func (s *state) set(r asm.Reg, v *value) {
	if s.regs[r] = v; r.IsVirtual() && !v.isConstant() && !slices.Contains(v.holders, r) {
		v.holders = append(v.holders, r)
	}
}

// holder returns the first virtual register of a kind to hold v, or NoReg.
func (s *state) holder(v *value, float bool) asm.Reg {
	for _, r := range v.holders {
		if int(r) < len(s.regs) && s.regs[r] == v && r.IsFloat() == float {
			return r
		}
	}
	return asm.NoReg
}

func (s *state) placeOf(o *asm.Operand, size uint8) place {
	return place{o.Sym, s.get(o.Reg), s.get(o.Index), o.Scale, size, o.Off}
}

func (s *state) store(p place, v *value) {
	s.memory = append(slices.DeleteFunc(s.memory, func(c content) bool { return c.mayOverlap(p) }), content{p, v})
}

// decide reports whether a condition holds of the flags, if that is known.
func (s *state) decide(cond asm.Cond) (holds, known bool) {
	flags := s.get(asm.Flags)
	for _, o := range s.outcomes {
		if o.flags == flags && (o.cond == cond || o.cond == cond.Not()) {
			return o.cond == cond, true
		}
	}
	return compare(&flags.formula, cond)
}
