package lift

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

// The places in the compiler's description of a type, and its flags.
const (
	pointerBytesAt, hashAt, flagsAt, kindAt, equalAt = 8, 16, 20, 23, 24

	plainMemory, direct = 1 << 3, 1 << 5
	interfaceKind       = 20
)

// The stand-ins' typeInfo has the size and the hash in the same places. Most
// programs read no more. The others get its flags, and at detailAt a function
// to compare values with, or an interface's method tables.
const (
	detailAt               = 8
	hasPointers, isPointer = 1, 2
)

// A goType is what the linker knows of a type.
type goType struct {
	size                            uint64
	hash                            []byte
	pointers, isDirect, isInterface bool
	isComparable                    bool   // known only of a type with methods
	equal                           string // a func value; "" if bytes can be compared
	methods                         []method
}

type method struct{ name, signature, code string }

// builtIn has the types that the runtime's own object describes, but for those of one word.
var builtIn = map[string]goType{
	"bool": {size: 1}, "int8": {size: 1}, "uint8": {size: 1}, "int16": {size: 2}, "uint16": {size: 2}, "int32": {size: 4}, "uint32": {size: 4},
	"float32":      {size: 4, equal: "runtime.f32equal·f"},
	"float64":      {size: 8, equal: "runtime.f64equal·f"},
	"complex64":    {size: 8, equal: "runtime.c64equal·f"},
	"complex128":   {size: 16, equal: "runtime.c128equal·f"},
	"string":       {size: 16, pointers: true, equal: "runtime.strequal·f"},
	"interface {}": {size: 16, pointers: true, isInterface: true},
	"error":        {size: 16, pointers: true, isInterface: true, methods: []method{{name: "Error", signature: "type:func() string"}}},
}

// typeNamed returns the type that a symbol describes, if it does.
func (l *lifter) typeNamed(symbol string) (t goType, ok bool) {
	name, ok := strings.CutPrefix(symbol, "type:")
	if !ok || strings.HasPrefix(name, ".") {
		return t, false
	}
	if compiled := l.object.Symbols[symbol]; compiled != nil {
		return l.readType(compiled), true
	}
	switch t, ok = builtIn[name]; {
	case ok:
	case strings.HasPrefix(name, "*"), strings.HasPrefix(name, "func("), name == "unsafe.Pointer":
		t = goType{size: 8, pointers: true, isDirect: true}
	case strings.HasPrefix(name, "[]"):
		t = goType{size: 24, pointers: true}
	case strings.Contains(name, "."):
		return t, false // of a package that is not linked
	default:
		t.size = 8
	}
	hash := sha256.Sum256([]byte(name))
	hash[0] ^= 0xff // as the compiler does
	t.hash = hash[:4]
	return t, true
}

func (l *lifter) readType(s *load.Symbol) goType {
	t := goType{
		size:        binary.LittleEndian.Uint64(s.Data),
		hash:        s.Data[hashAt:][:4],
		pointers:    binary.LittleEndian.Uint64(s.Data[pointerBytesAt:]) != 0,
		isDirect:    s.Data[flagsAt]&direct != 0,
		isInterface: s.Data[kindAt] == interfaceKind,
	}
	home := ""
	for i, r := range s.Relocs {
		switch {
		case r.Off == equalAt && r.Size > 0:
			if t.isComparable = true; s.Data[flagsAt]&plainMemory == 0 {
				t.equal = r.Target
			}
		case strings.HasPrefix(r.Target, "type:.importpath."):
			home = r.Target
		case i == 0 || r.Size != 4 || s.Relocs[i-1].Off != r.Off-4:
		// A method is its name and its signature, and then the code that an interface calls.
		case t.isInterface && r.Off > 80 && strings.HasPrefix(r.Target, "type:func("):
			t.methods = append(t.methods, method{name: l.methodName(s.Relocs[i-1].Target, home), signature: r.Target})
		case r.Kind == "R_METHODOFF" && s.Relocs[i-1].Kind != r.Kind:
			t.methods = append(t.methods, method{l.methodName(s.Relocs[i-1].Target, home), r.Target, s.Relocs[i+1].Target})
		}
	}
	return t
}

// methodName reads a name. One that is not exported belongs to a package: its type's, unless it says.
func (l *lifter) methodName(symbol, home string) string {
	s := l.object.Symbols[symbol]
	length, n := binary.Uvarint(s.Data[1:])
	name := string(s.Data[1+n:][:length])
	if exported := s.Data[0]&1 != 0; exported {
		return name
	}
	for _, r := range s.Relocs {
		home = r.Target
	}
	return home + name
}

func (l *lifter) describe(s *asm.Symbol, t goType) {
	s.Kind, s.Bytes = asm.Constant, binary.LittleEndian.AppendUint64(nil, t.size)
	s.Bytes = append(append(s.Bytes, make([]byte, hashAt-len(s.Bytes))...), t.hash...)
	s.Size, l.types = len(s.Bytes), append(l.types, described{s, t})
}

type described struct {
	*asm.Symbol
	goType
}

// detailTypes adds to each description what the code that is reached so far
// reads of it. That may reach more code, and more types.
func (l *lifter) detailTypes() {
	compares, asserts := l.symbols["runtime.efaceeq"] != nil, l.symbols["runtime.assertE2I2"] != nil
	for _, t := range l.types {
		if t.methods != nil && !t.isComparable && l.symbols["errors.Is"] != nil {
			t.equal, t.isDirect = "runtime.neverEqual·f", false
		}
		if compares || l.Collect {
			var flags byte
			if t.pointers {
				flags |= hasPointers
			}
			if t.isDirect {
				flags |= isPointer
			}
			t.Size, t.Bytes = flagsAt+1, append(t.Bytes[:flagsAt], flags)
		}
		switch {
		case t.isInterface && asserts:
			t.Pointers = []asm.Pointer{{Off: detailAt, To: l.methodTables(t)}}
		case !t.isInterface && compares && t.equal != "" && !t.isDirect:
			t.Pointers = []asm.Pointer{{Off: detailAt, To: l.mention(t.equal, reference{from: t.Symbol})}}
		}
	}
}

// methodTables returns the list of an interface's tables, with nil at its end.
func (l *lifter) methodTables(wanted described) *asm.Symbol {
	const typeAt, methodsAt = 8, 24
	list := &asm.Symbol{Name: wanted.Name + " tables", Kind: asm.Constant, Size: 8}
types:
	for _, t := range l.types {
		name := "go:itab." + strings.TrimPrefix(t.Name, "type:") + "," + strings.TrimPrefix(wanted.Name, "type:")
		table := &load.Symbol{Name: name, ReadOnly: true, Size: methodsAt, Data: append(make([]byte, hashAt), t.hash...)}
		table.Relocs = []load.Reloc{{Off: typeAt, Size: 8, Target: t.Name}}
		for _, m := range wanted.methods {
			i := slices.IndexFunc(t.methods, func(has method) bool { return has.name == m.name && has.signature == m.signature })
			if i < 0 || t.isInterface {
				continue types
			}
			table.Relocs = append(table.Relocs, load.Reloc{Off: table.Size, Size: 8, Target: t.methods[i].code})
			table.Size += 8
		}
		// Compiled code knows a table by its address, so there must be only one of a name.
		if l.object.Symbols[name] == nil {
			l.object.Symbols[name] = table
		}
		list.Pointers = append(list.Pointers, asm.Pointer{Off: list.Size - 8, To: l.mention(name, reference{from: t.Symbol})})
		list.Size += 8
	}
	return list
}
