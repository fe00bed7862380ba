package glsl

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"strconv"
	"strings"
)

// A glType is one of GLSL's own, a struct or an array.
type glType struct {
	name   string
	lanes  int // how many numbers one of GLSL's own holds
	record *record
	elem   *glType
	length int
}

// A record is a struct. Fields that no shader mentions are left out of it.
type record struct {
	sym    *symbol
	fields []*symbol
}

var (
	floatType, boolType = &glType{name: "float", lanes: 1}, &glType{name: "bool", lanes: 1}
	intType, uintType   = &glType{name: "int", lanes: 1}, &glType{name: "uint", lanes: 1}
	vec2Type, vec3Type  = &glType{name: "vec2", lanes: 2}, &glType{name: "vec3", lanes: 3}
	vec4Type            = &glType{name: "vec4", lanes: 4}
)

const longestArray = 256

// typeOf translates the type of something at a place.
func (t *translator) typeOf(at ast.Node, goType types.Type) *glType {
	spelt := types.TypeString(goType, (*types.Package).Name)
	switch u := goType.Underlying().(type) {
	case *types.Basic:
		switch u.Kind() {
		case types.Float32:
			return floatType
		case types.Int32, types.Int, types.UntypedInt: // an int may only count; see translator.arithmetic
			return intType
		case types.Uint32:
			return uintType
		case types.Bool, types.UntypedBool:
			return boolType
		case types.Float64:
			t.cannot(at, "use a float64", "give it the type float32, as in x := float32(0.5)")
		}
		t.cannot(at, "use the type "+spelt, "float32, int32, uint32 or bool")
	case *types.Struct, *types.Array:
		if t.types.At(u) == nil {
			t.types.Set(u, t.compound(at, u))
		}
		return t.types.At(u).(*glType)
	case *types.Slice, *types.Map:
		t.cannot(at, "use the type "+spelt, "an array, such as [4]float32")
	case *types.Pointer:
		t.cannot(at, "use a pointer", "pass the value, and return the new one")
	case *types.Signature:
		t.cannot(at, "use a function as a value", "declare it at the top level, and call it by name")
	}
	t.cannot(at, "use the type "+spelt, "a number, a vector, or a struct or array of them")
	return nil
}

func (t *translator) compound(at ast.Node, goType types.Type) *glType {
	if array, ok := goType.(*types.Array); ok {
		elem := t.typeOf(at, array.Elem())
		if elem.elem != nil {
			t.cannot(at, "use an array of arrays", "one array, and an index such as y*width+x")
		}
		if array.Len() == 0 || array.Len() > longestArray {
			t.cannot(at, fmt.Sprintf("use an array of %d", array.Len()), fmt.Sprintf("one of 1 to %d elements, or a formula", longestArray))
		}
		return &glType{elem: elem, length: int(array.Len())}
	}
	fields := goType.(*types.Struct)
	if vector := vectorOf(fields); vector != nil {
		return vector
	}
	if fields.NumFields() == 0 {
		t.cannot(at, "use an empty struct", "a plain function")
	}
	r := &record{sym: &symbol{global: true}}
	for field := range fields.Fields() {
		r.fields = append(r.fields, &symbol{typ: t.typeOf(at, field.Type())})
	}
	t.records = append(t.records, r)
	return &glType{record: r}
}

// vectorOf returns the vector that a struct is, as gpu.Vec3 and psys.Vec are, or nil.
func vectorOf(goType types.Type) *glType {
	fields, ok := goType.Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	names := ""
	for field := range fields.Fields() {
		if names += field.Name() + ","; !types.Identical(field.Type(), types.Typ[types.Float32]) {
			return nil
		}
	}
	return map[string]*glType{"X,Y,": vec2Type, "X,Y,Z,": vec3Type}[names]
}

// zero returns Go's zero value. GLSL gives a variable none.
func zero(typ *glType) *node {
	switch typ {
	case floatType:
		return number("0.")
	case intType:
		return number("0")
	case uintType:
		return number("0u")
	case boolType:
		return number("false")
	}
	parts := max(typ.lanes, typ.length)
	if typ.record != nil {
		parts = len(typ.record.fields)
	}
	return of(construct, &symbol{typ: typ}, make([]*node, parts)...)
}

// part returns the type of a construct's ith argument.
func (typ *glType) part(i int) *glType {
	switch {
	case typ.record != nil:
		return typ.record.fields[i].typ
	case typ.elem != nil:
		return typ.elem
	}
	return floatType
}

func (t *translator) constant(at ast.Expr, value constant.Value, typ *glType) *node {
	switch typ {
	case floatType:
		x, _ := constant.Float32Val(value)
		return number(shortestFloat(x))
	case uintType:
		return number(constant.ToInt(value).ExactString() + "u")
	case intType:
		switch n, _ := constant.Int64Val(constant.ToInt(value)); {
		case n == -1<<31:
			return newNode(prefix, "~", number("2147483647")) // its magnitude is no int
		case int64(int32(n)) != n:
			t.cannot(at, "use a number of over 32 bits", "one that fits an int32 or a uint32")
		}
		return number(constant.ToInt(value).ExactString())
	}
	return number(value.String())
}

// shortestFloat returns the shortest GLSL for exactly x.
func shortestFloat(x float32) string {
	if x < 0 {
		return "-" + shortestFloat(-x)
	}
	plain := strings.TrimPrefix(strconv.FormatFloat(float64(x), 'f', -1, 32), "0")
	if plain == "" {
		return "0."
	} else if !strings.Contains(plain, ".") {
		plain += "."
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(float64(x), 'e', -1, 32), "e")
	digits := strings.Replace(mantissa, ".", "", 1)
	power, _ := strconv.Atoi(exponent)
	if short := digits + "e" + strconv.Itoa(power-len(digits)+1); len(short) < len(strings.TrimSuffix(plain, ".")) {
		return short
	}
	return plain
}
