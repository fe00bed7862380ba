package lift

import (
	"cmp"
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A function with no body is one of C's if its linkname is one of these:
//
//	C.f          f, in the target's own library
//	C.library.f  f, in that library
//	C.*f         whatever its first argument points to; f only tells it from others
//	C2.f         as C.f, and a string, slice or struct may stand for some of its 2 integers
type cName struct {
	library, function string
	integers          int // of the last form, or -1
}

func parseCName(symbol string) (name cName, ok bool) {
	head, rest, _ := strings.Cut(symbol, ".")
	count, ok := strings.CutPrefix(head, "C")
	integers, err := strconv.Atoi(cmp.Or(count, "-1"))
	dot := strings.LastIndexByte(rest, '.')
	return cName{rest[:max(dot, 0)], rest[dot+1:], integers}, ok && err == nil
}

func (n cName) isPointer() bool { return strings.HasPrefix(n.function, "*") }

// A word is one argument.
type word struct {
	size   uint8
	float  bool
	signed bool // and narrower than an int, to which C expects it to be extended
}

var integer = word{size: 8}

func wordOf(t types.Type) (w word, ok bool) {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return integer, true
	case *types.Basic:
		size := uint8(source.Sizes.Sizeof(t))
		signed := size < 4 && t.Info()&(types.IsUnsigned|types.IsBoolean) == 0
		return word{size, t.Info()&types.IsFloat != 0, signed}, t.Info()&(types.IsString|types.IsComplex) == 0
	}
	return word{}, false
}

// integersIn returns how many integer registers Go passes a value in, or 0 if it holds anything else.
func integersIn(t types.Type) (n int) {
	if w, ok := wordOf(t); ok && !w.float {
		return 1
	}
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return 3
	case *types.Basic:
		if t.Info()&types.IsString != 0 {
			return 2
		}
	case *types.Struct:
		for field := range t.Fields() {
			if n += integersIn(field.Type()); integersIn(field.Type()) == 0 {
				return 0
			}
		}
	}
	return n
}

// arguments returns what a C function of that Go signature is given.
func (n cName) arguments(signature *types.Signature) (words []word, err error) {
	spell := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
	results := signature.Results()
	for result := range results.Variables() {
		if _, ok := wordOf(result.Type()); !ok && (n.integers < 0 || integersIn(result.Type()) != 1) || results.Len() > 1 {
			return nil, fmt.Errorf("a C function cannot return %s", spell(results))
		}
	}
	for param := range signature.Params().Variables() {
		w, ok := wordOf(param.Type())
		_, isStruct := param.Type().Underlying().(*types.Struct)
		switch count := integersIn(param.Type()); {
		case ok:
			words = append(words, w)
		case n.integers >= 0 && count > 0 && len(words)+count <= len(goIntegers) && (!isStruct || count == 1 || n.integers > signature.Params().Len()):
			words = append(words, slices.Repeat([]word{integer}, count)...)
		default:
			return nil, fmt.Errorf("a C function cannot be given a %s", spell(param.Type()))
		}
	}
	if n.isPointer() && (len(words) == 0 || words[0] != integer) {
		return nil, errors.New("the first argument must be the function's address")
	}
	return words, nil
}

// argumentsOf finds the declaration that a call is of. Each package may have its own.
func (f *body) argumentsOf(symbol string, name cName, at *asm.Pos) (words []word, err error) {
	declared := slices.DeleteFunc(slices.Clone(f.linknames), func(l source.Linkname) bool { return l.Symbol != symbol })
	isNear := func(l source.Linkname) bool { return l.Package == f.object.Source.PackageOf(at.File) }
	if slices.ContainsFunc(declared, isNear) {
		declared = slices.DeleteFunc(declared, func(l source.Linkname) bool { return !isNear(l) })
	}
	for i, l := range declared {
		these, err := name.arguments(l.Signature)
		if err != nil {
			return nil, err
		}
		if i > 0 && !slices.EqualFunc(words, these, func(a, b word) bool { return a == b || !a.float && !b.float && min(a.size, b.size) >= 4 }) {
			return nil, fmt.Errorf("%s declares it with other arguments than %s", l.Position, declared[0].Position)
		}
		words = these
	}
	return words, nil
}

// Go's own registers for arguments.
var goIntegers = []asm.Reg{asm.AX, asm.BX, asm.CX, asm.DI, asm.SI, asm.R8, asm.R9, asm.R10, asm.R11}

const goFloats = 15

// callC returns what calls C with the arguments that Go has set out.
func (l *lifter) callC(name cName, words []word, by reference) []asm.Inst {
	insts, held := l.takeArguments(words)
	call := asm.New(asm.CALLC, 8, asm.Operand{}, asm.Operand{})
	if name.isPointer() {
		call.Src, held, words = held[0], held[1:], words[1:]
	} else {
		library := cmp.Or(name.library, l.Target.Library)
		slot := l.mention("C."+library+"."+name.function, by)
		slot.Name, slot.Library, slot.Kind, slot.Size = name.function, library, asm.Import, 8
		call.Src = asm.At(slot, 0)
	}
	var floats []bool
	for _, w := range words {
		floats = append(floats, w.float)
	}
	c := l.Target.Call(floats)
	fixed := &asm.Fixed{Writes: c.Clobbers, Stack: c.Stack}
	for i, place := range c.Places {
		if place.Mode == asm.Memory {
			place.Sym = l.outgoing
		} else {
			fixed.Reads = append(fixed.Reads, place.Reg)
		}
		insts = append(insts, asm.Move(8, place, held[i]))
	}
	for _, in := range c.Setup {
		fixed.Reads = append(fixed.Reads, in.Dst.Reg)
	}
	// Calls that are alike share one, so that the passes see that they are.
	key := fmt.Sprint(*fixed)
	l.conventions[key] = cmp.Or(l.conventions[key], fixed)
	call.Fixed = l.conventions[key]
	return slices.Concat(insts, c.Setup, []asm.Inst{call})
}

// takeArguments copies each argument to a virtual register, so that none is in another's way.
func (l *lifter) takeArguments(words []word) (insts []asm.Inst, held []asm.Operand) {
	integers, floats, stack := goIntegers, asm.Reg(0), int64(0)
	for i, w := range words {
		to, size := asm.R(asm.FirstVirtual+2*asm.Reg(i)), uint8(8)
		if w.float {
			to.Reg++
		}
		var from asm.Operand
		switch {
		case w.float && floats < goFloats:
			from, floats = asm.R(asm.X0+floats), floats+1
		case !w.float && len(integers) > 0:
			from, integers = asm.R(integers[0]), integers[1:]
		default:
			stack += -stack & int64(w.size-1)
			from, size, stack = asm.At(l.outgoing, stack), w.size, stack+int64(w.size)
		}
		in := asm.Move(size, to, from)
		if w.size < 4 {
			if in.Op, in.Size, in.SrcSize = asm.MOVZX, 4, w.size; w.signed {
				in.Op = asm.MOVSX
			}
		}
		insts, held = append(insts, in), append(held, to)
	}
	return insts, held
}

// exit returns what ends the program with the status in AX.
func (l *lifter) exit(by reference) []asm.Inst {
	return l.Target.Exit(func(function string) []asm.Inst {
		name, _ := parseCName("C." + function)
		return l.callC(name, []word{integer}, by)
	})
}
