package asm

import "slices"

// A CallGraph says which functions may call which.
type CallGraph struct {
	Pointed []*Symbol             // the functions that may be called through a pointer
	Callees map[*Symbol][]*Symbol // those that each may call itself
	Reaches map[*Symbol]map[*Symbol]bool
}

// Calls returns the program's call graph.
func (p *Program) Calls() *CallGraph {
	g := &CallGraph{Callees: map[*Symbol][]*Symbol{}, Reaches: map[*Symbol]map[*Symbol]bool{}}
	point := func(s *Symbol) {
		if s != nil && s.Kind == Function && !slices.Contains(g.Pointed, s) {
			g.Pointed = append(g.Pointed, s)
		}
	}
	for in := range p.Insts {
		if in.Callee() == nil {
			point(in.Src.Sym)
		}
	}
	for _, s := range p.Data {
		for _, pointer := range s.Pointers {
			point(pointer.To)
		}
	}
	for _, f := range p.Funcs {
		for in := range f.Insts {
			for _, callee := range g.Targets(in) {
				if !slices.Contains(g.Callees[f], callee) {
					g.Callees[f] = append(g.Callees[f], callee)
				}
			}
		}
	}
	for _, f := range p.Funcs {
		g.Reaches[f] = map[*Symbol]bool{}
		g.flood(f, g.Reaches[f])
	}
	return g
}

func (g *CallGraph) flood(f *Symbol, reached map[*Symbol]bool) {
	for _, callee := range g.Callees[f] {
		if !reached[callee] {
			reached[callee] = true
			g.flood(callee, reached)
		}
	}
}

// Targets returns the functions that an instruction may call.
func (g *CallGraph) Targets(in *Inst) []*Symbol {
	switch {
	case in.Callee() != nil:
		return []*Symbol{in.Callee()}
	case in.IsCall():
		return g.Pointed
	}
	return nil
}

// IsRecursive reports whether f may be called while it runs.
func (g *CallGraph) IsRecursive(f *Symbol) bool { return g.Reaches[f][f] }
