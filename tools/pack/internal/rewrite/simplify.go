package rewrite

import "github.com/mote4k/mote/tools/pack/internal/asm"

// emit appends an instruction to the block that is being propagated through.
func (w *propagator) emit(in asm.Inst, pos *asm.Pos) {
	in.Pos = pos
	w.execute(&in)
	w.out = append(w.out, in)
}

// rewrite emits in, or something simpler that does the same here.
func (w *propagator) rewrite(in asm.Inst) {
	for _, o := range in.Operands() {
		if o.Mode == asm.Memory {
			w.simplifyAddress(o)
		}
	}
	if in.Op == asm.SET || in.Op == asm.CMOV {
		w.pick(&in)
	}
	w.simplifySource(&in)
	if in.Op == asm.NOP {
		return
	}
	if reads, _ := in.Implicit(); in.Opaque() || reads != nil {
		w.emit(in, in.Pos)
		return
	}
	f := w.formulaOf(&in)
	switch free := in.FlagsRole()&asm.Write == 0 || !w.flagsLive; {
	case in.RoleOf(&in.Dst) == asm.Read:
		w.simplifyComparison(&in, f)
	case in.Dst.Mode == asm.Memory && (in.Op == asm.MOV || in.Op == asm.FMOV):
		if known := len(w.memory); w.load(w.placeOf(&in.Dst, in.Size)) == f.b && len(w.memory) == known {
			return
		}
	case in.Dst.Mode == asm.Register && free && w.replace(&in, f):
		return
	}
	w.emit(in, in.Pos)
}

// pick turns a SET or a CMOV into a move, if its condition is known.
func (w *propagator) pick(in *asm.Inst) {
	switch holds, known := w.decide(in.Cond); {
	case !known:
	case in.Op == asm.CMOV && holds:
		in.Become(asm.Move(in.Size, in.Dst, in.Src))
	case in.Op == asm.CMOV:
		in.Become(asm.Move(in.Size, in.Dst, in.Dst))
	case holds:
		in.Become(asm.Move(1, in.Dst, asm.Imm(1)))
	default:
		in.Become(asm.Move(1, in.Dst, asm.Imm(0)))
	}
	if in.Op == asm.MOV && in.Dst.Mode == asm.Register && in.Src.Mode != asm.Memory && in.Size < 4 {
		in.Size, in.SrcSize = 4, 4
	}
}

// simplifyAddress takes constants out of an address's registers.
func (w *propagator) simplifyAddress(o *asm.Operand) {
	if o.Scale == 1 && w.get(o.Index).isConstant() {
		o.Reg, o.Index = o.Index, o.Reg
	}
	for i, r := range [...]*asm.Reg{&o.Reg, &o.Index} {
		if *r == asm.NoReg {
			continue
		}
		v, scale := w.get(*r), max(int64(i)*int64(o.Scale), 1)
		const reach = 1 << 28 // with any symbol's address, still within a displacement
		near := func(n int64) bool { return -reach < n && n < reach && -reach < o.Off+n*scale && o.Off+n*scale < reach }
		switch {
		case v.isConstant() && near(v.off) && (v.sym == nil || o.Sym == nil && i == 0):
			if *r, o.Off = asm.NoReg, o.Off+v.off*scale; v.sym != nil {
				o.Sym = v.sym
			}
		case i == 0 && v.op == asm.ADD && v.size == 8 && v.b.isNumber() && near(v.b.off) && w.holder(v.a, false) != asm.NoReg:
			*r, o.Off = w.holder(v.a, false), o.Off+v.b.off
		case w.holder(v, false) != asm.NoReg:
			*r = w.holder(v, false)
		}
	}
	if o.Reg == asm.NoReg && o.Scale == 1 {
		o.Reg, o.Index = o.Index, asm.NoReg
	}
	if o.Index == asm.NoReg {
		o.Scale = 0
	}
}

// takes reports whether in's source could be the constant v.
func takes(in *asm.Inst, v *value) bool {
	toRegister := in.Dst.Mode == asm.Register
	switch {
	case in.IsCall():
		return v.sym != nil && v.sym.Kind == asm.Function && v.off == 0
	case v.sym != nil:
		return !v.sym.OnStack() && in.Size >= 4 && (in.Op == asm.MOV || in.Op.IsArithmetic())
	case in.Op == asm.MOV, in.Op == asm.TEST, in.Op.IsArithmetic():
		return toRegister || in.Size < 8 || asm.Fits(v.off, 4)
	case in.ReadsFloat():
		return toRegister && !in.Op.IsFloatLogic() && (in.Size <= 8 || v.off == 0)
	}
	return in.Op.IsShift() || in.Op == asm.IMUL || in.Op == asm.CMOV
}

