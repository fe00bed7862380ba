package param

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/fx"
)

// A Value is one parameter of one effect.
type Value struct {
	*Param
	// Path is its keys and list indexes, joined by dots: "emitter.0.emit.rate".
	Path string
	// Field is where the effect holds it, and can be set. It is a pointer if
	// the parameter is optional.
	Field reflect.Value
}

// Of returns a whole effect as a value.
func Of(e *fx.Effect) Value { return Value{Effect(), "", reflect.ValueOf(e).Elem()} }

// Join returns the path of a member or an item.
func Join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Absent reports whether v is optional and left out.
func (v Value) Absent() bool { return v.Optional && v.Field.IsNil() }

// Content returns what v holds, by way of its pointer if it is optional.
func (v Value) Content() reflect.Value { return reflect.Indirect(v.Field) }

// Get returns one of the members of v, which must not be absent.
func (v Value) Get(member *Param) Value {
	return Value{member, Join(v.Path, member.Key), v.Content().FieldByIndex(member.field.Index)}
}

// Item returns one of the items of a list, as a part.
func (v Value) Item(i int) Value {
	item := *v.Param
	item.Kind = Part
	return Value{&item, Join(v.Path, strconv.Itoa(i)), v.Field.Index(i)}
}

// Members returns the members of a part, or the items of a list.
func (v Value) Members() (members []Value) {
	switch {
	case v.Absent():
	case v.Kind == List:
		for i := range v.Field.Len() {
			members = append(members, v.Item(i))
		}
	default:
		for _, member := range v.Params {
			members = append(members, v.Get(member))
		}
	}
	return members
}

// Find returns the value at a path below v, if the effect has it.
func (v Value) Find(path string) (Value, bool) {
	for key := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(key); err == nil && v.Kind == List && i >= 0 && i < v.Field.Len() {
			v = v.Item(i)
		} else if member := v.Member(key); member != nil && v.Kind != List && !v.Absent() {
			v = v.Get(member)
		} else {
			return Value{}, false
		}
	}
	return v, true
}

// Walk calls visit for v and for everything below it, parents first.
func (v Value) Walk(visit func(Value)) {
	visit(v)
	for _, member := range v.Members() {
		member.Walk(visit)
	}
}

// Add gives an optional parameter, or one more item of a list, a value that is
// a good start for editing.
func (v Value) Add() {
	added := reflect.New(v.Field.Type().Elem())
	if v.fresh.IsValid() && v.fresh.Type() == added.Type().Elem() { // a track's is for its ends
		added.Elem().Set(v.fresh)
		unshare(added.Elem())
	}
	if v.Optional {
		v.Field.Set(added)
	} else {
		v.Field.Set(reflect.Append(v.Field, added.Elem()))
	}
}

// Clone returns a copy of e that shares nothing with it but images' bytes.
func Clone(e *fx.Effect) *fx.Effect {
	clone := *e
	unshare(reflect.ValueOf(&clone).Elem())
	return &clone
}

// unshare replaces whatever v points to with a copy.
func unshare(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			own := reflect.New(v.Type().Elem())
			own.Elem().Set(v.Elem())
			unshare(own.Elem())
			v.Set(own)
		}
	case reflect.Slice:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return
		}
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	}
}

// PathOf turns the path of an [fx.FieldError], such as
// "Emitters[0].Emit.Rate.Max", into that of its parameter: "emitter.0.emit.rate".
func PathOf(fields string) (path string) {
	p := Effect()
	for step := range strings.SplitSeq(fields, ".") {
		name, index, indexed := strings.Cut(strings.TrimSuffix(step, "]"), "[")
		for _, member := range p.Params {
			if member.field.Name == name {
				if p, path = member, Join(path, member.Key); indexed && p.Kind == List {
					path = Join(path, index)
				}
				break
			}
		}
	}
	return path
}
