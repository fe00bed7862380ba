package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// tiny is the weight up to which a body is smaller than the calls to it.
const tiny = 3

// weight returns about how many instructions a function comes to.
func weight(f *asm.Symbol) (n int) {
	for _, b := range f.Blocks {
		if b.Taken != nil {
			n++
		}
		for i := range b.Insts {
			if !b.Insts[i].IsCopy() {
				n++
			}
		}
	}
	return n
}

func countCalls(p *asm.Program) map[*asm.Symbol]int {
	count := map[*asm.Symbol]int{}
	for in := range p.Insts {
		count[in.Callee()]++
	}
	return count
}

// Candidates returns the functions that look worth inlining at all their calls,
// and all for which that is in doubt, the most doubtful first.
func Candidates(p *asm.Program) (likely, doubtful []string) {
	// Once packed, a call and its arguments cost as much as four repeated instructions.
	count := countCalls(p)
	// A body shrinks where it is given an address.
	addresses := map[*asm.Symbol]int{}
	for _, f := range p.Funcs {
		given := 0
		for in := range f.Insts {
			if in.IsCall() {
				addresses[in.Callee()], given = addresses[in.Callee()]+given, 0
			} else if in.Op == asm.MOV && in.Src.Sym != nil && in.Src.Mode == asm.Immediate && in.Dst.Mode == asm.Register && !in.Dst.Reg.IsVirtual() {
				given++
			}
		}
	}
	loss := func(f *asm.Symbol) int { return (count[f]-1)*weight(f) - 4*count[f] - 6*addresses[f] - 2 }
	funcs := slices.DeleteFunc(slices.Clone(p.Funcs), func(f *asm.Symbol) bool { return count[f] < 2 || !canInline(f) || loss(f) > 100 })
	slices.SortStableFunc(funcs, func(f, g *asm.Symbol) int { return max(loss(f), -loss(f)) - max(loss(g), -loss(g)) })
	for _, f := range funcs {
		if doubtful = append(doubtful, f.Name); loss(f) <= 0 {
			likely = append(likely, f.Name)
		}
	}
	return likely, doubtful
}

// inline puts a function's body in place of the call, if there is only one, or
// if the body is tiny.
func inline(p *asm.Program, o *Options) {
	calls, count := p.Calls(), countCalls(p)
	order, outgoing := callersFirst(p, calls), &asm.Symbol{Name: "outgoing", Kind: asm.Outgoing}
	if i := slices.IndexFunc(p.Data, func(s *asm.Symbol) bool { return s.Kind == asm.Outgoing }); i >= 0 {
		outgoing = p.Data[i]
	}
	for _, f := range slices.Backward(order) {
		wanted := func(in asm.Inst) bool {
			callee := in.Callee()
			if callee == nil || calls.IsRecursive(callee) && count[callee] > 1 || callee == f || !canInline(callee) {
				return false
			}
			if count[callee] == 1 && !slices.Contains(calls.Pointed, callee) {
				return true
			}
			return !calls.IsRecursive(callee) && (weight(callee) <= tiny || slices.Contains(o.Inlined, callee.Name))
		}
		for i := 0; i < len(f.Blocks); i++ {
			if at := slices.IndexFunc(f.Blocks[i].Insts, wanted); at >= 0 {
				i += splice(f, i, at, outgoing)
			}
		}
	}
}

// canInline reports whether f need not be a function, with a frame, of its own.
func canInline(f *asm.Symbol) bool {
	if f.Name == allocator {
		return false // preset must know it when it sees it
	}
	for in := range f.Insts {
		for _, o := range in.Operands() {
			if o.Sym != nil && o.Sym.Kind == asm.Arguments && f.Outgoing > 0 {
				return false
			}
		}
	}
	return true
}

// splice inlines the call at an index in one of f's blocks, and returns how many blocks its body has.
func splice(f *asm.Symbol, block, at int, outgoing *asm.Symbol) int {
	b := f.Blocks[block]
	callee := b.Insts[at].Callee()
	body, rest := asm.CopyBlocks(callee.Blocks), *b
	rest.Insts = slices.Clone(b.Insts[at+1:])
	*b = asm.Block{Insts: b.Insts[:at], Next: body[0], Pos: b.Insts[at].Pos}
	shift := unused(f) - asm.FirstVirtual
	for _, b := range body {
		if b.Returns() {
			b.Next = &rest
		}
		for i := range b.Insts {
			for r := range b.Insts[i].Regs {
				if r.IsVirtual() {
					*r += shift
				}
			}
			for _, o := range b.Insts[i].Operands() {
				if o.Sym != nil && o.Sym.Kind == asm.Arguments {
					o.Sym = outgoing
				}
			}
		}
	}
	f.Outgoing = max(f.Outgoing, callee.Outgoing)
	f.Blocks = slices.Insert(f.Blocks, block+1, append(body, &rest)...)
	return len(body)
}
