package linux

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/layout"
)

const (
	origin = 0x10000 // the lowest address that a user who is not root may map
	loader = "/lib64/ld-linux-x86-64.so.2\x00"

	// The first program header begins with the file header's last eight bytes:
	// their count of program headers, 2 or 3, is also its type.
	headerBytes  = 64 - 8
	segmentBytes = 56
	entryBytes   = 24 // of a symbol, and of a relocation
	tagBytes     = 16 // of the dynamic table
)

// A format is the smallest ELF header that Linux and its dynamic loader take.
type format struct{ namesLoader bool }

func (format) Origin() int         { return origin }
func (format) PlacesImports() bool { return false }

// AppendHeader writes the headers, and the tables that have the dynamic loader
// put the address of each C function in its slot. There are no sections and no
// hash table, and each field that nothing reads is zero, which packs best.
func (f format) AppendHeader(file []byte, image *layout.Image) (_ []byte, imports int) {
	var libraries, names []string
	for _, s := range image.Imports {
		if names = append(names, s.Name); !slices.Contains(libraries, s.Library) {
			libraries = append(libraries, s.Library)
		}
	}
	slices.Sort(libraries)
	var text []byte
	var nameAt []int
	for _, name := range slices.Concat(libraries, names) {
		nameAt, text = append(nameAt, len(text)), append(append(text, name...), 0)
	}
	segments := 2
	if f.namesLoader {
		segments++
	}
	dynamic, dynamicBytes := headerBytes+segments*segmentBytes, tagBytes*(5+len(libraries))
	symbols := dynamic + dynamicBytes
	relocations := symbols + entryBytes*(1+len(names))
	texts := relocations + entryBytes*len(names)

	w := writer(append(file, elf.ELFMAG...))
	w.put(1, int(elf.ELFCLASS64), int(elf.ELFDATA2LSB), int(elf.EV_CURRENT), 0)
	w.put(8, 0)
	w.put(2, int(elf.ET_EXEC), int(elf.EM_X86_64))
	w.put(4, int(elf.EV_CURRENT))
	w.put(8, image.Entry, headerBytes, 0)
	w.put(2, 0, 0, 0, segmentBytes)
	if f.namesLoader {
		w.putSegment(elf.PT_INTERP, 0, texts+len(text), len(loader), 0)
		text = append(text, loader...)
	}
	// The loader finds this table by its address, reads it to its end mark, and asks only that it have a size.
	w.put(8, int(elf.PT_DYNAMIC), 0, origin+dynamic, 0, 1, 0, 0)
	// Sizes may be rounded up: the rest of the file's last page reads as zeros.
	w.putSegment(elf.PT_LOAD, elf.PF_R|elf.PF_W|elf.PF_X, 0, roundUp(image.Size, 1<<12), roundUp(image.Memory, 1<<24))

	for i := range libraries {
		w.put(8, int(elf.DT_NEEDED), nameAt[i])
	}
	w.put(8, int(elf.DT_STRTAB), origin+texts, int(elf.DT_SYMTAB), origin+symbols)
	w.put(8, int(elf.DT_RELA), origin+relocations, int(elf.DT_RELASZ), entryBytes*len(names), int(elf.DT_RELAENT), entryBytes)
	w.put(8, 0, 0, 0) // the null symbol, which also ends the dynamic table
	for _, at := range nameAt[len(libraries):] {
		w.put(4, at, int(elf.ST_INFO(elf.STB_GLOBAL, elf.STT_NOTYPE)), 0, 0, 0, 0)
	}
	for i, s := range image.Imports {
		w.put(4, s.Addr, 0, int(elf.R_X86_64_64), i+1, 0, 0)
	}
	return append(w, text...), texts + len(text) - dynamic
}

type writer []byte

func (w *writer) putSegment(kind elf.ProgType, flags elf.ProgFlag, off, size, memory int) {
	w.put(4, int(kind), int(flags))
	w.put(8, off, origin+off, 0, size, memory, 0)
}

// put appends numbers of one size.
func (w *writer) put(size int, numbers ...int) {
	for _, n := range numbers {
		*w = binary.LittleEndian.AppendUint64(*w, uint64(n))[:len(*w)+size]
	}
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
