package layout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/asmtest"
)

func lowered(text string, symbols ...*asm.Symbol) *asm.Program {
	p := asmtest.Parse("func main;"+text, symbols...)
	for r := range asm.FirstVirtual {
		p.Real = append(p.Real, r)
	}
	Lower(p)
	return p
}

type headless struct{}

func (headless) Origin() int                                      { return 1 << 16 }
func (headless) PlacesImports() bool                              { return false }
func (headless) AppendHeader(file []byte, _ *Image) ([]byte, int) { return file, 0 }

func code(w *Writer, p *asm.Program) string {
	w.Format = headless{}
	file, _ := w.Write(p)
	return fmt.Sprintf("%x", file[p.Entry.Addr-w.Format.Origin():])
}

func TestJumpsAreShortWhereTheyReach(t *testing.T) {
	for _, c := range []struct {
		skipped int // bytes
		long    bool
		want    string
	}{{127, false, "747f"}, {128, false, "0f8480000000"}, {1, true, "0f8401000000"}} {
		p := lowered("je L2; L1:" + strings.Repeat("cdq.4;", c.skipped) + "L2: ret")
		if got := code(&Writer{LongJumps: c.long}, p); !strings.HasPrefix(got, c.want) {
			t.Errorf("a branch over %d bytes is %.12s, want %s", c.skipped, got, c.want)
		}
	}
}

func TestConstantsAreMergedAndReachedFromTheBase(t *testing.T) {
	p := lowered("fmul.4 x0, 0x3f000000; fadd.4 x0, 0x3f000000; ret")
	UseBase(p)
	if got := code(new(Writer), p); got[:2] != "bd" || got[10:] != "f30f594580"+"f30f584580"+"c3" {
		t.Errorf("the code is %s", got)
	}
}

func TestTheStackIsAlignedOnTheWayToC(t *testing.T) {
	p := lowered("call.8 f; call.8 g; trap; func f; callc.8 [c]; ret; func g; mov.4 [local], 1; ret", &asm.Symbol{Name: "local", Kind: asm.Local, Size: 12})
	want := "func main; call.8 f; call.8 g; trap; func f; sub.8 sp, 8; L1:; callc.8 [c]; add.8 sp, 8; ret; " +
		"func g; sub.8 sp, 16; L1:; mov.4 [sp], 1; add.8 sp, 16; ret"
	if got := strings.Join(asmtest.Lines(p.String()), "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
