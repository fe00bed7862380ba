package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// schedule computes each value just before it is needed. Code then falls into
// like runs, which pack well, and holds few registers at once.
func schedule(p *asm.Program, _ *Options) {
	live := analyze(p)
	for _, f := range p.Funcs {
		flagsLive := map[*asm.Inst]bool{}
		for in, after := range live.backward(f) {
			flagsLive[in] = after[asm.Flags] > 0
		}
		for _, b := range f.Blocks {
			// Nothing moves across a call, or a use of the flags or of a real register.
			start := 0
			for i := range b.Insts {
				in := &b.Insts[i]
				fixed := in.Opaque() || flagsLive[in] || in.FlagsRole()&asm.Read != 0
				for r := range in.Regs {
					fixed = fixed || !r.IsVirtual()
				}
				if reads, _ := in.Implicit(); fixed || reads != nil {
					sink(b.Insts[start:i])
					start = i + 1
				}
			}
			sink(b.Insts[start:])
		}
	}
}

// sink orders instructions by the stores and the results that they lead to.
func sink(insts []asm.Inst) {
	needs, needed := make([][]int, len(insts)), make([]bool, len(insts))
	for j := range insts {
		for i := range j {
			if asm.Conflicts(&insts[i], &insts[j]) {
				needs[j], needed[i] = append(needs[j], i), true
			}
		}
	}
	old, order, done := slices.Clone(insts), insts[:0], make([]bool, len(insts))
	var emit func(int)
	emit = func(j int) {
		if !done[j] {
			done[j] = true
			// The operand that is overwritten comes last, so that it is loaded just in time.
			for _, last := range []bool{false, true} {
				for _, i := range needs[j] {
					if (old[i].Dst == old[j].Dst && (isLoad(&old[i]) || old[i].IsCopy())) == last {
						emit(i)
					}
				}
			}
			order = append(order, old[j])
		}
	}
	for j := range old {
		if !needed[j] || old[j].Dst.Mode == asm.Memory {
			emit(j)
		}
	}
}
