// Package param describes each parameter of an [fx.Effect] once: its key, its
// unit, a line of help, a sensible span and the kind of value that it holds.
// The TOML reader and writer, the editor and the reference page all walk this
// one tree, so none of them lists the model's fields.
package param

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A Param describes one field of the model, in the place where it is used.
type Param struct {
	Key      string
	Help     string
	Unit     string  // "u" is the effect's own unit of length
	Min, Max float32 // a sensible span, not a limit
	Kind     Kind
	Role     Role
	Main     bool // a beginner needs it
	Optional bool // the field is a pointer, and nil leaves it out

	Choices []string // the names of a Choice's values
	Params  []*Param // the members of a Part, a ColorRange or each item of a List
	Short   *Param   // the member that a bare value stands for, if there is one

	field reflect.StructField
	fresh reflect.Value
}

// A Kind is a sort of value, with its own syntax in a file and its own widget.
type Kind int

// The kinds, and the types that hold them.
const (
	Number     Kind = iota // float32
	Whole                  // int
	Switch                 // bool
	Text                   // string
	Choice                 // an integer type with a Names method
	Bytes                  // []byte
	Range                  // fx.Range
	Vector                 // fx.Vec, or an fx.RGB that is three numbers and not a colour
	Color                  // fx.RGB
	ColorRange             // fx.ColorRange
	Ramp                   // []fx.Key
	ColorRamp              // []fx.ColorKey
	Palette                // []fx.RGB
	Part                   // any other struct
	List                   // a slice of parts
)

// A Role is what a parameter means beyond its kind.
type Role int

// The roles.
const (
	Direction  Role = iota + 1 // an angle, best shown on a dial
	Lifetime                   // seconds, or fx.Forever
	InputName                  // the name of one of the effect's inputs
	GroupName                  // the name of a group of emitters
	SpriteName                 // the name of a stand-in sprite
	ImagePath                  // the path of an image file
	Turning                    // a speed or a push round the z axis, which a mirror reverses
)

// Effect returns the description of a whole effect. It must not be changed.
func Effect() *Param { return root() }

var root = sync.OnceValue(func() *Param {
	p := &Param{Kind: Part, field: reflect.StructField{Type: reflect.TypeFor[fx.Effect]()}}
	p.addMembers(p.field.Type)
	return p
})

// Member returns the member with the given key, in any letter case, or nil.
func (p *Param) Member(key string) *Param {
	for _, member := range p.Params {
		if strings.EqualFold(member.Key, key) {
			return member
		}
	}
	return nil
}

// addMembers describes the fields of t in the order of the table. A field that
// the table lacks still works, with no help; TestEveryFieldIsDescribed names it.
func (p *Param) addMembers(t reflect.Type) {
	rows := slices.Clone(table[t])
	for field := range t.Fields() {
		if !slices.ContainsFunc(rows, func(r row) bool { return r.name == field.Name }) {
			rows = append(rows, plain(field.Name, ""))
		}
	}
	for _, r := range rows {
		if field, ok := t.FieldByName(r.name); ok && field.IsExported() {
			member := r.describe(field, p)
			if p.Params = append(p.Params, member); r.isShort {
				p.Short = member
			}
		}
	}
}

func (r row) describe(field reflect.StructField, parent *Param) *Param {
	p, t := r.Param, field.Type
	if p.field = field; p.Key == "" {
		p.Key = codec.Key(field.Name)
	}
	if field.Tag.Get("fx") == "input" {
		p.Role = InputName
	}
	if r.inherits {
		if p.Min, p.Max = parent.Min, parent.Max; p.Unit != "" {
			p.Min = -p.Max // a change may go either way
		}
		p.Unit, p.fresh = parent.Unit+p.Unit, parent.fresh
	}
	if p.Optional = t.Kind() == reflect.Pointer; p.Optional {
		t = t.Elem()
	}
	switch p.Kind = kindOf(t); p.Kind {
	case Choice:
		p.Choices = reflect.Zero(t).Interface().(named).Names()
	case Color:
		if p.Min != p.Max {
			p.Kind = Vector
		}
	case Part, ColorRange:
		p.addMembers(t)
	case List:
		p.addMembers(t.Elem())
	}
	return &p
}

type named interface{ Names() []string }

var kinds = map[reflect.Type]Kind{
	reflect.TypeFor[float32]():       Number,
	reflect.TypeFor[int]():           Whole,
	reflect.TypeFor[bool]():          Switch,
	reflect.TypeFor[string]():        Text,
	reflect.TypeFor[[]byte]():        Bytes,
	reflect.TypeFor[fx.Range]():      Range,
	reflect.TypeFor[fx.Vec]():        Vector,
	reflect.TypeFor[fx.RGB]():        Color,
	reflect.TypeFor[fx.ColorRange](): ColorRange,
	reflect.TypeFor[[]fx.Key]():      Ramp,
	reflect.TypeFor[[]fx.ColorKey](): ColorRamp,
	reflect.TypeFor[[]fx.RGB]():      Palette,
}

func kindOf(t reflect.Type) Kind {
	switch kind, known := kinds[t]; {
	case known:
		return kind
	case t.Implements(reflect.TypeFor[named]()):
		return Choice
	case t.Kind() == reflect.Struct:
		return Part
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		return List
	}
	panic("param: no kind of parameter holds a " + t.String())
}