// simplifySource reads a constant, or the first register to hold the value.
func (w *propagator) simplifySource(in *asm.Inst) {
	if in.Src.Mode == asm.None || in.Src.Mode == asm.Immediate || in.Op == asm.LEA || in.Op == asm.CALLC {
		return
	}
	v, float := w.read(in, &in.Src), in.ReadsFloat() || in.Src.Mode == asm.Register && in.Src.Reg.IsFloat()
	store := asm.New(asm.MOV, in.Size, in.Dst, in.Src)
	switch {
	case v.isNumber() && in.Op == asm.FMOV && in.Dst.Mode == asm.Memory && in.Size <= 8 && takes(&store, v):
		in.Op, in.Src = asm.MOV, v.immediate(in.Size)
	case v.isNumber() && in.Op.IsShift():
		in.Src, in.SrcSize = asm.Imm(v.off&int64(max(in.Size, 4)*8-1)), in.Size
	case v.isConstant() && takes(in, v):
		in.Src = v.immediate(in.SrcSize)
	case in.Op.IsShift():
	case w.holder(v, float) != asm.NoReg:
		in.SetOperand(&in.Src, asm.R(w.holder(v, float)))
	case in.Src.Mode == asm.Memory && (in.Op == asm.MOV || in.Op == asm.FMOV) && in.Size <= 8 && in.Size >= 4 && w.holder(v, !float) != asm.NoReg:
		in.Become(asm.Move(in.Size, in.Dst, asm.R(w.holder(v, !float))))
	}
	if in.Op == asm.IMUL && in.Src.IsNumber() && asm.Fits(in.Src.Off, 4) {
		in.Op, in.Immediate, in.Src = asm.IMUL3, int32(in.Src.Off), in.Dst
		w.simplifySource(in)
	}
}

// simplifyComparison does for a comparison's first operand as for its second.
func (w *propagator) simplifyComparison(in *asm.Inst, f formula) {
	if in.Op == asm.TEST && f.op == asm.CMP {
		in.Op, in.Src = asm.CMP, asm.Imm(0)
	}
	if in.Op == asm.CMP && in.Size == 8 && f.a.bits < 32 && f.b.bits < 32 {
		in.Size, in.SrcSize = 4, 4
	}
	spare := w.spare
	if in.Op == asm.FCMP {
		spare++
	}
	if r := w.holder(f.a, spare.IsFloat()); r != asm.NoReg {
		in.Dst = asm.R(r)
	} else if f.a.isConstant() { // load it just here, where combine will find it
		w.emit(loadConstant(spare, f.a, in.Size), in.Pos)
		in.Dst = asm.R(spare)
	}
}

func loadConstant(r asm.Reg, v *value, floatSize uint8) asm.Inst {
	switch {
	case v.sym != nil && v.sym.OnStack():
		return asm.New(asm.LEA, 8, asm.R(r), asm.At(v.sym, v.off))
	case !r.IsFloat():
		return asm.New(asm.MOV, 8, asm.R(r), v.immediate(8))
	case floatSize > 8 && v.bits > 32:
		floatSize = 8
	case floatSize > 8 && v.bits > 0:
		floatSize = 4
	}
	return asm.New(asm.FMOV, floatSize, asm.R(r), v.immediate(floatSize))
}

