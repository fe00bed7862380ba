package flow

import (
	"go/types"
	"math"
	"slices"
)

// An atom is one value. The zero atom is the zero value of every type.
type atom struct {
	n    uint64 // a boolean, an integer, a float64's bits or a slice's length
	s    string
	cell *cell // what a pointer, a slice or an interface leads to, or a method's receiver
	fn   *function
}

// anyLength is the length of a slice that may have any.
const anyLength = math.MaxUint64

func (a atom) refers() bool   { return a.cell != nil || a.fn != nil }
func (a atom) float() float64 { return math.Float64frombits(a.n) }

// A Value is a set of values. The zero Value is the empty set.
//
// A struct or an array has parts, unless all of them are alike: then it is
// written as they would be, empty, zero or open.
type Value struct {
	atoms []atom
	parts []Value // a struct's fields, a tuple's members, or all of an array's elements in one
	open  bool    // it may also be any constant, or refer to foreign memory

	// Of an open float:
	limit   float64 // no size is greater; +Inf allows NaN too
	negZero bool    // it may be -0
}

// maxConstants is the most that a set lists before it is called open.
const maxConstants = 8

var (
	zero    = only(atom{})
	unknown = Value{open: true, limit: math.Inf(1), negZero: true}
)

func only(a atom) Value { return Value{atoms: []atom{a}} }

func boolean(mayBeFalse, mayBeTrue bool) (v Value) {
	if mayBeFalse {
		v.atoms = append(v.atoms, atom{})
	}
	if mayBeTrue {
		v.atoms = append(v.atoms, atom{n: 1})
	}
	return v
}

func (v Value) empty() bool      { return !v.open && v.atoms == nil && v.parts == nil }
func (v Value) mayBeFalse() bool { return v.open || slices.Contains(v.atoms, atom{}) }
func (v Value) mayBeTrue() bool  { return v.open || slices.Contains(v.atoms, atom{n: 1}) }

func (v Value) single() (atom, bool) {
	if v.open || len(v.atoms) != 1 {
		return atom{}, false
	}
	return v.atoms[0], true
}

// Part returns the values of a struct's field.
func (v Value) Part(i int) Value {
	if v.parts == nil {
		return v
	}
	return v.parts[i]
}

// IsZero reports whether v can only be its type's zero value.
func (v Value) IsZero() bool {
	if v.parts != nil {
		return !slices.ContainsFunc(v.parts, func(p Value) bool { return !p.IsZero() })
	}
	a, ok := v.single()
	return ok && a == atom{}
}

// MayBeNegativeZero reports whether a float may be -0, which adding 0 would change.
func (v Value) MayBeNegativeZero() bool {
	return v.negZero || slices.Contains(v.atoms, atom{n: 1 << 63})
}

// size returns a bound on a float's size.
func (v Value) size() float64 {
	limit := v.limit
	for _, a := range v.atoms {
		if math.IsNaN(a.float()) {
			return math.Inf(1)
		}
		limit = max(limit, math.Abs(a.float()))
	}
	return limit
}

// Constant returns the Go literal for v, if v is one value of a basic type.
func (v Value) Constant(t types.Type) (literal string, ok bool) {
	a, ok := v.single()
	if basic, isBasic := t.Underlying().(*types.Basic); ok && isBasic {
		return a.literal(basic)
	}
	return "", false
}

// join returns the union of two sets, and whether it is more than the first.
func (v Value) join(w Value) (_ Value, grew bool) {
	if n := max(len(v.parts), len(w.parts)); n > 0 {
		parts := make([]Value, n)
		for i := range parts {
			var partGrew bool
			parts[i], partGrew = v.Part(i).join(w.Part(i))
			grew = grew || partGrew
		}
		return Value{parts: parts}, grew
	}
	was := v
	for _, a := range w.atoms {
		if (a.refers() || !v.open) && !slices.Contains(v.atoms, a) {
			v.atoms, grew = append(slices.Clip(v.atoms), a), true
		}
	}
	if !v.open && !w.open && (!grew || len(v.atoms) <= maxConstants || slices.ContainsFunc(v.atoms, atom.refers)) {
		return v, grew
	}
	v.open, v.limit, v.negZero = true, max(was.size(), w.size()), was.MayBeNegativeZero() || w.MayBeNegativeZero()
	if was.open && v.limit > was.size() {
		v.limit = math.Inf(1) // or a sum in a loop would grow for ever
	}
	v.atoms = slices.DeleteFunc(slices.Clone(v.atoms), func(a atom) bool { return !a.refers() })
	return v, !was.open || v.limit != was.limit || v.negZero != was.negZero || len(v.atoms) != len(was.atoms)
}

func union(v, w Value) Value {
	if v.empty() {
		return w
	}
	v, _ = v.join(w)
	return v
}

// each returns the union of what change makes of v's atoms. An open set stays so.
func (v Value) each(change func(atom) Value) (result Value) {
	if v.open {
		result = unknown
	}
	for _, a := range v.atoms {
		result = union(result, change(a))
	}
	return result
}
