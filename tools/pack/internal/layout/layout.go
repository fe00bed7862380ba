// Package layout is the linker's last two stages. It gives each symbol and
// instruction an address, and writes them behind the smallest ELF header that
// Linux and its dynamic loader take.
//
// The file is one segment: header, imports, data, code. Memory that starts as
// zeros follows it, and takes no room.
package layout

import (
	"encoding/binary"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

const (
	origin = 0x10000 // the lowest address that a user who is not root may map

	// Window is how much of the data an offset of one byte from the base reaches.
	Window = 256
)

// A Kind says what a part of the file holds.
type Kind string

// The kinds of part.
const (
	Header  Kind = "header"
	Imports Kind = "imports"
	Data    Kind = "data"
	Code    Kind = "code"
)

// A Part is a run of the file's bytes that have one origin.
type Part struct {
	Off, Size int
	Kind      Kind
	Symbol    *asm.Symbol // of data and code
	Pos       *asm.Pos    // of code, unless the linker wrote it
}

// A Writer lays out programs. It keeps its buffers from one to the next.
type Writer struct {
	NoInterpreter bool // the file is to be started by ld.so, so need not name it
	LongJumps     bool // every jump takes four bytes to say how far

	program      *asm.Program
	file         []byte
	parts        []Part
	pieces       []piece
	size, memory int // of the segment, in the file and in memory
}

// Write returns the executable for a lowered program, in the order of its
// Funcs, Blocks and Data, and its parts. Both are valid until the next call.
func (w *Writer) Write(p *asm.Program) ([]byte, []Part) {
	w.program, w.file, w.parts = p, w.file[:0], w.parts[:0]
	w.writeHeader() // for its size
	data, zeros := w.placeData()
	w.placeCode(data)
	w.placeZeros(zeros)

	w.file, w.parts = w.file[:0], w.parts[:0]
	w.writeHeader()
	for _, s := range p.Data {
		if s.Addr < data && s.Size > 0 {
			w.writeData(s)
		}
	}
	w.writeCode()
	return w.file, w.parts
}

// placeData returns where the data ends, and the symbols that need no room in
// the file. Zeros in the window have room all the same, to be near the base.
func (w *Writer) placeData() (end int, zeros []*asm.Symbol) {
	start := origin + len(w.file)
	end = start
	for _, s := range w.program.Data {
		switch {
		case s == w.program.Base:
			s.Addr = start + Window/2
		case s.IsZero() && (w.program.Base == nil || end+s.Size > start+Window):
			s.Addr, zeros = 1<<30, append(zeros, s)
		default:
			s.Addr, end = end, end+s.Size
		}
	}
	return end, zeros
}

// placeZeros begins arrays at round addresses, which pack better.
func (w *Writer) placeZeros(zeros []*asm.Symbol) {
	const page, small = 1 << 16, 256
	end := roundUp(origin+w.size, page)
	for _, s := range zeros {
		if s.Size <= small {
			s.Addr, end = end, end+s.Size
		}
	}
	for _, s := range zeros {
		if s.Size > small {
			s.Addr = roundUp(end, page)
			end = s.Addr + s.Size
		}
	}
	w.memory = end - origin
}

func (w *Writer) writeData(s *asm.Symbol) {
	at := len(w.file)
	w.file = slices.Grow(w.file, s.Size)[:at+s.Size]
	clear(w.file[at:])
	copy(w.file[at:], s.Bytes)
	for _, p := range s.Pointers {
		binary.LittleEndian.PutUint64(w.file[at+p.Off:], uint64(int64(p.To.Addr)+p.Add))
	}
	w.note(Data, s, nil)
}

// note records where the bytes since the last part came from.
func (w *Writer) note(kind Kind, s *asm.Symbol, pos *asm.Pos) {
	var last Part
	if len(w.parts) > 0 {
		last = w.parts[len(w.parts)-1]
	}
	if off := last.Off + last.Size; last.Kind == kind && last.Symbol == s && last.Pos == pos {
		w.parts[len(w.parts)-1].Size = len(w.file) - last.Off
	} else if off < len(w.file) {
		w.parts = append(w.parts, Part{off, len(w.file) - off, kind, s, pos})
	}
}
