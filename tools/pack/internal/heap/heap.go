// Package heap judges how a program uses memory: whether it needs a garbage
// collector, and where its heap may grow without end.
//
// Most programs take memory only as they start, and a collector would be bytes
// wasted. So one is linked where the user's code can allocate again and again:
// in a function that is called through a value, as every callback is, or in a
// loop. The engine's own callbacks allocate nothing per frame, as its tests show.
package heap

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

const allocator = "runtime.mallocgc"

// Use is the verdict on a program.
type Use struct {
	Repeats  *asm.Pos // a line that can allocate again and again, or nil
	Warnings []string
}

type judge struct {
	*usage
	calls *asm.CallGraph
	sites map[*asm.Symbol]*asm.Pos // where each function that was looked at leaves garbage, or nil
}

// Judge reads a lifted program, and its source.
func Judge(p *asm.Program, src *source.Program) (use Use) {
	j := &judge{calls: p.Calls(), sites: map[*asm.Symbol]*asm.Pos{}}
	if !slices.ContainsFunc(p.Funcs, func(f *asm.Symbol) bool { return f.Name == allocator }) {
		return use
	}
	j.usage = newUsage(src)
	repeated := map[*asm.Symbol]bool{}
	for _, f := range j.calls.Pointed {
		if !isEngine(f) {
			markCalled(f, repeated)
			if use.Repeats == nil {
				use.Repeats = j.garbageOf(f)
			}
		}
	}
	for f := range repeated {
		for in := range f.Insts {
			if in.Pos != nil {
				j.repeats[line{in.Pos.File, in.Pos.Line}] = true
			}
		}
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			for _, in := range b.Insts {
				if !j.allocates(in.Callee()) || in.Pos == nil || !src.IsUsers(in.Pos.File) {
					continue
				}
				if name := j.grows(in.Pos); repeated[f] && name != "" {
					use.Warnings = append(use.Warnings, fmt.Sprintf("%v: %s grows as the show runs, and nothing cuts it back; a packed program ends when its heap is full", in.Pos, name))
				}
				again := inLoop(b) && !j.isKept(in.Pos) || j.isRecursion(f, in.Callee())
				if use.Repeats == nil && again && j.leavesGarbage(&in) {
					use.Repeats = in.Pos
				}
			}
		}
	}
	slices.Sort(use.Warnings)
	use.Warnings = slices.Compact(use.Warnings)
	return use
}

func isEngine(f *asm.Symbol) bool { return strings.HasPrefix(f.Name, gobuild.Module+"/") }

// markCalled marks a function and all that it calls by name.
func markCalled(f *asm.Symbol, called map[*asm.Symbol]bool) map[*asm.Symbol]bool {
	if f != nil && !called[f] {
		called[f] = true
		for in := range f.Insts {
			markCalled(in.Callee(), called)
		}
	}
	return called
}

// allocates reports whether f can come to the allocator by calls that name their callees.
func (j *judge) allocates(f *asm.Symbol) bool {
	for g := range markCalled(f, map[*asm.Symbol]bool{}) {
		if g.Name == allocator {
			return true
		}
	}
	return false
}

func (j *judge) isRecursion(caller, callee *asm.Symbol) bool {
	return markCalled(callee, map[*asm.Symbol]bool{})[caller]
}

// garbageOf returns a line by which each call of f may take more memory, or nil.
func (j *judge) garbageOf(f *asm.Symbol) *asm.Pos {
	if at, known := j.sites[f]; known {
		return at
	}
	j.sites[f] = nil
	for in := range f.Insts {
		if j.leavesGarbage(in) {
			if j.sites[f] = j.sites[in.Callee()]; j.sites[f] == nil || !j.IsUsers(j.sites[f].File) {
				j.sites[f] = in.Pos
			}
			break
		}
	}
	return j.sites[f]
}

// leavesGarbage reports whether an instruction may take more memory each time that it runs.
func (j *judge) leavesGarbage(in *asm.Inst) bool {
	switch callee := in.Callee(); {
	case !j.allocates(callee) || j.isSettled(in.Pos, callee.Name):
		return false
	case isEngine(callee):
		return j.makesNew(in.Pos, callee.Name)
	default:
		return callee.Name == allocator || j.garbageOf(callee) != nil
	}
}

func inLoop(b *asm.Block) bool {
	seen := map[*asm.Block]bool{}
	for todo := slices.Collect(b.Successors); len(todo) > 0; todo = todo[1:] {
		if !seen[todo[0]] {
			seen[todo[0]], todo = true, slices.AppendSeq(todo, todo[0].Successors)
		}
	}
	return seen[b]
}