// replace emits something else for an instruction that sets a register, if it can.
func (w *propagator) replace(in *asm.Inst, f formula) bool {
	r, v := in.Dst.Reg, w.result(f)
	switch holder := w.holder(v, r.IsFloat()); {
	case w.regs[r] == v && r.IsVirtual() && !v.isConstant():
	case v.isConstant() && (v.sym == nil || !r.IsFloat()):
		w.emit(loadConstant(r, v, in.Size), in.Pos)
	case holder != asm.NoReg:
		w.emit(copyOf(r, holder, nil), in.Pos)
	case isIdentity(&f) && (r.IsFloat() || in.Size != 4):
	case isIdentity(&f), in.Op == asm.IMUL3 && in.Immediate == 1:
		from := in.Dst
		if in.Op == asm.IMUL3 {
			from = in.Src
		}
		w.emit(asm.Move(max(in.Size, 4), in.Dst, from), in.Pos)
	case in.Op.Commutes() && f.a.isConstant() && !f.b.isConstant() && takes(in, f.a) && in.Size >= 4:
		first := asm.Move(in.Size, in.Dst, in.Src)
		first.Pos, in.Src = in.Pos, asm.R(w.spare+r&1)
		w.set(in.Src.Reg, f.a)
		w.rewrite(first)
		w.rewrite(*in)
	case in.Op == asm.LEA && !w.flagsLive && in.Src.Sym == nil && in.Src.Index == asm.NoReg:
		w.emit(copyOf(r, in.Src.Reg, nil), in.Pos)
		in.Become(asm.New(asm.ADD, in.Size, in.Dst, asm.Imm(in.Src.Off)))
		w.rewrite(*in)
	case !w.flagsLive && w.multiply(in, v):
	case in.Op == asm.LEA && !w.flagsLive && in.Src.Sym == nil && in.Src.Scale == 1 && in.Src.Off == 0 && in.Src.Index != r && in.Src.Index != in.Src.Reg:
		w.emit(copyOf(r, in.Src.Reg, nil), in.Pos)
		in.Become(asm.New(asm.ADD, in.Size, in.Dst, asm.R(in.Src.Index)))
		w.rewrite(*in)
	case r.IsFloat() && v.op == asm.AND && v.size == 4 && v.b.isNumber() && v.a.op == asm.MOVZX && v.a.srcSize == 4 && w.holder(v.a.b, true) != asm.NoReg:
		mask := asm.R(w.spare + 1) // as for an absolute value, with no trip through an integer register
		w.emit(copyOf(r, w.holder(v.a.b, true), nil), in.Pos)
		w.emit(loadConstant(mask.Reg, v.b, 4), in.Pos)
		w.emit(asm.New(asm.FAND, 16, in.Dst, mask), in.Pos)
	case w.narrowing && in.Size == 8 && v.bits <= 32 && isLowClosed(in) && !r.IsFloat() && !in.IsCopy() && in.Op != asm.MOVSX:
		narrowTo32(in)
		w.emit(*in, in.Pos)
		w.set(r, v)
	case !w.flagsLive && v.op == asm.SUB && isRoundedDown(v.b, v.a, in.Size):
		w.emit(asm.New(asm.AND, in.Size, in.Dst, asm.Imm(1<<v.b.b.off-1)), in.Pos)
	case v.op == asm.FTOF && v.size == 4 && v.b.op == asm.FSQRT && v.b.b.op == asm.FTOF && w.holder(v.b.b.b, true) != asm.NoReg:
		w.emit(asm.New(asm.FSQRT, 4, in.Dst, asm.R(w.holder(v.b.b.b, true))), in.Pos) // which rounds the same
	default:
		return false
	}
	return true
}

// multiple returns v as a number times another value, and in how many steps.
func multiple(v *value, size uint8) (of *value, factor int64, steps int) {
	if v.size != size {
		return v, 1, 0
	}
	switch {
	case v.op == asm.SHL && v.b.isNumber() && v.b.off < 16:
		of, factor, steps = multiple(v.a, size)
		return of, factor << v.b.off, steps + 1
	case v.op == asm.IMUL3 && asm.Fits(int64(v.constant), 2):
		of, factor, steps = multiple(v.b, size)
		return of, factor * int64(v.constant), steps + 1
	case v.op == asm.ADD, v.op == asm.SUB, v.op == asm.LEA && v.a != nil && v.b != nil && v.sym == nil && v.off == 0:
		scale := max(int64(v.constant), 1)
		if v.op == asm.SUB {
			scale = -1
		}
		if v.a == v.b {
			of, factor, steps = multiple(v.a, size)
			return of, factor * (1 + scale), steps + 1
		}
		a, m, first := multiple(v.a, size)
		if b, n, second := multiple(v.b, size); a == b {
			return a, m + n*scale, first + second + 1
		}
	}
	return v, 1, 0
}

// multiply undoes the compiler's shifts and sums for a product with a constant.
func (w *propagator) multiply(in *asm.Inst, v *value) bool {
	of, factor, steps := multiple(v, in.Size)
	from := w.holder(of, false)
	if steps < 2 || steps > 3 || from == asm.NoReg || in.Size < 4 || !asm.Fits(factor, 4) {
		return false
	}
	product := asm.New(asm.IMUL3, in.Size, in.Dst, asm.R(from))
	product.Immediate = int32(factor)
	w.emit(product, in.Pos)
	return true
}

// isRoundedDown reports whether v is another value without some of its low bits.
func isRoundedDown(v, other *value, size uint8) bool {
	return v.op == asm.SHL && v.size == size && v.b.isNumber() && v.b.off < 31 &&
		(v.a.op == asm.SHR || v.a.op == asm.SAR) && v.a.size == size && v.a.b == v.b && v.a.a == other
}
