package lift

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

func (l *lifter) data(s *asm.Symbol, compiled *load.Symbol) error {
	s.Size, s.Bytes = compiled.Size, slices.Clone(compiled.Data)
	if compiled.ReadOnly {
		s.Kind = asm.Constant
	}
	for _, r := range compiled.Relocs {
		// A method table begins with its interface, which only the runtime reads.
		if r.Size == 8 && !(r.Off == 0 && strings.HasPrefix(s.Name, "go:itab.")) {
			s.Pointers = append(s.Pointers, asm.Pointer{Off: r.Off, To: l.mention(r.Target, reference{from: s}), Add: r.Add})
		}
	}
	return nil
}

// Of a type's description compiled code reads only the hash, for a type
// switch, and the stand-ins only the size.
const (
	typeHashAt = 16
	typeBytes  = typeHashAt + 4
)

// basicSizes has the types that the runtime's own object describes.
var basicSizes = map[string]uint64{
	"bool": 1, "int8": 1, "uint8": 1, "int16": 2, "uint16": 2, "int32": 4, "uint32": 4, "float32": 4,
	"complex128": 16, "string": 16, "error": 16, "interface {}": 16,
}

// isType reports whether a symbol is a type that can be described.
func isType(symbol string, compiled *load.Symbol) bool {
	name, ok := strings.CutPrefix(symbol, "type:")
	if compiled != nil {
		return ok && !compiled.Code && !strings.HasPrefix(name, ".")
	}
	return ok && (!strings.Contains(name, ".") || strings.HasPrefix(name, "*") || name == "unsafe.Pointer")
}

func describeType(s *asm.Symbol, compiled *load.Symbol) {
	s.Kind, s.Size, s.Bytes = asm.Constant, typeBytes, make([]byte, typeBytes)
	if compiled != nil {
		copy(s.Bytes, compiled.Data[:8])
		copy(s.Bytes[typeHashAt:], compiled.Data[typeHashAt:])
		return
	}
	name := strings.TrimPrefix(s.Name, "type:")
	size, ok := basicSizes[name]
	switch {
	case strings.HasPrefix(name, "[]"):
		size = 24
	case !ok:
		size = 8
	}
	binary.LittleEndian.PutUint64(s.Bytes, size)
	hash := sha256.Sum256([]byte(name))
	hash[0] ^= 0xff // as the compiler does
	copy(s.Bytes[typeHashAt:], hash[:])
}

// defineImplicit defines the one table of the runtime's that compiled code
// reads: the small numbers that an interface may point to.
func defineImplicit(s *asm.Symbol) bool {
	if s.Name != "runtime.staticuint64s" {
		return false
	}
	for n := range uint64(256) {
		s.Bytes = binary.LittleEndian.AppendUint64(s.Bytes, n)
	}
	s.Kind, s.Size = asm.Constant, len(s.Bytes)
	return true
}
