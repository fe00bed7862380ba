package gosource

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// A writer turns values into Go, and notes the packages that it names.
type writer struct {
	imports map[string]bool
	names   map[any]string // of pointers to what is declared elsewhere
}

// longestLine is about where a literal is broken into lines.
const longestLine = 72

func (w *writer) use(importPath string) string {
	w.imports[importPath] = true
	return path.Base(importPath)
}

func (w *writer) typeName(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[fx.Vec]():
		return "fx.Vec"
	case t.PkgPath() != "":
		return w.use(t.PkgPath()) + "." + t.Name()
	case t.Kind() == reflect.Pointer:
		return "*" + w.typeName(t.Elem())
	case t.Kind() == reflect.Slice:
		return "[]" + w.typeName(t.Elem())
	}
	return t.Name()
}

// literal returns v as an expression. An element of a list may elide its type.
func (w *writer) literal(v reflect.Value, elide bool) string {
	switch x := v.Interface().(type) {
	case interface{ Names() []string }:
		return w.typeName(v.Type()) + camelCase(x.Names()[v.Uint()])
	case draw.Color:
		return fmt.Sprintf("%#08x", uint32(x))
	case float32:
		return number(x)
	case string:
		return strconv.Quote(x)
	}
	switch v.Kind() {
	case reflect.Func:
		full := runtime.FuncForPC(v.Pointer()).Name()
		dot := strings.LastIndex(full, ".")
		return w.use(full[:dot]) + full[dot:]
	case reflect.Pointer:
		if name, ok := w.names[v.Interface()]; ok {
			return name
		}
		if t := v.Type().Elem(); t.Kind() != reflect.Struct {
			return fmt.Sprintf("new(%s(%s))", w.typeName(t), w.literal(v.Elem(), false))
		}
		return "&" + w.literal(v.Elem(), false)
	case reflect.Struct, reflect.Slice:
		if elide {
			return braces(w.members(v))
		}
		return w.typeName(v.Type()) + braces(w.members(v))
	}
	return fmt.Sprint(v)
}

// members returns a list's elements, or those of a struct's fields that are set.
func (w *writer) members(v reflect.Value) (list []string) {
	if v.Kind() == reflect.Slice {
		for _, element := range v.Seq2() {
			list = append(list, w.literal(element, true))
		}
		return list
	}
	for field, value := range v.Fields() {
		if field.IsExported() && !unset(value) {
			list = append(list, field.Name+": "+w.literal(value, false))
		}
	}
	return list
}

func unset(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !unset(value) {
				return false
			}
		}
		return true
	case reflect.Slice:
		return v.Len() == 0
	}
	return v.IsZero()
}

func braces(list []string) string {
	if line := strings.Join(list, ", "); len(line) <= longestLine && !strings.Contains(line, "\n") {
		return "{" + line + "}"
	}
	return "{\n" + strings.Join(list, ",\n") + ",\n}"
}

// number returns the shortest literal that is exactly x.
func number(x float32) string {
	if x == fx.Forever {
		return "fx.Forever"
	}
	return strconv.FormatFloat(float64(x), 'f', -1, 32)
}

func camelCase(snake string) (name string) {
	for word := range strings.SplitSeq(snake, "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
