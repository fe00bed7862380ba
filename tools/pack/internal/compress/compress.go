// Package compress turns an executable into a smaller one that unpacks itself.
package compress

import (
	"context"
	"fmt"

	"github.com/mote4k/mote/tools/pack/internal/compress/lzma"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
)

// A Method is a way to pack a program.
type Method string

// The methods.
const (
	None    Method = "none"    // the program as it is
	Mixing  Method = "mixing"  // an ELF file with its own decoder
	Dropper Method = "dropper" // a line of shell, and an lzma stream
)

// dropperLine unpacks the rest of its own file and runs it. Starting it through
// the dynamic loader spares a chmod, and the program need not name the loader.
const dropperLine = "a=`mktemp`;sed 1d $0|lzcat>$a;exec ld.so $a\n"

// Options says how to pack.
type Options struct {
	Dropper       bool // allow a result that only a shell can start
	NoInterpreter bool // the program names no loader, so only a dropper can start it
	Effort        int  // how long to search: 1, the least, takes a second or two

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

// Smallest packs a linux/amd64 executable by each method allowed, and returns
// the smallest result. The same input always gives the same bytes.
func Smallest(ctx context.Context, program []byte, o Options) (Packed, error) {
	var methods []func(context.Context, []byte, int, func(float64)) (Packed, error)
	if !o.NoInterpreter {
		methods = append(methods, store)
	}
	if !o.NoInterpreter && len(program) <= mix.MaxSize {
		methods = append(methods, mixed)
	}
	if o.Dropper || o.NoInterpreter {
		methods = append(methods, dropped)
	}
	var best Packed
	for i, method := range methods {
		const steps = 100
		progress := func(share float64) {
			if o.Progress != nil {
				o.Progress(i*steps+int(share*steps), len(methods)*steps)
			}
		}
		p, err := method(ctx, program, max(o.Effort, 1), progress)
		if err != nil {
			return Packed{}, fmt.Errorf("compressing: %w", err)
		}
		if progress(1); i == 0 || len(p.File) < len(best.File) {
			best = p
		}
	}
	best.spreadRounding()
	return best, nil
}

// Estimate returns about how many bytes a program packs to, by context mixing
// or as a dropper. It is fast, and made for comparing variants of one program.
func Estimate(program []byte, dropper bool) float64 {
	if dropper {
		return float64(len(dropperLine)) + lzma.Estimate(program)
	}
	return mix.Estimate(program)
}

func store(_ context.Context, program []byte, _ int, _ func(float64)) (Packed, error) {
	bits := make([]float64, len(program))
	for i := range bits {
		bits[i] = 8
	}
	return Packed{File: program, Method: None, Bits: bits}, nil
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
	width := min(widthPerEffort*effort, maxWidth, 1+maxPaths/(len(program)+1))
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
