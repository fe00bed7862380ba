package layout

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// Lower makes every instruction one that the processor has: it builds stack
// frames, and moves to memory the constants that cannot be immediates.
func Lower(p *asm.Program) {
	calls := p.Calls()
	withC := functionsWith(p, func(in *asm.Inst) bool { return in.Op == asm.CALLC })
	withArguments, withOutgoing := functionsWith(p, names(asm.Arguments)), functionsWith(p, names(asm.Outgoing))
	for _, f := range p.Funcs {
		if !slices.Contains(withOutgoing, f) && !slices.ContainsFunc(calls.Callees[f], func(g *asm.Symbol) bool { return slices.Contains(withArguments, g) }) {
			f.Outgoing = 0
		}
		for in := range f.Insts {
			if in.Op == asm.CALLC {
				f.Outgoing = max(f.Outgoing, in.Fixed.Stack)
			}
		}
		aligned := slices.ContainsFunc(withC, func(g *asm.Symbol) bool { return g == f || calls.Reaches[f][g] })
		buildFrame(f, aligned, f == p.Entry)
	}
	poolConstants(p)
	p.Sweep()
}

func functionsWith(p *asm.Program, wanted func(*asm.Inst) bool) (found []*asm.Symbol) {
	for _, f := range p.Funcs {
		if slices.ContainsFunc(slices.Collect(f.Insts), wanted) {
			found = append(found, f)
		}
	}
	return found
}

func names(kind asm.Kind) func(*asm.Inst) bool {
	return func(in *asm.Inst) bool {
		return in.Dst.Sym != nil && in.Dst.Sym.Kind == kind || in.Src.Sym != nil && in.Src.Sym.Kind == kind
	}
}

// buildFrame places a function's variables above its callees' arguments. On
// the way to C the stack stays aligned to 16 bytes, as the entry finds it.
func buildFrame(f *asm.Symbol, aligned, isEntry bool) {
	const returnAddress = 8
	size, offsets := f.Outgoing, map[*asm.Symbol]int{}
	for in := range f.Insts {
		for _, o := range in.Operands() {
			if _, placed := offsets[o.Sym]; !placed && o.Sym != nil && o.Sym.Kind == asm.Local {
				offsets[o.Sym], size = size, size+o.Sym.Size
			}
		}
	}
	switch {
	case aligned && isEntry:
		size = roundUp(size, 16)
	case aligned:
		size = roundUp(size+returnAddress, 16) - returnAddress
	default:
		size = roundUp(size, 8)
	}
	for in := range f.Insts {
		for _, o := range in.Operands() {
			if o.Sym == nil || !o.Sym.OnStack() {
				continue
			}
			if o.Off += int64(offsets[o.Sym]); o.Sym.Kind == asm.Arguments {
				o.Off += int64(size + returnAddress)
			}
			o.Reg, o.Index, o.Scale, o.Sym = asm.SP, max(o.Index, o.Reg), max(o.Scale, 1), nil
		}
	}
	if size == 0 {
		return
	}
	adjust := func(op asm.Op, pos *asm.Pos) asm.Inst {
		in := asm.New(op, 8, asm.R(asm.SP), asm.Imm(int64(size)))
		in.Pos = pos
		return in
	}
	for _, b := range f.Blocks {
		if b.Returns() {
			b.Insts = append(b.Insts, adjust(asm.ADD, b.Pos))
		}
	}
	first := f.Blocks[0]
	f.Blocks = slices.Insert(f.Blocks, 0, &asm.Block{Insts: []asm.Inst{adjust(asm.SUB, first.Pos)}, Next: first})
}

// poolConstants gives each such constant one place in memory.
func poolConstants(p *asm.Program) {
	pool := map[string]*asm.Symbol{}
	for in := range p.Insts {
		if !needsPool(in) {
			continue
		}
		bits := binary.LittleEndian.AppendUint64(nil, uint64(in.Src.Off))[:in.SrcSize]
		name := fmt.Sprintf("constant %#x/%d", asm.Unsigned(in.Src.Off, in.SrcSize), in.SrcSize)
		if pool[name] == nil {
			pool[name] = &asm.Symbol{Name: name, Kind: asm.Constant, Size: len(bits), Bytes: bits}
		}
		in.Src = asm.At(pool[name], 0)
	}
}

func needsPool(in *asm.Inst) bool {
	switch {
	case !in.Src.IsNumber(), in.Op == asm.MOV, in.Op == asm.FMOV && in.Src.Off == 0:
		return false
	case in.ReadsFloat(), in.Op == asm.CMOV, in.Op == asm.IMUL:
		return true
	}
	return in.Size == 8 && !asm.Fits(in.Src.Off, 4)
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
