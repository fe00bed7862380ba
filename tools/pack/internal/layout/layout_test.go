package layout

import (
	"bytes"
	"debug/elf"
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

func code(w *Writer, p *asm.Program) string {
	file, _ := w.Write(p)
	return fmt.Sprintf("%x", file[p.Entry.Addr-origin:])
}

func TestTheFileIsAnExecutable(t *testing.T) {
	big := &asm.Symbol{Name: "big", Size: 1 << 25}
	p := lowered("callc.8 [SDL_Quit], 0; inc.4 [big]; exit", &asm.Symbol{Name: "SDL_Quit", Kind: asm.Import, Size: 8}, big)
	for w, want := range map[*Writer]string{{}: "[PT_INTERP PT_DYNAMIC PT_LOAD]", {NoInterpreter: true}: "[PT_DYNAMIC PT_LOAD]"} {
		file, _ := w.Write(p)
		f, err := elf.NewFile(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		var kinds []elf.ProgType
		for _, segment := range f.Progs {
			kinds = append(kinds, segment.Type)
		}
		load := f.Progs[len(f.Progs)-1]
		if fmt.Sprint(kinds) != want || f.Machine != elf.EM_X86_64 || f.Type != elf.ET_EXEC || load.Vaddr < 1<<16 {
			t.Errorf("segments %v, header %+v", kinds, f.FileHeader)
		}
		if file[f.Entry-load.Vaddr] != 0xff || !bytes.Contains(file, []byte("libSDL2-2.0.so.0\x00SDL_Quit\x00")) {
			t.Errorf("the entry is not the call, or the import is missing:\n%q", file)
		}
		if len(file) > 512 || uint64(big.Addr+big.Size) > load.Vaddr+load.Memsz {
			t.Errorf("zeros at %#x: %d bytes in the file, %#x in memory", big.Addr, len(file), load.Memsz)
		}
	}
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
	p := lowered("call.8 f; call.8 g; exit; func f; callc.8 [c], 0; ret; func g; mov.4 [local], 1; ret", &asm.Symbol{Name: "local", Kind: asm.Local, Size: 12})
	want := "func main; call.8 f; call.8 g; exit; func f; sub.8 sp, 8; L1:; callc.8 [c], 0; add.8 sp, 8; ret; " +
		"func g; sub.8 sp, 16; L1:; mov.4 [sp], 1; add.8 sp, 16; ret"
	if got := strings.Join(asmtest.Lines(p.String()), "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
