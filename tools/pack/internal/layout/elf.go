package layout

import (
	"debug/elf"
	"encoding/binary"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

const (
	interpreter = "/lib64/ld-linux-x86-64.so.2\x00"
	library     = "libSDL2-2.0.so.0\x00"

	// The first program header begins with the file header's last eight bytes:
	// their count of program headers, 2 or 3, is also its type.
	headerBytes  = 64 - 8
	segmentBytes = 56
	entryBytes   = 24 // of a symbol, and of a relocation
	dynamicBytes = 6 * 16
)

// writeHeader writes the headers, and the tables that have the dynamic loader
// put the address of each C function in its slot. There are no sections and no
// hash table, and each field that nothing reads is zero, which packs best.
func (w *Writer) writeHeader() {
	var imports []*asm.Symbol
	for _, s := range w.program.Data {
		if s.Kind == asm.Import {
			imports = append(imports, s)
		}
	}
	segments := 3
	if w.NoInterpreter {
		segments = 2
	}
	dynamic := headerBytes + segments*segmentBytes
	symbols := dynamic + dynamicBytes
	relocations := symbols + entryBytes*(1+len(imports))
	names := relocations + entryBytes*len(imports)
	nameAt := make([]int, len(imports)+1)
	nameAt[0] = len(library)
	for i, s := range imports {
		nameAt[i+1] = nameAt[i] + len(s.Name) + 1
	}

	w.file = append(w.file, elf.ELFMAG...)
	w.put(1, int(elf.ELFCLASS64), int(elf.ELFDATA2LSB), int(elf.EV_CURRENT), 0)
	w.put(8, 0)
	w.put(2, int(elf.ET_EXEC), int(elf.EM_X86_64))
	w.put(4, int(elf.EV_CURRENT))
	w.put(8, w.program.Entry.Addr, headerBytes, 0)
	w.put(2, 0, 0, 0, segmentBytes)
	if !w.NoInterpreter {
		w.putSegment(elf.PT_INTERP, 0, names+nameAt[len(imports)], len(interpreter), 0)
	}
	w.putSegment(elf.PT_DYNAMIC, 0, dynamic, dynamicBytes, 0)
	// Sizes may be rounded up: the rest of the file's last page reads as zeros.
	w.putSegment(elf.PT_LOAD, elf.PF_R|elf.PF_W|elf.PF_X, 0, roundUp(w.size, 1<<12), roundUp(w.memory, 1<<24))
	w.note(Header, nil, nil)

	w.put(8, int(elf.DT_NEEDED), 0, int(elf.DT_STRTAB), origin+names, int(elf.DT_SYMTAB), origin+symbols)
	w.put(8, int(elf.DT_RELA), origin+relocations, int(elf.DT_RELASZ), entryBytes*len(imports), int(elf.DT_RELAENT), entryBytes)
	w.put(8, 0, 0, 0) // the null symbol, which also ends the dynamic table
	for i := range imports {
		w.put(4, nameAt[i], int(elf.ST_INFO(elf.STB_GLOBAL, elf.STT_NOTYPE)), 0, 0, 0, 0)
	}
	for i, s := range imports {
		w.put(4, s.Addr, 0, int(elf.R_X86_64_64), i+1, 0, 0)
	}
	w.file = append(w.file, library...)
	for _, s := range imports {
		w.file = append(append(w.file, s.Name...), 0)
	}
	if !w.NoInterpreter {
		w.file = append(w.file, interpreter...)
	}
	w.note(Imports, nil, nil)
}

func (w *Writer) putSegment(kind elf.ProgType, flags elf.ProgFlag, off, size, memory int) {
	w.put(4, int(kind), int(flags))
	w.put(8, off, origin+off, 0, size, memory, 0)
}

// put appends numbers of one size.
func (w *Writer) put(size int, numbers ...int) {
	for _, n := range numbers {
		w.file = binary.LittleEndian.AppendUint64(w.file, uint64(n))[:len(w.file)+size]
	}
}
