package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// loop follows a for statement. Once round is enough, since the whole program
// is run again while any cell grows.
func (f *frame) loop(s *ast.ForStmt, t *target) (ends bool) {
	f.exec(s.Init)
	condition := boolean(false, true)
	if s.Cond != nil {
		condition = f.eval(s.Cond)
	}
	if condition.mayBeTrue() && (f.exec(s.Body) || t.continued) {
		f.exec(s.Post)
	}
	return condition.mayBeFalse()
}

func (f *frame) rangeOver(s *ast.RangeStmt) {
	var items Value // as a tuple
	var itemTypes []types.Type
	switch t := f.typeOf(s.X).Underlying().(type) {
	case *types.Signature:
		yield := t.Params().At(0).Type()
		items, itemTypes = f.iterate(s, yield), components(yield.Underlying())
	case *types.Map, *types.Chan:
		items, itemTypes = f.foreign(s, []Value{f.eval(s.X)}, t), components(t)
	default:
		items, itemTypes = f.count(s)
	}
	if items.empty() {
		return
	}
	for i, e := range []ast.Expr{s.Key, s.Value} {
		if e != nil {
			f.assign(e, f.convert(site{node: e, role: converted}, items.Part(i), itemTypes[i], f.typeOf(e)))
		}
	}
	f.exec(s.Body)
}

// count returns the keys and values of a range over a number, a string, an array or a slice.
func (f *frame) count(s *ast.RangeStmt) (items Value, itemTypes []types.Type) {
	var place, trips Value
	t := f.typeOf(s.X)
	key, element := types.Type(types.Typ[types.Int]), types.Type(types.Typ[types.Rune])
	if is(t, types.IsInteger) {
		trips, key = f.eval(s.X), t
	} else if place, trips = f.sequence(s.X); !is(t, types.IsString) {
		element = components(pointee(t).Underlying())[0]
	} else if !trips.IsZero() {
		trips = unknown
	}
	if f.recording {
		f.facts.Trips[s] = union(f.facts.Trips[s], trips)
	}
	if !compare(token.GTR, trips, zero, key).mayBeTrue() {
		return Value{}, nil
	}
	index := zero
	if compare(token.GTR, trips, only(atom{n: 1}), key).mayBeTrue() {
		index = unknown
	}
	return Value{parts: []Value{index, load(place)}}, []types.Type{key, element}
}

// iterate calls an iterator, and returns what it yields. The loop's body can
// then be followed as any other, since cells take no account of time.
func (f *frame) iterate(s *ast.RangeStmt, yieldType types.Type) (items Value) {
	yielded := f.allocate(site{node: s}, yieldType, Value{}).cell
	yield := f.modelled(s, yieldType, func(caller *frame, at ast.Node, args []Value) Value {
		caller.hasEffects(at)
		f.fill(yielded, Value{parts: append(slices.Clone(args), zero)}) // not empty, even with no arguments
		return unknown
	})
	f.apply(s, f.eval(s.X), f.typeOf(s.X), []Value{yield})
	f.raise(&f.lingers)
	return yielded.value
}
