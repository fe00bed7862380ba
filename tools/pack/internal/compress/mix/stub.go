package mix

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math/bits"

	"github.com/mote4k/mote/tools/pack/internal/compress/asm"
)

//go:embed unpack.asm
var listing string

// afterModels is the code that follows the model list: how "mov r8w" begins.
var afterModels = []byte{0x66, 0x41}

// MaxSize is the largest program that can be unpacked within a second.
const MaxSize = 256 << 10

// An Executable is a packed program, and what its bytes went on.
type Executable struct {
	File                    []byte
	Header, Decoder, Models int       // bytes of File
	Bits                    []float64 // for each byte of the program
}

// Pack returns a static linux/amd64 executable that unpacks program, of 1 to
// MaxSize bytes, and starts it. The search takes time in proportion to effort,
// and tells progress what share of it is done.
func Pack(ctx context.Context, program []byte, effort int, progress func(float64)) (Executable, error) {
	if len(program) == 0 || len(program) > MaxSize {
		return Executable{}, fmt.Errorf("cannot pack %d bytes by context mixing: the range is 1 to %d", len(program), MaxSize)
	}
	r, err := search(ctx, program, effort, progress)
	if err != nil {
		return Executable{}, err
	}
	c := encode(program, r)
	if !bytes.Equal(decode(c.stream, len(program), r), program) {
		return Executable{}, errors.New("the packed program does not decode to the original")
	}
	return wrap(c, r)
}

// wrap puts the unpacker in front of a coded program.
func wrap(c coding, r recipe) (Executable, error) {
	const (
		slotSize     = 12
		minTableBits = 20 // any less, and the table would meet the output
	)
	tableBits := max(bits.Len(uint(c.contexts+c.contexts/2)), minTableBits)
	list, prior := r.list()
	stub := asm.Program{
		Listing: listing,
		Blocks:  map[string][]byte{"MODEL_LIST": list, "OPCODES": table(opcodes), "ADDRESSES": table(addresses)},
		Constants: map[string]int{
			"LENGTH":     len(c.bits),
			"MODELS":     len(r.models),
			"PRIOR":      int(prior),
			"TRUST":      int(r.trust),
			"FORGET":     int(r.forget),
			"HASH_SHIFT": 31 - tableBits,
			// The table is the upper half, and probes may run on past its end.
			"MEMORY_SIZE": slotSize * (2<<tableBits + c.contexts + 1<<10),
			"FILE_SIZE":   0,
		},
	}
	if stub.Constants["PARSES"] = 0; r.parses {
		stub.Constants["PARSES"] = 1
	}
	code, _, err := stub.Assemble()
	if err != nil {
		return Executable{}, fmt.Errorf("unpack.asm: %w", err)
	}
	stub.Constants["FILE_SIZE"] = (len(code) + len(c.stream) + 0xff) &^ 0xff
	code, at, err := stub.Assemble()
	if err != nil {
		return Executable{}, fmt.Errorf("unpack.asm: %w", err)
	}
	return Executable{
		File:    append(code, c.stream...),
		Header:  at["predict"],
		Decoder: len(code) - at["predict"] - len(list),
		Models:  len(list),
		Bits:    c.bits,
	}, nil
}
