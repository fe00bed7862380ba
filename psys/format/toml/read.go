package toml

import (
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// A table is a TOML table as the library gives it.
type table = map[string]any

type reader struct {
	in       *codec.Input
	at       statement
	assigned map[string]bool // the paths that have a value, and false for the parts around them
	headed   map[string]bool // the paths that have a header
}

func readAll(in *codec.Input) ([]*fx.Effect, error) {
	e, o, err := read(in)
	if err != nil {
		return nil, err
	}
	if invalid, ok := errors.AsType[*fx.FieldError](e.Validate()); ok {
		path := param.PathOf(invalid.Path)
		return nil, (&reader{in: in, at: o.find(path)}).errorf(path, "%s", invalid.Cause)
	}
	for path, cause := range silentParts(e) {
		in.Warnf(o.find(path).line, keyOf(path), "%s", cause)
	}
	return []*fx.Effect{e}, nil
}

func read(in *codec.Input) (*fx.Effect, *outline, error) {
	o, err := outlineOf(in)
	if err != nil {
		return nil, nil, err
	}
	r := &reader{in: in, assigned: map[string]bool{}, headed: map[string]bool{}}
	versionAt, err := r.version(o)
	if err != nil {
		return nil, nil, err
	}
	e := new(fx.Effect)
	section := param.Of(e)
	for i, s := range o.statements {
		var v param.Value
		switch r.at = s; {
		case i == versionAt:
			v.Path = "version"
		case s.header:
			v, err = r.header(param.Of(e))
			section = v
		default:
			v, err = r.assignment(section)
		}
		if o.statements[i].path = v.Path; err != nil {
			return nil, nil, err
		}
	}
	return e, o, nil
}

// version checks the version, before any key that a newer one may have added.
// It returns the index of its statement.
func (r *reader) version(o *outline) (int, error) {
	for i := 0; i < len(o.statements) && !o.statements[i].header; i++ {
		r.at = o.statements[i]
		key := strings.Join(r.at.keys, ".")
		hint := spell.Hint(key, []string{"version"})
		switch n, _ := r.at.raw.(int64); {
		case hint == "":
			continue
		case !strings.EqualFold(key, "version"):
			return 0, r.errorf(key, "unknown key%s", hint)
		case n > version:
			return 0, r.errorf(key, "the file is version %d, and this mote reads version %d: it needs a newer mote", n, version)
		case n != version:
			return 0, r.errorf(key, "%v", wanted(strconv.Itoa(version), r.at.raw))
		}
		return i, nil
	}
	return 0, r.in.Errorf(1, "version", "missing: the file must start with version = %d", version)
}

var index = regexp.MustCompile(`\.\d+\b`)

// keyOf returns a path as a file spells it: with no indexes.
func keyOf(path string) string { return index.ReplaceAllString(path, "") }

// errorf returns a fault at a path, in the present statement.
func (r *reader) errorf(path, format string, args ...any) error {
	above := "" // an inline table may span lines
	if key := path[strings.LastIndex(path, ".")+1:]; strings.Contains(r.at.value, "{") {
		above = r.at.value[:max(strings.Index(r.at.value, key), 0)]
	}
	return r.in.Errorf(r.at.line+strings.Count(above, "\n"), keyOf(path), format, args...)
}

// member returns the member of v that a key names, and turns it on if it is optional.
func (r *reader) member(v param.Value, key string) (param.Value, error) {
	if len(v.Params) == 0 {
		return v, r.errorf(param.Join(v.Path, key), "%s has no keys of its own: give it a value", v.Key)
	}
	p := v.Member(key)
	if p == nil {
		return v, r.errorf(param.Join(v.Path, key), "unknown key%s", advice(v.Param, key))
	}
	if v = v.Get(p); v.Absent() {
		v.Field.Set(reflect.New(v.Field.Type().Elem()))
	}
	return v, nil
}

// follow returns what the statement's keys lead to from v. In a header, a list
// on the way stands for its latest item.
func (r *reader) follow(v param.Value) (_ param.Value, err error) {
	for _, key := range r.at.keys {
		if v.Kind == param.List {
			if !r.at.header || v.Field.Len() == 0 {
				return v, r.errorf(v.Path, "its keys go under a header of [[%s]]", keyOf(v.Path))
			}
			v = v.Item(v.Field.Len() - 1)
		}
		if v, err = r.member(v, key); err != nil {
			return v, err
		}
		if r.assigned[v.Path] {
			return v, r.givenTwice(v)
		}
	}
	return v, nil
}

func (r *reader) givenTwice(v param.Value) error {
	if v.Short != nil {
		return r.errorf(v.Path, "is given twice; beside other keys of its own, its value goes in %s.%s", v.Key, v.Short.Key)
	}
	return r.errorf(v.Path, "is given twice")
}

// claim records that a path has been spoken of, so that no value can replace it.
func (r *reader) claim(path string) {
	for ; path != ""; path = parentOf(path) {
		r.assigned[path] = false
	}
}

func (r *reader) header(effect param.Value) (param.Value, error) {
	v, err := r.follow(effect)
	switch {
	case err != nil:
		return v, err
	case r.at.item && v.Kind == param.List:
		if err := r.checkLength(v, v.Field.Len()+1); err != nil {
			return v, err
		}
		v.Field.Set(reflect.Append(v.Field, reflect.Zero(v.Field.Type().Elem())))
		v = v.Item(v.Field.Len() - 1)
	case v.Kind == param.List:
		return v, r.errorf(v.Path, "expected tables in double brackets, [[%s]]", keyOf(v.Path))
	case len(v.Params) == 0:
		return v, r.errorf(v.Path, "is not a table: write %s = and a value", v.Key)
	case r.at.item:
		return v, r.errorf(v.Path, "is not a list: write [%s], in single brackets", keyOf(v.Path))
	case r.headed[v.Path]:
		return v, r.givenTwice(v)
	}
	r.claim(v.Path)
	r.headed[v.Path] = true
	return v, nil
}

func (r *reader) assignment(section param.Value) (param.Value, error) {
	v, err := r.follow(section)
	if err != nil {
		return v, err
	}
	if _, claimed := r.assigned[v.Path]; claimed {
		return v, r.givenTwice(v)
	}
	r.claim(v.Path)
	r.assigned[v.Path] = true
	return v, r.value(v, r.at.raw)
}

func (r *reader) value(v param.Value, raw any) error {
	t, isTable := raw.(table)
	switch {
	case v.Kind == param.List:
		return r.items(v, raw)
	case isTable && len(v.Params) > 0:
		return r.members(v, t)
	case v.Short != nil:
		short, _ := r.member(v, v.Short.Key)
		short.Path = v.Path
		return r.value(short, raw)
	case v.Kind == param.Part:
		return r.errorf(v.Path, "%v", wanted("a table, with keys such as "+v.Key+"."+v.Params[0].Key, raw))
	}
	if err := parse(v, raw); err != nil {
		return r.errorf(v.Path, "%v", err)
	}
	return nil
}

func (r *reader) members(v param.Value, inline table) error {
	seen := map[*param.Param]bool{}
	for _, key := range slices.Sorted(maps.Keys(inline)) {
		member, err := r.member(v, key)
		if err != nil {
			return err
		}
		if seen[member.Param] {
			return r.givenTwice(member)
		}
		seen[member.Param] = true
		if err := r.value(member, inline[key]); err != nil {
			return err
		}
	}
	return nil
}

// checkLength refuses too many emitters before they are made, as each is large.
func (r *reader) checkLength(list param.Value, n int) error {
	if list.Path == "emitter" && n > fx.MaxEmitters {
		return r.errorf(list.Path, "%v", codec.OverLimit(fx.MaxEmitters, "emitters"))
	}
	return nil
}

func (r *reader) items(v param.Value, raw any) error {
	items, err := parseAs[[]any]("tables in double brackets, [[" + keyOf(v.Path) + "]]")(raw)
	if err != nil {
		return r.errorf(v.Path, "%v", err)
	}
	if err := r.checkLength(v, len(items)); err != nil {
		return err
	}
	v.Field.Grow(len(items))
	v.Field.SetLen(len(items))
	for i, item := range items {
		if err := r.value(v.Item(i), item); err != nil {
			return err
		}
	}
	return nil
}
