package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// components returns the types that t is written with.
func components(t types.Type) (list []types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return slices.Collect(t.TypeArgs().Types())
	case *types.Struct:
		for field := range t.Fields() {
			list = append(list, field.Type())
		}
	case *types.Tuple:
		for v := range t.Variables() {
			list = append(list, v.Type())
		}
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			list = append(list, method.Type())
		}
		return slices.AppendSeq(list, t.EmbeddedTypes())
	case *types.Signature:
		return append(components(t.Params()), components(t.Results())...)
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return list
}

// A TypeSet remembers which types it has walked. The zero TypeSet is empty.
type TypeSet struct{ seen typeutil.Map }

// Walk visits the underlying type of t, and of all that t leads to, unless it has before.
func (s *TypeSet) Walk(t types.Type, visit func(types.Type)) {
	if t == nil || s.seen.Set(t, true) != nil {
		return
	}
	visit(t.Underlying())
	for _, next := range append(components(t), t.Underlying()) {
		s.Walk(next, visit)
	}
}

// An instance is a generic function with its type arguments. It turns the
// types in the function's text into those of a run, so that no other part of
// the analysis meets a type parameter.
type instance struct {
	from, to token.Pos                 // its body
	known    map[types.Type]types.Type // at first, the type parameters
	locals   typeutil.Map              // each instance has types of its own for those that it declares
}

// resolve returns the type that t stands for. Outside generic code, in is nil.
func (in *instance) resolve(t types.Type) types.Type {
	if in == nil || t == nil {
		return t
	}
	if in.known[t] == nil {
		in.known[t] = in.rebuild(t)
	}
	return in.known[t]
}

func (in *instance) rebuild(t types.Type) types.Type {
	if alias, ok := t.(*types.Alias); ok {
		if actual := types.Unalias(alias); in.resolve(actual) != actual {
			return in.resolve(actual)
		}
		return t
	}
	was := components(t)
	parts := make([]types.Type, len(was))
	for i := range parts {
		parts[i] = in.resolve(was[i])
	}
	if !slices.Equal(parts, was) {
		t = withComponents(t, parts)
	}
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Pos() < in.from || named.Obj().Pos() >= in.to {
		return t
	}
	local, ok := in.locals.At(named).(*types.Named)
	if !ok {
		local = types.NewNamed(types.NewTypeName(token.NoPos, named.Obj().Pkg(), named.Obj().Name(), nil), nil, nil)
		in.locals.Set(named, local)
		local.SetUnderlying(in.resolve(named.Underlying()))
	}
	return local
}

// withComponents returns a type like t, of other components.
func withComponents(t types.Type, parts []types.Type) types.Type {
	switch t := t.(type) {
	case *types.Named:
		named, _ := types.Instantiate(nil, t.Origin(), parts, false) // only validating can fail
		return named
	case *types.Struct:
		fields, tags := make([]*types.Var, len(parts)), make([]string, len(parts))
		for i := range parts {
			old := t.Field(i)
			fields[i], tags[i] = types.NewField(old.Pos(), old.Pkg(), old.Name(), parts[i], old.Embedded()), t.Tag(i)
		}
		return types.NewStruct(fields, tags)
	case *types.Tuple:
		return tupleOf(parts)
	case *types.Interface:
		methods := make([]*types.Func, t.NumExplicitMethods())
		for i := range methods {
			old := t.ExplicitMethod(i)
			methods[i] = types.NewFunc(old.Pos(), old.Pkg(), old.Name(), parts[i].(*types.Signature))
		}
		return types.NewInterfaceType(methods, parts[len(methods):])
	case *types.Signature:
		n := t.Params().Len()
		return types.NewSignatureType(nil, nil, nil, tupleOf(parts[:n]), tupleOf(parts[n:]), t.Variadic())
	case *types.Map:
		return types.NewMap(parts[0], parts[1])
	case *types.Chan:
		return types.NewChan(t.Dir(), parts[0])
	case *types.Array:
		return types.NewArray(parts[0], t.Len())
	case *types.Slice:
		return types.NewSlice(parts[0])
	}
	return types.NewPointer(parts[0])
}

func tupleOf(members []types.Type) *types.Tuple {
	vars := make([]*types.Var, len(members))
	for i, t := range members {
		vars[i] = types.NewParam(token.NoPos, nil, "", t)
	}
	return types.NewTuple(vars...)
}

// pointee returns what t points to, or t if it is no pointer.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}
