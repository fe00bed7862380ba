package rewrite

import (
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A web is all the writes and reads of a register that must agree on it.
type web struct {
	parent   *web
	reg      asm.Reg
	passed   bool // to or from a call
	required bool // by an instruction
	named    bool
}

func (w *web) root() *web {
	for w.parent != nil {
		if w.parent.parent != nil {
			w.parent = w.parent.parent
		}
		w = w.parent
	}
	return w
}

func (w *web) join(other *web) {
	if a, b := w.root(), other.root(); a != b {
		b.parent, a.passed, a.required = a, a.passed || b.passed, a.required || b.required
	}
}

// A mention is a place where an instruction names a register.
type mention struct {
	reg *asm.Reg
	web *web
}

// A weave is the webs of a whole program.
type weave struct {
	*liveness
	mentions            map[*asm.Symbol][]mention
	paramsOf, resultsOf map[*asm.Symbol]*[asm.Flags]*web
}

func weaveWebs(p *asm.Program, live *liveness) *weave {
	w := &weave{live, map[*asm.Symbol][]mention{}, map[*asm.Symbol]*[asm.Flags]*web{}, map[*asm.Symbol]*[asm.Flags]*web{}}
	passed := func(d demand) (webs *[asm.Flags]*web) {
		webs = new([asm.Flags]*web)
		for r := range webs {
			if d[r] > 0 {
				webs[r] = &web{reg: asm.Reg(r), passed: true}
			}
		}
		return webs
	}
	for _, f := range p.Funcs {
		w.paramsOf[f], w.resultsOf[f] = passed(live.params[f]), passed(live.results[f])
	}
	for _, f := range p.Funcs {
		w.function(f)
	}
	return w
}

// held gives the web that each register belongs to at some point.
type held []*web

func (h held) of(r asm.Reg) *web {
	if h[r] == nil {
		h[r] = &web{reg: r}
	}
	return h[r]
}

func (h held) join(webs []*web) {
	for r, w := range webs {
		if w != nil {
			w.join(h.of(asm.Reg(r)))
		}
	}
}

func (w *weave) function(f *asm.Symbol) {
	now := make(held, len(w.before[f.Blocks[0]]))
	entering := map[*asm.Block][]*web{}
	for _, b := range f.Blocks {
		for r, n := range w.before[b] {
			if n > 0 && asm.Reg(r) != asm.Flags {
				entering[b] = append(entering[b], &web{reg: asm.Reg(r)})
			}
		}
	}
	type edge struct{ from, to *web }
	var edges []edge
	for i, b := range f.Blocks {
		clear(now)
		for _, web := range entering[b] {
			now[web.reg] = web
		}
		if i == 0 {
			now.join(w.paramsOf[f][:])
		}
		for i := range b.Insts {
			w.inst(f, &b.Insts[i], now)
		}
		if b.Returns() {
			now.join(w.resultsOf[f][:])
		}
		for next := range b.Successors {
			for _, web := range entering[next] {
				edges = append(edges, edge{now.of(web.reg), web})
			}
		}
	}
	for _, e := range edges {
		e.from.join(e.to)
	}
}

func (w *weave) inst(f *asm.Symbol, in *asm.Inst, now held) {
	for r, role := range in.Regs {
		if role&asm.Read != 0 {
			w.mentions[f] = append(w.mentions[f], mention{r, now.of(*r)})
		}
		if isPinned(in, r) {
			now.of(*r).root().required = true
		}
	}
	reads, writes := in.Implicit()
	for _, r := range reads {
		now.of(r).root().required = true
	}
	for _, r := range writes {
		now[r] = &web{reg: r, required: true}
	}
	if in.IsCall() {
		for _, callee := range w.calls.Targets(in) {
			now.join(w.paramsOf[callee][:])
		}
		clear(now[:asm.Flags])
		for _, callee := range w.calls.Targets(in) {
			now.join(w.resultsOf[callee][:])
		}
	}
	if r := &in.Dst.Reg; in.Dst.Mode == asm.Register && in.RoleOf(&in.Dst) == asm.Write {
		now[*r] = nil
		w.mentions[f] = append(w.mentions[f], mention{r, now.of(*r)})
	}
}

// A namer deals out virtual registers.
type namer struct{ ints, floats asm.Reg }

func (n *namer) name(w *web, keep bool) asm.Reg {
	switch {
	case w.named || keep:
	case w.reg.IsFloat():
		w.reg, n.floats = asm.FirstVirtual+2*n.floats+1, n.floats+1
	default:
		w.reg, n.ints = asm.FirstVirtual+2*n.ints, n.ints+1
	}
	w.named = true
	return w.reg
}

// dropDead deletes the instructions whose results nothing reads.
func dropDead(p *asm.Program) *liveness {
	p.Sweep()
	live := analyze(p)
	for _, f := range p.Funcs {
		for in, after := range live.backward(f) {
			if isDead(in, after) || in.IsIdle() {
				in.Delete()
			}
		}
	}
	return live
}

// tidy drops dead code, and gives each web a register of its own.
func tidy(p *asm.Program) {
	w := weaveWebs(p, dropDead(p))
	for _, f := range p.Funcs {
		var n namer
		for _, m := range w.mentions[f] {
			root := m.web.root()
			*m.reg = n.name(root, root.passed || root.required)
		}
	}
	p.Sweep()
	markEscapes(p)
}

// unbind is the last tidy. It numbers registers across the whole program, and
// makes arguments and results virtual too, so each function may have its own.
func unbind(p *asm.Program) {
	tidy(p)
	w := weaveWebs(p, dropDead(p))
	var n namer
	names := func(webs *[asm.Flags]*web) (regs []asm.Reg) {
		for _, web := range webs {
			if web != nil {
				regs = append(regs, n.name(web.root(), web.root().required))
			}
		}
		return regs
	}
	for _, f := range p.Funcs {
		f.Params, f.Results = names(w.paramsOf[f]), names(w.resultsOf[f])
		for _, m := range w.mentions[f] {
			*m.reg = n.name(m.web.root(), m.web.root().required)
		}
	}
}
