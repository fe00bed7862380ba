package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// load returns the value at a place.
func (w *propagator) load(p place) *value {
	for _, c := range w.memory {
		switch skip := p.off - c.off; {
		case !c.sameOrigin(p) || skip < 0 || skip+int64(p.size) > int64(c.size):
		case c.value.isNumber():
			return w.values.constant(nil, asm.Unsigned(c.value.off>>(8*skip), p.size))
		case skip == 0 && (c.size == p.size || c.size <= 8):
			return c.value
		}
	}
	if p.isDirect() && (p.sym.Kind == asm.Constant || !w.written.has(p.sym)) {
		if o, ok := initial(p.sym, p.off, p.size); ok {
			return w.values.constant(o.Sym, o.Off)
		}
	}
	v := unknown(8 * int(p.size))
	w.memory = append(w.memory, content{p, v})
	return v
}

// read returns the value of an operand.
func (w *propagator) read(in *asm.Inst, o *asm.Operand) *value {
	switch size := in.SizeOf(o); {
	case in.RoleOf(o)&asm.Read == 0:
		return nil
	case o.Mode == asm.Register:
		return w.get(o.Reg)
	case o.Mode == asm.Memory:
		return w.load(w.placeOf(o, size))
	case o.Sym == nil:
		return w.values.constant(nil, asm.Unsigned(o.Off, size))
	}
	return w.values.constant(o.Sym, o.Off)
}

func (w *propagator) formulaOf(in *asm.Inst) formula {
	f := formula{op: in.Op, size: in.Size, srcSize: in.SrcSize, cond: in.Cond, constant: in.Immediate, a: w.read(in, &in.Dst), b: w.read(in, &in.Src)}
	if in.FlagsRole()&asm.Read != 0 {
		f.flags = w.get(asm.Flags)
	}
	switch {
	case in.Op == asm.LEA:
		f.a, f.b, f.constant, f.sym, f.off = w.get(in.Src.Reg), w.get(in.Src.Index), int32(in.Src.Scale), in.Src.Sym, in.Src.Off
	case in.Op == asm.TEST && f.a == f.b:
		f.op, f.b = asm.CMP, w.values.constant(nil, 0)
	case in.Op == asm.INC, in.Op == asm.DEC:
		step := int64(1 - 2*int(in.Op-asm.INC))
		f.op, f.srcSize, f.b = asm.ADD, f.size, w.values.constant(nil, asm.Unsigned(step, f.size))
	case in.Op == asm.MOV && in.Size == 4, (in.Op == asm.MOVD || in.Op == asm.FMOV) && in.Size == 4 && in.Dst.Mode == asm.Register:
		f.op = asm.MOVZX
	}
	return f
}

// result returns the value that a formula gives.
func (w *propagator) result(f formula) *value {
	if n, ok := fold(&f); ok && f.op != asm.LEA {
		return w.values.constant(nil, n)
	}
	fits := func(v *value, bits int) bool { return v.bits <= bits || f.size == 8 && bits >= 64 }
	switch {
	case f.op == asm.MOV, f.op == asm.FMOV, f.op == asm.MOVD,
		f.op == asm.MOVZX && fits(f.b, 8*int(f.srcSize)), f.op == asm.MOVSX && fits(f.b, 8*int(f.srcSize)-1):
		return f.b
	case f.op == asm.LEA && f.a == nil && f.b == nil && f.size == 8:
		return w.values.constant(f.sym, f.off)
	case f.op == asm.LEA && f.a == nil && f.b == nil && f.sym == nil:
		return w.values.constant(nil, asm.Unsigned(f.off, f.size))
	case f.op == asm.ADD && f.size == 8 && f.a.isConstant() && f.b.isNumber():
		return w.values.constant(f.a.sym, f.a.off+f.b.off)
	case f.op == asm.ADD && f.size == 8 && f.a.isConstant() && !f.b.isConstant(): // one form for each way to index an array
		f.a, f.b = f.b, f.a
	case f.op == asm.LEA && f.size == 8 && f.sym != nil && f.b == nil:
		f = formula{op: asm.ADD, size: 8, srcSize: 8, a: f.a, b: w.values.constant(f.sym, f.off)}
	case f.op == asm.AND && f.b.isNumber() && f.b.off == 0, f.op == asm.IMUL3 && f.constant == 0:
		return w.values.constant(nil, 0)
	}
	return w.values.of(f)
}

// execute notes what an instruction does.
func (w *propagator) execute(in *asm.Inst) {
	if in.Opaque() {
		w.call(in)
		return
	}
	f := w.formulaOf(in)
	_, writes := in.Implicit()
	for _, r := range writes {
		w.regs[r] = nil
	}
	if in.FlagsRole()&asm.Write != 0 {
		w.regs[asm.Flags] = nil
	}
	switch {
	case f.op == asm.CMP, f.op == asm.TEST, f.op == asm.FCMP:
		w.regs[asm.Flags] = w.values.of(f)
	case in.RoleOf(&in.Dst)&asm.Write == 0:
	case in.Dst.Mode == asm.Register:
		w.set(in.Dst.Reg, w.result(f))
	case in.Op == asm.MOV && !f.b.isNumber():
		w.store(w.placeOf(&in.Dst, in.Size), f.b)
	default:
		w.store(w.placeOf(&in.Dst, in.Size), w.result(f))
	}
}

// call tells the callees which constants they are given, and forgets what they change.
func (w *propagator) call(in *asm.Inst) {
	portable := func(v *value) bool { return v.isConstant() && (v.sym == nil || !v.sym.OnStack()) }
	given := &state{regs: slices.Clone(w.regs[:asm.Flags])}
	for r, v := range given.regs {
		if !portable(v) {
			given.regs[r] = nil
		}
	}
	for _, c := range w.memory {
		if c.isDirect() && !c.sym.OnStack() && portable(c.value) {
			given.memory = append(given.memory, c)
		}
	}
	for _, callee := range w.calls.Targets(in) {
		if callee.Name != allocator { // whose size must stay at each call, for preset
			w.entries[callee] = w.entries[callee].meet(given)
		}
	}
	var e effects
	w.add(&e, in)
	w.forget(&e.writes)
	clear(w.regs[:asm.FirstVirtual])
}
