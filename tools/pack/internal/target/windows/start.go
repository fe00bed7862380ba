package windows

import (
	"debug/pe"
	_ "embed"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm/listing"
	"github.com/mote4k/mote/tools/pack/internal/compress"
)

const (
	sector  = 512
	page    = 1 << 12
	granule = 1 << 16 // of an image's address

	flatThunks = 0xc4
	// stackSize is what Linux gives. All is committed, as no function probes its frame.
	stackSize = 8 << 20
)

var (
	//go:embed flat.asm
	flatListing string
	//go:embed aligned.asm
	alignedListing string
	//go:embed aligned_unpack.asm
	unpackListing string
)

// A start is a file's header, and the code that unpacks its program.
type start struct {
	listing string
	padTo   int // the file's length is a multiple of this
}

var (
	flat    = start{flatListing, 1}
	aligned = start{strings.Replace(alignedListing, "include unpack", "\n"+unpackListing, 1) + "include tables\ndw 0\nstream:", sector}
)

// constants returns what the listings need, for a file whose image begins so far
// below the program, and whose start and stored program have those lengths.
func constants(below, memory, start, stored int) map[string]int {
	start, programAt := roundUp(start, sector), 0
	if stored > 0 {
		programAt = start
	}
	return map[string]int{
		"ORIGIN": origin, "BASE": origin - below, "IMAGE_SIZE": below + roundUp(memory, page),
		"START_SIZE": start - sector, "PROGRAM_AT": programAt, "PROGRAM_SIZE": roundUp(stored, sector),
		"FLAT_THUNKS": flatThunks, "LOAD": loaderLabels["load"], "PAGE": page, "SECTOR": sector,

		"CHARACTERISTICS": pe.IMAGE_FILE_EXECUTABLE_IMAGE | pe.IMAGE_FILE_LARGE_ADDRESS_AWARE | pe.IMAGE_FILE_RELOCS_STRIPPED,
		"SUBSYSTEM":       pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "SUBSYSTEM_VERSION": 4,
		"STACK_SIZE": stackSize, "HEAP_SIZE": 1 << 20,
	}
}

func (s start) finish(p compress.Packed) compress.Packed {
	if padding := -len(p.File) & (s.padTo - 1); padding > 0 {
		p.File = append(p.File, make([]byte, padding)...)
		p.Overhead = append(p.Overhead, compress.Part{Name: "padding", Size: padding})
	}
	return p
}

// store returns an aligned file that holds an image as it is.
func store(image []byte) compress.Packed {
	const startSize = 2 * sector
	program, memory := readNote(image)
	header, _ := assemble(listing.Program{Text: alignedListing, Constants: constants(granule, memory, startSize, len(program))})
	p := compress.Stored(image)
	p.File = slices.Concat(header, make([]byte, startSize-len(header)), program)
	p.Overhead = []compress.Part{{Name: "header", Size: startSize}}
	clear(p.Bits[:noteSize])
	return aligned.finish(p)
}
