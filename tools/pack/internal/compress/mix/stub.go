package mix

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"math/bits"

	"github.com/mote4k/mote/tools/pack/internal/asm/listing"
)

var (
	//go:embed decoder.asm
	decoder string
	//go:embed tables.asm
	tables string
)

// A Start is a target's side of the unpacker: the file's header, what readies
// the decoder, and what starts the program.
type Start struct {
	// Listing has the lines "include decoder" and "include tables", and ends
	// at the label stream. The decoder hashes the two bytes after the tables, so
	// they must be there, and not depend on Constants. See decoder.asm.
	Listing string
	// Constants returns those that only Listing uses. They may not change its length.
	Constants func(Sizes) map[string]int
}

// Sizes are what a Start needs to know, in bytes.
type Sizes struct {
	File, Program int
	// The decoder's table lies between these distances from the stream, and must start as zeros.
	TableFrom, TableTo int
}

// MaxSize is the largest program that can be unpacked within a second.
const MaxSize = 256 << 10

// An Executable is a packed program, and what its bytes went on.
type Executable struct {
	File                    []byte
	Header, Decoder, Models int       // bytes of File
	Bits                    []float64 // for each byte of the program
}

// Pack returns an executable that unpacks program, of 1 to MaxSize bytes, and
// starts it. The search takes time in proportion to effort, and tells progress
// what share of it is done.
func (s Start) Pack(ctx context.Context, program []byte, effort int, progress func(float64)) (Executable, error) {
	if len(program) == 0 || len(program) > MaxSize {
		return Executable{}, fmt.Errorf("cannot pack %d bytes by context mixing: the range is 1 to %d", len(program), MaxSize)
	}
	r, err := search(ctx, program, effort, progress)
	if err != nil {
		return Executable{}, err
	}
	if r.after, err = s.afterModels(r); err != nil {
		return Executable{}, err
	}
	c := encode(program, r)
	if !bytes.Equal(decode(c.stream, len(program), r), program) {
		return Executable{}, errors.New("the packed program does not decode to the original")
	}
	return s.wrap(c, r)
}

// afterModels returns the two bytes that follow the models.
func (s Start) afterModels(r recipe) (after [2]byte, err error) {
	code, at, err := s.assemble(coding{}, r, 0)
	if err == nil && copy(after[:], code[at["models"]+modelSize*len(r.models):]) < len(after) {
		err = errors.New("the start has fewer than two bytes between its tables and the stream")
	}
	return after, err
}

// wrap puts the unpacker in front of a coded program.
func (s Start) wrap(c coding, r recipe) (Executable, error) {
	code, at, err := s.assemble(c, r, 0) // for its length
	if err == nil {
		code, at, err = s.assemble(c, r, len(code)+len(c.stream))
	}
	models := modelSize * len(r.models)
	return Executable{
		File:    append(code, c.stream...),
		Header:  at["predict"],
		Decoder: len(code) - at["predict"] - models,
		Models:  models,
		Bits:    c.bits,
	}, err
}

func (s Start) assemble(c coding, r recipe, fileSize int) (code []byte, labels map[string]int, err error) {
	const (
		slotSize     = 12
		minTableBits = 20 // which leaves room below the table for the output
	)
	tableBits := max(bits.Len(uint(c.contexts+c.contexts/2)), minTableBits)
	list, prior := r.list()
	constants := map[string]int{
		"LENGTH":     len(c.bits),
		"MODELS":     len(r.models),
		"PRIOR":      int(prior),
		"TRUST":      int(r.trust),
		"FORGET":     int(r.forget),
		"HASH_SHIFT": 31 - tableBits,
		"PARSES":     0,
	}
	if r.parses {
		constants["PARSES"] = 1
	}
	// The table is the upper half of what a hash can reach, and probes may run on past its end.
	maps.Copy(constants, s.Constants(Sizes{fileSize, len(c.bits), slotSize << tableBits, slotSize * (2<<tableBits + c.contexts + 1<<10)}))
	code, labels, err = listing.Program{
		Text:      s.Listing,
		Includes:  map[string]string{"decoder": decoder, "tables": tables},
		Blocks:    map[string][]byte{"MODEL_LIST": list, "OPCODES": table(opcodes), "ADDRESSES": table(addresses)},
		Constants: constants,
	}.Assemble()
	if err != nil {
		return nil, nil, fmt.Errorf("the unpacker: %w", err)
	}
	return code, labels, nil
}
