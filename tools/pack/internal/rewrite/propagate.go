package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A propagator walks the program forwards, callers first, with what is known
// of each register and piece of memory.
type propagator struct {
	*survey
	live      *liveness
	values    values
	narrowing bool
	written   *region                // by anything
	entries   map[*asm.Symbol]*state // the constants that all calls so far agree on

	*state
	spare     asm.Reg // and the next, for floats
	out       []asm.Inst
	flagsLive bool // after the instruction in hand
}

// propagate replaces what is computed by what is already known: a constant, or
// a register that holds it. It decides branches and the targets of calls.
func propagate(p *asm.Program, o *Options) {
	live := analyze(p)
	w := &propagator{survey: surveyEffects(p, live.calls), live: live, entries: map[*asm.Symbol]*state{}, values: values{}, narrowing: o.finishing && o.Runs("narrow")}
	w.written = &w.of[p.Entry].writes
	for _, f := range callersFirst(p, live.calls) {
		w.function(f)
	}
}

func callersFirst(p *asm.Program, calls *asm.CallGraph) (order []*asm.Symbol) {
	seen := map[*asm.Symbol]bool{}
	var visit func(*asm.Symbol)
	visit = func(f *asm.Symbol) {
		if !seen[f] {
			seen[f] = true
			for _, callee := range calls.Callees[f] {
				visit(callee)
			}
			order = append(order, f)
		}
	}
	visit(p.Entry)
	slices.Reverse(order)
	return order
}

func (w *propagator) function(f *asm.Symbol) {
	w.spare = unused(f)
	first := &state{regs: make([]*value, w.spare+2)}
	if entry := w.entries[f]; entry != nil && !w.calls.IsRecursive(f) {
		copy(first.regs, entry.regs)
		first.memory = entry.memory
	}
	flagsLive := map[*asm.Inst]bool{}
	for in, after := range w.live.backward(f) {
		if after[asm.Flags] > 0 {
			flagsLive[in] = true
		}
	}
	preds, entering, done := predecessors(f), map[*asm.Block]*state{f.Blocks[0]: first}, map[*asm.Block]bool{}
	var shortcuts []shortcut
	for _, b := range slices.Backward(postorder(f)) {
		latches := slices.DeleteFunc(slices.Clone(preds[b]), func(pred *asm.Block) bool { return done[pred] })
		done[b] = true
		switch w.state = entering[b]; {
		case w.state == nil && (len(latches) == 0 || !loopOf(b, latches, preds)[f.Blocks[0]]):
			continue // no way leads here
		case w.state == nil:
			w.state = &state{regs: make([]*value, w.spare+2)}
		case len(latches) > 0:
			w.enterLoop(f, b, loopOf(b, latches, preds))
		}
		w.out = make([]asm.Inst, 0, len(b.Insts))
		for i := range b.Insts {
			w.flagsLive = flagsLive[&b.Insts[i]]
			w.rewrite(b.Insts[i])
		}
		w.selectFloat(b)
		b.Insts = w.out
		shortcuts = append(shortcuts, w.leave(b, entering)...)
		delete(entering, b)
	}
	for _, s := range shortcuts {
		s.take(f)
	}
}

// loopOf returns the blocks that lead to a latch without passing the head.
func loopOf(head *asm.Block, latches []*asm.Block, preds map[*asm.Block][]*asm.Block) map[*asm.Block]bool {
	loop := map[*asm.Block]bool{head: true}
	for todo := slices.Clone(latches); len(todo) > 0; todo = todo[1:] {
		if b := todo[0]; !loop[b] {
			loop[b], todo = true, append(todo, preds[b]...)
		}
	}
	return loop
}

// enterLoop forgets all that a turn of the loop may change.
func (w *propagator) enterLoop(f *asm.Symbol, head *asm.Block, loop map[*asm.Block]bool) {
	if head != f.Blocks[0] && loop[f.Blocks[0]] { // it has a second way in
		w.state = &state{regs: make([]*value, len(w.regs))}
		return
	}
	var e effects
	var writes []*asm.Inst
	for _, b := range f.Blocks {
		for i := 0; loop[b] && i < len(b.Insts); i++ {
			in := &b.Insts[i]
			if w.add(&e, in); in.Dst.Mode == asm.Register && in.RoleOf(&in.Dst)&asm.Write != 0 {
				writes = append(writes, in)
			}
			if in.IsCopy() {
				w.get(in.Src.Reg)
			}
		}
	}
	clear(w.regs[:asm.FirstVirtual])
	// A register stays as it is if it is only ever given what it holds already.
	restores := func(in *asm.Inst) bool {
		if in.IsCopy() {
			return w.regs[in.Src.Reg] == w.regs[in.Dst.Reg]
		}
		return (in.Op == asm.MOV || in.Op == asm.FMOV) && in.Src.Mode == asm.Immediate && w.read(in, &in.Src) == w.regs[in.Dst.Reg]
	}
	for changed := true; changed; {
		changed = false
		for _, in := range writes {
			if w.regs[in.Dst.Reg] != nil && !restores(in) {
				w.regs[in.Dst.Reg], changed = nil, true
			}
		}
	}
	w.forget(&e.writes)
}

// A shortcut leads from one block past a test whose outcome is known there.
type shortcut struct{ from, test, to *asm.Block }

func (s shortcut) take(f *asm.Symbol) {
	bypass := &asm.Block{Insts: slices.Clone(s.test.Insts), Next: s.to, Pos: s.test.Pos}
	if s.from.Next == s.test {
		s.from.Next = bypass
	} else if s.from.Taken == s.test {
		s.from.Taken = bypass
	}
	f.Blocks = slices.Insert(f.Blocks, slices.Index(f.Blocks, s.from)+1, bypass)
}

// leave decides b's branch if it can, and hands the state on.
func (w *propagator) leave(b *asm.Block, entering map[*asm.Block]*state) (shortcuts []shortcut) {
	if b.Taken != nil {
		if holds, known := w.decide(b.Cond); known && holds {
			b.Taken, b.Next = nil, b.Taken
		} else if known || b.Taken == b.Next {
			b.Taken = nil
		}
	}
	w.regs[w.spare], w.regs[w.spare+1] = nil, nil
	earlier := w.outcomes
	for next := range b.Successors {
		if cond := b.Cond; b.Taken != nil {
			if next == b.Next {
				cond = cond.Not()
			}
			w.outcomes = append(slices.Clip(earlier), outcome{w.get(asm.Flags), cond})
		}
		entering[next] = entering[next].meet(w.state)
		if to := w.foresee(next); to != nil && next != b {
			shortcuts = append(shortcuts, shortcut{b, next, to})
		}
	}
	return shortcuts
}

// foresee returns where a block that only copies and compares would go from here.
func (w *propagator) foresee(b *asm.Block) *asm.Block {
	const longest = 4
	if b.Taken == nil || len(b.Insts) > longest || slices.ContainsFunc(b.Insts, func(in asm.Inst) bool {
		return !in.IsCopy() && in.Op != asm.CMP && in.Op != asm.TEST && in.Op != asm.FCMP && (in.Op != asm.XOR || in.Dst.Mode != asm.Register)
	}) {
		return nil
	}
	here := w.state
	defer func() { w.state = here }()
	w.state = here.clone()
	for i := range b.Insts {
		w.execute(&b.Insts[i])
	}
	switch holds, known := w.decide(b.Cond); {
	case !known:
		return nil
	case holds:
		return b.Taken
	}
	return b.Next
}
