package lift

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

func (l *lifter) data(s *asm.Symbol, compiled *load.Symbol) {
	s.Size, s.Bytes, s.NoPointers = compiled.Size, slices.Clone(compiled.Data), compiled.NoPointers
	switch {
	case compiled.ReadOnly:
		s.Kind = asm.Constant
	case s.Name == "runtime.roots":
		s.Kind = asm.Roots
	}
	for _, r := range compiled.Relocs {
		// A method table begins with its interface, which only the runtime reads.
		if r.Size == 8 && !(r.Off == 0 && strings.HasPrefix(s.Name, "go:itab.")) {
			s.Pointers = append(s.Pointers, asm.Pointer{Off: r.Off, To: l.mention(r.Target, reference{from: s}), Add: r.Add})
		}
	}
}

// implicit returns a symbol that compiled code expects and no listing has, or nil.
func implicit(name string) *load.Symbol {
	s := &load.Symbol{Name: name, ReadOnly: true}
	switch function, isValue := strings.CutSuffix(name, "·f"); {
	case isValue:
		s.Size, s.Relocs = 8, []load.Reloc{{Size: 8, Target: function}}
	case name == "runtime.staticuint64s": // the small numbers that an interface may point to
		for n := range uint64(256) {
			s.Data = binary.LittleEndian.AppendUint64(s.Data, n)
		}
		s.Size = len(s.Data)
	default:
		return nil
	}
	return s
}
