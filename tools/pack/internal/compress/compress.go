// Package compress turns an executable into a smaller one that unpacks itself.
package compress

import (
	"context"
	"fmt"

	"github.com/mote4k/mote/tools/pack/internal/compress/lzma"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
)

// A Method is a way to pack a program, in words that a report can use.
type Method string

// The methods.
const (
	None    Method = "not compressed"
	Mixing  Method = "by context mixing"    // an ELF file with its own decoder
	Dropper Method = "by lzma in a dropper" // a line of shell, and an lzma stream
)

// Options says how to pack.
type Options struct {
	Dropper bool // make a file that a shell starts; the program need not name its loader
	Effort  int  // how long to search: 1 takes a second or two, and 0 a moment

	Progress func(done, total int) // may be nil
}

// Packed is a packed program, and what its bytes went on.
type Packed struct {
	File     []byte
	Method   Method
	Overhead []Part    // all of File that is not the program
	Bits     []float64 // for each byte of the program; with Overhead they sum to File's size
}

// A Part is a named share of a file.
type Part struct {
	Name string
	Size int
}

// Smallest packs a linux/amd64 executable as a dropper, or else as the smaller
// of two ELF files: mixed or stored. The same input always gives the same bytes.
func Smallest(ctx context.Context, program []byte, o Options) (Packed, error) {
	method := mixed
	if o.Dropper {
		method = dropped
	} else if len(program) > mix.MaxSize {
		return Stored(program), nil
	}
	progress := func(share float64) {
		if o.Progress != nil {
			o.Progress(int(100*share), 100)
		}
	}
	p, err := method(ctx, program, o.Effort, progress)
	if err != nil {
		return Packed{}, fmt.Errorf("compressing: %w", err)
	}
	if progress(1); !o.Dropper && len(p.File) >= len(program) {
		return Stored(program), nil
	}
	p.spreadRounding()
	return p, nil
}

// Estimate returns about how many bytes a program packs to, by context mixing
// or as a dropper. It is fast, and made for comparing variants of one program.
func Estimate(program []byte, dropper bool) float64 {
	if dropper {
		return float64(len(dropperLine)) + lzma.Estimate(program)
	}
	return mix.Estimate(program)
}

// Stored returns a program as it is.
func Stored(program []byte) Packed {
	bits := make([]float64, len(program))
	for i := range bits {
		bits[i] = 8
	}
	return Packed{File: program, Method: None, Bits: bits}
}

func mixed(ctx context.Context, program []byte, effort int, progress func(float64)) (Packed, error) {
	x, err := mix.Pack(ctx, program, effort, progress)
	overhead := []Part{{"header", x.Header}, {"decoder", x.Decoder}, {"models", x.Models}}
	return Packed{x.File, Mixing, overhead, x.Bits}, err
}

func dropped(ctx context.Context, program []byte, effort int, progress func(float64)) (Packed, error) {
	const (
		widthPerEffort = 32
		maxWidth       = 256
		maxPaths       = 1 << 21 // bounds the memory that a long program takes
	)
	width := min(max(widthPerEffort*effort, 4), maxWidth, 1+maxPaths/(len(program)+1))
	stream, bits, err := lzma.Encode(ctx, program, width, progress)
	overhead := []Part{{"shell line", len(dropperLine)}, {"lzma header", lzma.HeaderSize}}
	return Packed{append([]byte(dropperLine), stream...), Dropper, overhead, bits}, err
}

// spreadRounding shares out the last few bytes, with which a coder ends its stream.
func (p *Packed) spreadRounding() {
	size, sum := len(p.File), 0.0
	for _, part := range p.Overhead {
		size -= part.Size
	}
	for _, b := range p.Bits {
		sum += b
	}
	for i := range p.Bits {
		p.Bits[i] *= 8 * float64(size) / sum
	}
}
