//go:build !motepack

// Compiling fmt and reflect would slow the first pack of an effect.

package fx

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// A FieldError says what is wrong with one field of an effect.
type FieldError struct {
	Path  string // as in Go: Emitters[0].Emit.Rate.Max
	Cause string
}

// Error returns the path and the cause.
func (e *FieldError) Error() string { return e.Path + ": " + e.Cause }

// Validate returns a [*FieldError] for the first field that is NaN, beyond a
// limit, out of order or names nothing. Effects from outside the program must
// pass it before they are played.
func (e *Effect) Validate() error {
	c := checker{effect: e}
	c.atMost("Emitters", len(e.Emitters), MaxEmitters, "emitters")
	if c.err == nil {
		c.values("", reflect.ValueOf(e))
	}
	if c.err == nil {
		c.parts()
	}
	return c.err
}

// A checker keeps the first fault that it finds in an effect.
type checker struct {
	effect  *Effect
	err     error
	keys    []int // how many each emitter has, in all its ramps
	entries int   // the same, so far, of the one being checked
}

func (c *checker) failf(path, format string, args ...any) {
	if c.err == nil {
		c.err = &FieldError{path, fmt.Sprintf(format, args...)}
	}
}

func (c *checker) atMost(path string, n, limit int, what string) {
	if n > limit {
		c.failf(path, "%d %s is over the limit of %d", n, what, limit)
	}
}

func (c *checker) within(path string, x, lo, hi float32) {
	switch {
	case x != x:
		c.failf(path, "is not a number")
	case x < lo:
		c.failf(path, "%g is below the limit of %g", x, lo)
	case x > hi:
		c.failf(path, "%g is over the limit of %g", x, hi)
	}
}

// values checks each field by its type and its tag, so a new one needs no line here.
func (c *checker) values(path string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			c.values(path, v.Elem())
		}
	case reflect.Struct:
		if path != "" {
			path += "."
		}
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				c.values(path+v.Type().Field(i).Name, field)
				c.tagged(path+v.Type().Field(i).Name, field, v.Type().Field(i).Tag.Get("fx"))
			}
		}
		c.whole(path, v)
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[[]byte]() {
			return
		}
		c.atMost(path, v.Len(), MaxList, "entries")
		for i := 0; i < v.Len() && c.err == nil; i++ {
			c.values(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
		}
		c.whole(path, v)
	case reflect.Float32:
		c.within(path, float32(v.Float()), -MaxValue, MaxValue)
	case reflect.Int:
		if v.Int() < 0 {
			c.failf(path, "%d is negative", v.Int())
		}
	case reflect.Uint8:
		choice, ok := v.Interface().(interface{ Names() []string })
		if ok && int(v.Uint()) >= len(choice.Names()) {
			c.failf(path, "%d is none of %v", v.Uint(), choice.Names())
		}
	}
}

// tagged checks a field that is set against what its tag says that it is.
func (c *checker) tagged(path string, v reflect.Value, tag string) {
	switch tag {
	case "unsigned":
		c.within(path, float32(v.Float()), 0, MaxValue)
	case "share":
		c.within(path, float32(v.Float()), 0, 1)
	case "input":
		if c.findInput(v.String()) < 0 {
			c.failf(path, "there is no input named %q", v.String())
		}
	}
}

// whole checks what holds within a part or a list, wherever it is used, and
// counts what it adds to the cost of a particle.
func (c *checker) whole(path string, v reflect.Value) {
	switch part := v.Addr().Interface().(type) {
	case *Retro:
		const mostNamed = 16
		c.atMost(path+".Colors", len(part.Colors), MaxPalette-mostNamed*min(int(part.Palette), 1), "colours")
	case *[]Key:
		inOrder(c, path, *part, func(k Key) float32 { return k.At })
		c.entries += len(*part)
	case *[]ColorKey:
		inOrder(c, path, *part, func(k ColorKey) float32 { return k.At })
		c.entries += len(*part)
	case *[]Field:
		c.atMost(path, len(*part), maxFields, "fields")
	case *Emit:
		c.atMost(path+"Burst", roundUp(max(part.Burst.Min, part.Burst.Max)), MaxPool, "births in a step")
		c.atMost(path+"Rate", roundUp(max(part.Rate.Min, part.Rate.Max)/StepsPerSecond), MaxPool, "births in a step")
	case *Condition:
		if part.Input == "" {
			c.failf(path+"Input", "a condition needs an input")
		}
	case *Schedule:
		if len(part.Phases) == 0 {
			c.failf(path+"Phases", "a schedule needs a phase")
		}
		inOrder(c, path+"Phases", part.Phases, func(p Phase) float32 { return p.Start })
	case *Sprite:
		c.sprite(path, part)
	case *Emitter:
		c.keys, c.entries = append(c.keys, c.entries), 0
	}
}

