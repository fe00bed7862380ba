// Package alloc gives each virtual register a real one. It colours one graph
// for the whole program, so each function has a calling convention of its own,
// and a value stays in its register across any call that leaves that alone.
package alloc

import (
	"cmp"
	"errors"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// The real registers, those that need no prefix first. BP is the base of data.
var (
	integers = []asm.Reg{asm.AX, asm.CX, asm.DX, asm.BX, asm.SI, asm.DI, asm.R8, asm.R9, asm.R10, asm.R11, asm.R12, asm.R13, asm.R14, asm.R15}
	floats   = func() (all []asm.Reg) {
		for r := asm.X0; r <= asm.X15; r++ {
			all = append(all, r)
		}
		return all
	}()
)

// Choices returns the real registers that r could have.
func Choices(r asm.Reg) []asm.Reg {
	if r.IsFloat() {
		return floats
	}
	return integers
}

// Allocate sets p.Real. Values for which there is no room go to memory.
func Allocate(p *asm.Program) error {
	stays := map[asm.Reg]bool{} // cannot go to memory
	for _, f := range p.Funcs {
		for _, r := range slices.Concat(f.Params, f.Results) {
			stays[r] = true
		}
	}
	coalesce(p, NewGraph(p), stays)
	for {
		g := NewGraph(p)
		spilled := slices.Collect(g.clobbered.all)
		if len(spilled) == 0 {
			spilled = colour(p, g, stays)
		}
		if len(spilled) == 0 {
			return nil
		}
		if slices.ContainsFunc(spilled, func(r asm.Reg) bool { return stays[r] || !r.IsVirtual() }) {
			return errors.New("the linker ran out of registers: use --plain")
		}
		spill(p, g, spilled, stays)
	}
}

// coalesce merges the two sides of each copy within a function, where it can.
func coalesce(p *asm.Program, g *Graph, stays map[asm.Reg]bool) {
	merged := map[asm.Reg]asm.Reg{}
	find := func(r asm.Reg) asm.Reg {
		for merged[r] != asm.NoReg {
			r = merged[r]
		}
		return r
	}
	for in := range p.Insts {
		a, b := find(in.Dst.Reg), find(in.Src.Reg)
		if in.IsCopy() && a != b && a.IsVirtual() && b.IsVirtual() && !stays[a] && !stays[b] && !g.rows[a].has(b) {
			merged[b] = a
			for other := range g.rows[b].all {
				g.rows[a].add(other)
				g.rows[other].add(a)
			}
		}
	}
	for in := range p.Insts {
		for r := range in.Regs {
			*r = find(*r)
		}
		if in.IsIdle() {
			in.Delete()
		}
	}
	p.Sweep()
}

// colour sets p.Real, and returns the registers that must first go to memory.
func colour(p *asm.Program, g *Graph, stays map[asm.Reg]bool) (spilled []asm.Reg) {
	uses := make([]int, g.size)
	for in := range p.Insts {
		for r := range in.Regs {
			uses[*r]++
		}
	}
	p.Real = make([]asm.Reg, g.size)
	for r := range asm.FirstVirtual {
		p.Real[r] = r
	}
	for _, r := range slices.Backward(simplify(g, uses, stays)) {
		if p.Real[r] = choose(p, g, r); p.Real[r] != asm.NoReg {
			continue
		}
		if rivals := g.Conflicts[r]; stays[r] { // then the least used of them goes
			for _, other := range rivals {
				if other.IsVirtual() && !stays[other] && p.Real[other] != asm.NoReg && (stays[r] || uses[other] < uses[r]) {
					r = other
				}
			}
		}
		if !slices.Contains(spilled, r) {
			spilled = append(spilled, r)
		}
	}
	return spilled
}

// simplify returns the registers in the reverse of the order to colour them:
// first those sure to find room, and when there are none, the cheapest to spill.
func simplify(g *Graph, uses []int, stays map[asm.Reg]bool) (order []asm.Reg) {
	var left []asm.Reg
	degree := make([]int, g.size)
	for r := asm.FirstVirtual; int(r) < g.size; r++ {
		if degree[r] = len(g.Conflicts[r]); uses[r] > 0 || stays[r] {
			left = append(left, r)
		}
	}
	slices.SortStableFunc(left, func(a, b asm.Reg) int { return uses[a] - uses[b] })
	take := func(r asm.Reg) {
		order = append(order, r)
		for _, other := range g.Conflicts[r] {
			degree[other]--
		}
	}
	cost := func(r asm.Reg) float64 {
		if stays[r] {
			return 1 << 30
		}
		return float64(uses[r]) / float64(degree[r])
	}
	for len(left) > 0 {
		had := len(left)
		left = slices.DeleteFunc(left, func(r asm.Reg) bool {
			sure := degree[r] < len(Choices(r))
			if sure {
				take(r)
			}
			return sure
		})
		if len(left) == had {
			cheapest := slices.Index(left, slices.MinFunc(left, func(a, b asm.Reg) int { return cmp.Compare(cost(a), cost(b)) }))
			take(left[cheapest])
			left = slices.Delete(left, cheapest, cheapest+1)
		}
	}
	return order
}

// choose returns a free register for r: best, one that makes copies needless.
func choose(p *asm.Program, g *Graph, r asm.Reg) (best asm.Reg) {
	var merit [asm.FirstVirtual]int
	for _, partner := range g.Copies[r] {
		merit[p.Real[partner]] += 4
		for _, further := range g.Copies[partner] {
			if p.Real[partner] == asm.NoReg {
				merit[p.Real[further]]++
			}
		}
	}
	for _, other := range g.Conflicts[r] {
		merit[p.Real[other]] = -1
	}
	merit[asm.NoReg] = -1
	for _, choice := range Choices(r) {
		if merit[choice] > merit[best] {
			best = choice
		}
	}
	return best
}
