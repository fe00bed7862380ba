package linux

import (
	"bytes"
	"debug/elf"
	"fmt"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/asmtest"
	"github.com/mote4k/mote/tools/pack/internal/layout"
)

func TestTheFileIsAnExecutable(t *testing.T) {
	big := &asm.Symbol{Name: "big", Size: 1 << 25}
	p := asmtest.Parse("func main; callc.8 [SDL_Quit]; inc.4 [big]; trap", &asm.Symbol{Name: "SDL_Quit", Library: Target.Library, Kind: asm.Import, Size: 8}, big)
	for r := range asm.FirstVirtual {
		p.Real = append(p.Real, r)
	}
	for w, want := range map[*layout.Writer]string{{Format: executable.Format}: "[PT_INTERP PT_DYNAMIC PT_LOAD]", {Format: dropper.Format}: "[PT_DYNAMIC PT_LOAD]"} {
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
