package alloc

import (
	"fmt"
	"slices"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/asmtest"
)

// holding returns a program that keeps n values across a call.
func holding(n int, call string) *asm.Program {
	var loads, stores string
	for i := range n {
		loads, stores = loads+fmt.Sprintf("mov.8 v%d, [a];", i), stores+fmt.Sprintf("mov.8 [a], v%d;", i)
	}
	return asmtest.Parse("func main;" + loads + call + ";" + stores + "ret; func f; mov.8 v99, [a]; add.8 [a], v99; ret")
}

func TestOnlyWhatDoesNotFitIsSpilled(t *testing.T) {
	for _, c := range []struct {
		values int
		call   string
		spills int
		kind   asm.Kind
	}{
		{13, "call.8 f", 0, asm.Variable}, // f needs one of the 14 registers
		{15, "call.8 f", 2, asm.Variable},
		{6, "callc.8 [a]", 1, asm.Variable}, // C saves BX and R12 to R15
		{2, "call.8 main", 2, asm.Local},
	} {
		p := holding(c.values, c.call)
		if err := Allocate(p); err != nil {
			t.Fatal(err)
		}
		spills := slices.DeleteFunc(slices.Clone(p.Data), func(s *asm.Symbol) bool { return s.Name != "spills" || s.Kind != c.kind })
		if len(spills) != c.spills {
			t.Errorf("%d values across %s: %d spills, want %d", c.values, c.call, len(spills), c.spills)
		}
		for r, rivals := range NewGraph(p).Conflicts {
			if slices.ContainsFunc(rivals, func(other asm.Reg) bool { return p.Real[other] == p.Real[r] }) {
				t.Errorf("%d values across %s: %v shares %v", c.values, c.call, asm.Reg(r), p.Real[r])
			}
		}
	}
}

func TestACopyCostsNothingUnlessBothAreNeeded(t *testing.T) {
	for rest, want := range map[string]bool{"": true, "mov.8 [a], v0;": false} {
		p := asmtest.Parse("func main; mov.8 v0, [a]; mov.8 v1, v0; not.8 v1; mov.8 [b], v1;" + rest + "ret")
		if err := Allocate(p); err != nil {
			t.Fatal(err)
		}
		if merged := !p.Entry.Blocks[0].Insts[1].IsCopy(); merged != want {
			t.Errorf("the copy is gone: %v, want %v\n%v", merged, want, p)
		}
	}
}
