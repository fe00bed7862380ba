package glsl

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/draw/gpu/opengl"
)

// values deals out places in opengl.Values to the parts of variables that shaders read.
type values struct {
	taken  []int // how many lanes of each slot
	places map[string]place
	gather []string // statements of Go
}

type place struct{ slot, lane int }

func newValues() *values { return &values{taken: []int{opengl.StepAt + 1}, places: map[string]place{}} }

func lanes(slotNumber *node, first, n int) *node {
	return newNode(swizzle, axes[first:first+n], newNode(slot, "", slotNumber))
}

func size() *node    { return lanes(number("0"), opengl.WidthAt, 2) }
func height() *node  { return lanes(number("0"), opengl.HeightAt, 1) }
func seconds() *node { return operate(lanes(number("0"), opengl.StepAt, 1), "/", number("60.")) }

// A path leads to a package's variable, or to a part of one.
type path struct {
	goText string // with eachIndex for an index that is not constant
	goType types.Type
	index  *node // that index, or nil
	length int   // of the array that it is into
}

const eachIndex = "moteIndex"

func isGlobal(v *types.Var) bool { return v.Kind() == types.PackageVar }

// pathTo returns the path that e is, or nil. Paths end at vectors.
func (t *translator) pathTo(e ast.Expr) *path {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := t.info.Uses[e].(*types.Var); ok && isGlobal(v) {
			if v.Pkg() != t.home.Types {
				t.cannot(e, "read "+v.Name()+", a variable of another package than the one that draws", "a constant, or an argument")
			}
			return &path{goText: v.Name(), goType: v.Type(), length: 1}
		}
	case *ast.SelectorExpr:
		selection := t.info.Selections[e]
		if selection == nil {
			return t.pathTo(e.Sel)
		}
		p := t.pathTo(e.X)
		for _, i := range selection.Index() {
			if p == nil || selection.Kind() != types.FieldVal || vectorOf(p.goType) != nil {
				return nil
			}
			p = t.pathToField(e, *p, i)
		}
		return p
	case *ast.IndexExpr:
		if p := t.pathTo(e.X); p != nil {
			return t.pathToElement(e, *p, t.expr(e.Index))
		}
	}
	return nil
}

func (t *translator) pathToField(at ast.Node, p path, i int) *path {
	fields, ok := p.goType.Underlying().(*types.Struct)
	if !ok {
		t.typeOf(at, p.goType) // which refuses a pointer
	}
	f := fields.Field(i)
	if f.Name() == "_" || !f.Exported() && f.Pkg() != t.home.Types {
		t.cannot(at, "read all of "+p.goText+", which has hidden fields", "copy what it needs to variables of your own, in Step or Draw")
	}
	p.goText, p.goType = p.goText+"."+f.Name(), f.Type()
	return &p
}

func (t *translator) pathToElement(at ast.Node, p path, index *node) *path {
	array, ok := p.goType.Underlying().(*types.Array)
	switch {
	case !ok:
		t.typeOf(at, p.goType) // which refuses a slice, a map or a string
	case index.kind == literal:
		p.goText += "[" + strings.TrimSuffix(index.text, "u") + "]"
	case p.index != nil:
		t.cannot(at, "use two indexes that are not constants into one variable", "one array, and an index such as y*width+x")
	default:
		p.goText, p.index, p.length = p.goText+"["+eachIndex+"]", newNode(builtIn, "int", index), int(array.Len())
	}
	p.goType = array.Elem()
	return &p
}

// read returns the value at the end of a path.
func (t *translator) read(at ast.Node, p path) *node {
	typ := t.typeOf(at, p.goType)
	if typ.lanes == 0 {
		n := zero(typ)
		for i := range n.args {
			if typ.record != nil {
				n.args[i] = t.read(at, *t.pathToField(at, p, i))
			} else {
				n.args[i] = t.read(at, *t.pathToElement(at, p, number(strconv.Itoa(i))))
			}
		}
		return n
	}
	if isInt(p.goType) {
		t.cannot(at, "read "+p.goText+", an int of 64 bits", "give it the type int32 or float32")
	}
	where := t.values.placeOf(p, typ)
	if t.Slots = len(t.values.taken); t.Slots > opengl.MaxSlots {
		t.cannot(at, fmt.Sprintf("be given over %d vectors", opengl.MaxSlots), "a formula, or a psys.System")
	}
	slotNumber := number(strconv.Itoa(where.slot))
	if p.index != nil {
		slotNumber = operate(slotNumber, "+", p.index.clone())
	}
	n := lanes(slotNumber, where.lane, typ.lanes)
	switch typ {
	case boolType:
		return operate(n, ">", zero(floatType))
	case intType, uintType:
		t.modern = true
		return newNode(builtIn, map[*glType]string{intType: "floatBitsToInt", uintType: "floatBitsToUint"}[typ], n)
	}
	return n
}

// placeOf finds room for a number or a vector: for an array of them, the same
// lanes of one slot after another.
func (v *values) placeOf(p path, typ *glType) place {
	where, ok := v.places[p.goText]
	if ok {
		return where
	}
	for ; ; where.slot++ {
		end := min(where.slot+p.length, where.slot+opengl.MaxSlots+1)
		v.taken = append(v.taken, make([]int, max(end-len(v.taken), 0))...)
		if where.lane = slices.Max(v.taken[where.slot:end]); where.lane+typ.lanes <= 4 {
			copy(v.taken[where.slot:], slices.Repeat([]int{where.lane + typ.lanes}, end-where.slot))
			break
		}
	}
	v.places[p.goText] = where
	for i := range typ.lanes {
		at, value := strconv.Itoa(4*where.slot+where.lane+i), p.goText
		if p.index != nil {
			at += "+4*" + eachIndex
		}
		switch typ {
		case boolType:
			value = "moteGL.Truth(bool(" + value + "))"
		case intType, uintType:
			value = "moteGL.Bits(uint32(" + value + "))"
		case floatType:
			value = "float32(" + value + ")"
		default:
			value += "." + strings.ToUpper(axes[i:i+1])
		}
		statement := fmt.Sprintf("moteGL.Values[%s] = %s", at, value)
		if p.index != nil {
			statement = fmt.Sprintf("for %s := range %d {\n%s\n}", eachIndex, p.length, statement)
		}
		v.gather = append(v.gather, statement)
	}
	return where
}
