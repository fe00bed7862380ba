package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// leastGap is the shortest run of zeros that is worth the code to skip it.
const leastGap = 4096

// thinTables keeps of each table with long runs of zeros only what lies between
// them, and has the entry copy that into place. Zeros pack well, but each takes
// the unpacker time, and there is a limit to how many it unpacks.
func thinTables(p *asm.Program, _ *Options) {
	var copies []asm.Inst
	for _, s := range p.Data {
		if s.Size < leastGap || s.IsZero() {
			continue
		}
		runs := filledRuns(s)
		if len(runs) == 1 && runs[0].to-runs[0].from > s.Size-leastGap {
			continue
		}
		for _, run := range runs {
			part := fieldOf(s, run.from, run.to)
			part.Kind = asm.Constant
			copies = append(copies,
				asm.Move(8, asm.R(asm.DI), asm.Operand{Mode: asm.Immediate, Sym: s, Off: int64(run.from)}),
				asm.Move(8, asm.R(asm.SI), asm.Addr(part)),
				asm.Move(8, asm.R(asm.CX), asm.Imm(int64(part.Size))),
				asm.Inst{Op: asm.MOVS, Size: 1})
		}
		s.Kind, s.Bytes, s.Pointers = asm.Variable, nil, nil
	}
	if copies != nil {
		p.Entry.Blocks = slices.Insert(p.Entry.Blocks, 0, &asm.Block{Insts: copies, Next: p.Entry.Blocks[0]})
	}
}

type run struct{ from, to int }

// filledRuns returns the parts of a symbol that long runs of zeros leave.
func filledRuns(s *asm.Symbol) (runs []run) {
	filled := make([]byte, s.Size)
	copy(filled, s.Bytes)
	for _, pointer := range s.Pointers {
		filled[pointer.Off], filled[pointer.Off+7] = 1, 1
	}
	for at, b := range filled {
		switch last := len(runs) - 1; {
		case b == 0:
		case last >= 0 && at-runs[last].to < leastGap/16:
			runs[last].to = at + 1
		default:
			runs = append(runs, run{at, at + 1})
		}
	}
	return runs
}
