// Package compress turns a linked program into a smaller file that unpacks itself.
package compress

import (
	"context"
	"errors"

	"github.com/mote4k/mote/tools/pack/internal/compress/lzma"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
)

// A Method is a way to pack a program, in words that a report can use.
type Method string

// The methods.
const (
	None    Method = "not compressed"
	Mixing  Method = "by context mixing"    // an executable with its own decoder
	Dropper Method = "by lzma in a dropper" // a line of shell, and an lzma stream
)

// A Packer packs by one method. The same input always gives the same bytes.
type Packer interface {
	// Pack searches in proportion to effort: 1 takes a second or two, and 0 a
	// moment. It tells progress what share is done.
	Pack(ctx context.Context, program []byte, effort int, progress func(float64)) (Packed, error)
	// Estimate returns about how many bytes a program packs to. It is fast,
	// and made for comparing variants of one program.
	Estimate(program []byte) float64
	// Speed returns how many estimates it makes in the time of one by context mixing.
	Speed() int
}

// ErrTooLong is Pack's error for a program of more than [mix.MaxSize] bytes.
var ErrTooLong = errors.New("the program is too long to compress")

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

// Stored returns a program as it is.
func Stored(program []byte) Packed {
	bits := make([]float64, len(program))
	for i := range bits {
		bits[i] = 8
	}
	return Packed{File: program, Method: None, Bits: bits}
}

// A Mixer packs by context mixing, behind a target's start.
type Mixer mix.Start

func (m Mixer) Estimate(program []byte) float64 { return mix.Estimate(program) }
func (m Mixer) Speed() int                      { return 1 }

func (m Mixer) Pack(ctx context.Context, program []byte, effort int, progress func(float64)) (Packed, error) {
	if len(program) > mix.MaxSize {
		return Packed{}, ErrTooLong
	}
	x, err := mix.Start(m).Pack(ctx, program, effort, progress)
	overhead := []Part{{"header", x.Header}, {"decoder", x.Decoder}, {"models", x.Models}}
	return Packed{x.File, Mixing, overhead, x.Bits}.evened(), err
}

// A Script packs by lzma, behind a line of shell that unpacks the rest of its file.
type Script string

func (s Script) Estimate(program []byte) float64 { return float64(len(s)) + lzma.Estimate(program) }
func (s Script) Speed() int                      { return 6 }

func (s Script) Pack(ctx context.Context, program []byte, effort int, progress func(float64)) (Packed, error) {
	const (
		widthPerEffort = 32
		maxWidth       = 256
		maxPaths       = 1 << 21 // bounds the memory that a long program takes
	)
	width := min(max(widthPerEffort*effort, 4), maxWidth, 1+maxPaths/(len(program)+1))
	stream, bits, err := lzma.Encode(ctx, program, width, progress)
	overhead := []Part{{"shell line", len(s)}, {"lzma header", lzma.HeaderSize}}
	return Packed{append([]byte(s), stream...), Dropper, overhead, bits}.evened(), err
}

// evened shares out the last few bytes, with which a coder ends its stream.
func (p Packed) evened() Packed {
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
	return p
}