func (c *checker) sprite(path string, s *Sprite) {
	cells := 1
	if s.Region != nil {
		c.atMost(path+"Region.Cells", s.Region.Cells, MaxList, "cells")
		cells = max(s.Region.Cells, 1)
	}
	if sheet := s.Sheet; sheet != nil {
		c.atMost(path+"Sheet.Columns", sheet.Columns, MaxList, "columns")
		c.atMost(path+"Sheet.Rows", sheet.Rows, MaxList, "rows")
		if grid := max(sheet.Columns, 1) * max(sheet.Rows, 1); sheet.Frames > grid {
			c.failf(path+"Sheet.Frames", "%d frames do not fit in a grid of %d cells", sheet.Frames, grid)
		}
		c.atMost(path+"Sheet", cells*sheet.Len(), MaxList, "frames")
	}
}

// parts checks what holds between an effect's inputs and emitters.
func (c *checker) parts() {
	e := c.effect
	for i, input := range e.Inputs {
		path := fmt.Sprintf("Inputs[%d].", i)
		if first := c.findInput(input.Name); input.Name == "" || first != i {
			c.failf(path+"Name", "%q is empty, or names an earlier input too", input.Name)
		}
		c.atMost(path+"Name", len(input.Name), maxName, "bytes")
	}
	c.within("Prewarm", e.Prewarm, 0, MaxPrewarm)
	particles, work := 0, len(e.Inputs)*len(e.Inputs)/perWork
	for i := range e.Emitters {
		emitter, path := &e.Emitters[i], fmt.Sprintf("Emitters[%d].", i)
		pool := cmp.Or(emitter.Pool, DefaultPool)
		c.atMost(path+"Pool", pool, MaxPool, "particles")
		particles += pool
		c.atMost(path+"Pool", particles, MaxPool, "particles in all pools")
		work += c.workToStart(emitter) - 1 + pool*workToLive(emitter, c.keys[i])
		c.atMost(path+"Pool", work, maxWork, "units of work in a step, from fields or long lists of keys or conditions,")
		work += pool * c.children(path+"Children", emitter.Children)
		c.atMost(path+"Children", work, maxWork, "units of work in a step, from starting children,")
	}
	c.atMost("Prewarm", (particles+work)*roundUp(inSteps(e.Prewarm)), maxPrewarmed, "particle-steps")
}

// workToStart is the cost of asking an emitter for births.
func (c *checker) workToStart(e *Emitter) int {
	const otherInputs = 6 // that its schedule and its place can name
	entries := (2*len(e.Emit.When) + otherInputs) * len(c.effect.Inputs)
	if e.Emit.Schedule != nil {
		entries += len(e.Emit.Schedule.Phases)
	}
	return 1 + entries/perWork
}

// workToLive is what fields and long lists of keys add to the cost of one particle.
func workToLive(e *Emitter, keys int) int {
	again := len(e.SpeedOverLife) // for each child, as it needs the particle's motion
	if e.Orbit != nil {
		again += len(e.Orbit.Radius.Keys)
	}
	return (keys+again*len(e.Children))/perWork + len(e.Fields)
}

func (c *checker) findInput(name string) int {
	return slices.IndexFunc(c.effect.Inputs, func(in Input) bool { return in.Name == name })
}

// children returns the work of starting them all.
func (c *checker) children(path string, children []Child) (work int) {
	c.atMost(path, len(children), MaxChildren, "children")
	for i, child := range children {
		before := work
		for j := range c.effect.Emitters {
			if child.Group != "" && c.effect.Emitters[j].Group == child.Group {
				work += c.workToStart(&c.effect.Emitters[j])
			}
		}
		if work == before {
			c.failf(fmt.Sprintf("%s[%d].Group", path, i), "no emitter is in a group named %q", child.Group)
		}
	}
	return work
}

func inOrder[T any](c *checker, path string, list []T, at func(T) float32) {
	for i := 1; i < len(list); i++ {
		if at(list[i]) < at(list[i-1]) {
			c.failf(fmt.Sprintf("%s[%d]", path, i), "at %g is listed after the one at %g", at(list[i]), at(list[i-1]))
		}
	}
}
