package windows

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/listing"
	"github.com/mote4k/mote/tools/pack/internal/layout"
)

const (
	// origin is where the program lies in every kind of file, with room below it for the decoder's table.
	origin = 1 << 30
	// The addresses of the C functions lie just below it.
	slotsSize = 1 << 15
	// An image begins with a note for the file's header, which is not part of the program.
	noteSize = 4
)

//go:embed loader.asm
var loaderListing string

var loader, loaderLabels = assemble(listing.Program{Text: loaderListing,
	Constants: map[string]int{"ORIGIN": origin, "SLOTS": origin - slotsSize, "FLAT_THUNKS": flatThunks}})

// assemble is for the listings that no input can make wrong.
func assemble(p listing.Program) (code []byte, labels map[string]int) {
	code, labels, err := p.Assemble()
	if err != nil {
		panic(err)
	}
	return code, labels
}

// A format puts the loader and its list of names in front of a program.
type format struct{}

func (format) Origin() int         { return origin - noteSize }
func (format) PlacesImports() bool { return true }

func (format) AppendHeader(file []byte, image *layout.Image) (_ []byte, imports int) {
	file = binary.LittleEndian.AppendUint32(file, uint32(image.Memory-noteSize))
	file = append(file, loader...)
	binary.LittleEndian.PutUint32(file[len(file)-4:], uint32(image.Entry-origin-len(loader)))
	names := len(file)

	// Backwards, winmm is before all the other libraries that the probe stands in for.
	slices.SortStableFunc(image.Imports, func(a, b *asm.Symbol) int { return cmp.Compare(libraryOf(b), libraryOf(a)) })
	slot, library := origin-slotsSize-8, ""
	for _, s := range image.Imports {
		if library != libraryOf(s) {
			library, slot = libraryOf(s), slot+8
			file = append(append(file, library...), 0)
		}
		s.Addr, slot = slot, slot+8
		file = append(append(file, s.Name...), 0)
	}
	file = append(file, 0)
	return file, len(file) - names
}

func libraryOf(s *asm.Symbol) string { return strings.ToLower(s.Library) }
