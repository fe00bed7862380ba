// Package layout is the linker's last stage. It gives each symbol and
// instruction an address, and writes them behind a target's header.
//
// The image is one piece of memory: header, imports, data, code. What starts as
// zeros follows it, and takes no room.
package layout

import (
	"encoding/binary"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// Window is how much of the data an offset of one byte from the base reaches.
const Window = 256

// A Format is what a target puts in front of a program, so that it starts: with
// its imports' addresses in their slots, and its stack aligned to 16 bytes.
type Format interface {
	// Origin returns the address of the image, which ends below 2 GiB.
	Origin() int
	// PlacesImports reports whether AppendHeader gives the imports their
	// addresses, outside the image. Otherwise they are among the data.
	PlacesImports() bool
	// AppendHeader appends the header, and says how much of that is for the
	// imports. Its length may not depend on any address or size.
	AppendHeader(file []byte, image *Image) (_ []byte, imports int)
}

// An Image is what a header needs to know of a program.
type Image struct {
	Entry        int
	Size, Memory int // from the origin: in the file, and with the zeros
	Imports      []*asm.Symbol
}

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
	Format    Format
	LongJumps bool // every jump takes four bytes to say how far

	program *asm.Program
	file    []byte
	parts   []Part
	pieces  []piece
	image   Image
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
		if w.Format.Origin() <= s.Addr && s.Addr < data && s.Size > 0 {
			w.writeData(s)
		}
	}
	w.writeCode()
	return w.file, w.parts
}

func (w *Writer) writeHeader() {
	w.image.Entry, w.image.Imports = w.program.Entry.Addr, w.image.Imports[:0]
	for _, s := range w.program.Data {
		if s.Kind == asm.Import {
			w.image.Imports = append(w.image.Imports, s)
		}
	}
	file, imports := w.Format.AppendHeader(w.file, &w.image)
	w.file = file[:len(file)-imports]
	w.note(Header, nil, nil)
	w.file = file
	w.note(Imports, nil, nil)
}

// placeData returns where the data ends, and the symbols that need no room in
// the file. Zeros in the window have room all the same, to be near the base.
func (w *Writer) placeData() (end int, zeros []*asm.Symbol) {
	start := w.Format.Origin() + len(w.file)
	end = start
	for _, s := range w.program.Data {
		switch {
		case s.Kind == asm.Import && w.Format.PlacesImports():
		case s == w.program.Base:
			s.Addr = start + Window/2
		case s.IsZero() && (w.program.Base == nil || end+s.Size > start+Window):
			s.Addr, zeros = start+1<<29, append(zeros, s) // for now, anywhere far from the window
		default:
			s.Addr, end = end, end+s.Size
		}
	}
	return end, zeros
}

// overhang is how far past the end of an array a kernel may reach: a row of the widest sprite.
const overhang = 1 << 17

// placeZeros begins arrays at round addresses, which pack better. For a
// collector it puts last those that hold no pointers, and fills in its roots.
func (w *Writer) placeZeros(zeros []*asm.Symbol) {
	const page, small = 1 << 16, 256
	roots := slices.IndexFunc(w.program.Data, func(s *asm.Symbol) bool { return s.Kind == asm.Roots })
	end := roundUp(w.Format.Origin()+w.image.Size, page)
	place := func(step int, wanted func(*asm.Symbol) bool) int {
		for _, s := range zeros {
			if wanted(s) {
				s.Addr = roundUp(end, step)
				end = s.Addr + s.Size
			}
		}
		return end
	}
	isScanned := func(s *asm.Symbol) bool { return roots < 0 || !s.NoPointers }
	arrays := roundUp(place(1, func(s *asm.Symbol) bool { return s.Size <= small }), 8)
	rest := place(page, func(s *asm.Symbol) bool { return s.Size > small && isScanned(s) })
	w.image.Memory = place(page, func(s *asm.Symbol) bool { return s.Size > small && !isScanned(s) }) + overhang - w.Format.Origin()
	if roots >= 0 {
		w.program.Data[roots].Bytes, _ = binary.Append(nil, binary.LittleEndian, []int64{int64(w.Format.Origin()), int64(arrays), int64(rest)})
	}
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
