//go:build !motepack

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
	effect *Effect
	err    error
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

func (c *checker) notNegative(path string, x float32) { c.within(path, x, 0, MaxValue) }

// values checks what holds for all fields of a type.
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
			}
		}
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[[]byte]() {
			return
		}
		c.atMost(path, v.Len(), MaxList, "entries")
		for i := 0; i < v.Len() && c.err == nil; i++ {
			c.values(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
		}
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

// parts checks what holds for single fields, and between them.
func (c *checker) parts() {
	e := c.effect
	for i, input := range e.Inputs {
		path := fmt.Sprintf("Inputs[%d].", i)
		if first := c.findInput(input.Name); input.Name == "" || first != i {
			c.failf(path+"Name", "%q is empty, or names an earlier input too", input.Name)
		}
		c.atMost(path+"Name", len(input.Name), maxName, "bytes")
		c.input(path+"Driver", input.Driver)
	}
	c.input("View.TravelInput", e.View.TravelInput)
	c.within("Prewarm", e.Prewarm, 0, MaxPrewarm)
	particles, work := 0, len(e.Inputs)*len(e.Inputs)/perWork
	for i := range e.Emitters {
		emitter, path := &e.Emitters[i], fmt.Sprintf("Emitters[%d].", i)
		pool := cmp.Or(emitter.Pool, DefaultPool)
		c.atMost(path+"Pool", pool, MaxPool, "particles")
		particles += pool
		c.atMost(path+"Pool", particles, MaxPool, "particles in all pools")
		work += c.workToStart(emitter) - 1 + pool*workToRead(emitter)
		c.atMost(path+"Pool", work, maxWork, "units of work in a step, from long lists of keys or conditions,")
		work += pool * c.children(path+"Children", emitter.Children)
		c.atMost(path+"Children", work, maxWork, "units of work in a step, from starting children,")
		c.emitter(path, emitter)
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

// workToRead is what long lists of keys add to the cost of one particle.
func workToRead(e *Emitter) int {
	l := &e.Look
	entries := len(l.Size.Keys) + len(l.Angle.Keys) + len(l.Alpha.Keys) + len(l.Color.Keys)
	if e.Orbit != nil {
		entries += len(e.Orbit.Radius.Keys) * (1 + len(e.Children))
	}
	return entries / perWork
}

func (c *checker) findInput(name string) int {
	return slices.IndexFunc(c.effect.Inputs, func(in Input) bool { return in.Name == name })
}

func (c *checker) input(path, name string) {
	if name != "" && c.findInput(name) < 0 {
		c.failf(path, "there is no input named %q", name)
	}
}

func (c *checker) condition(path string, when *Condition) {
	if when.Input == "" {
		c.failf(path+".Input", "a condition needs an input")
	}
	c.input(path+".Input", when.Input)
	c.input(path+".AboveInput", when.AboveInput)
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

func (c *checker) emitter(path string, e *Emitter) {
	c.emit(path+"Emit.", &e.Emit)
	c.input(path+"Place.Input", e.Place.Input)
	c.input(path+"Place.AimInput", e.Place.AimInput)
	c.notNegative(path+"Place.Project", e.Place.Project)
	c.notNegative(path+"Forces.MaxSpeed", e.Forces.MaxSpeed)
	if e.Forces.Wind != nil {
		c.input(path+"Forces.Wind.Input", e.Forces.Wind.Input)
	}
	c.air(path+"Forces.Air.", e.Forces.Air)
	c.keys(path+"Look.Size.Keys", e.Look.Size.Keys)
	c.keys(path+"Look.Angle.Keys", e.Look.Angle.Keys)
	c.keys(path+"Look.Alpha.Keys", e.Look.Alpha.Keys)
	inOrder(c, path+"Look.Color.Keys", e.Look.Color.Keys, func(k ColorKey) float32 { return k.At })
	if e.Orbit != nil {
		c.keys(path+"Orbit.Radius.Keys", e.Orbit.Radius.Keys)
	}
	if region := e.Draw.Sprite.Region; region != nil {
		c.atMost(path+"Draw.Sprite.Region.Cells", region.Cells, MaxList, "cells")
	}
}

func (c *checker) emit(path string, e *Emit) {
	c.atMost(path+"Burst", roundUp(max(e.Burst.Min, e.Burst.Max)), MaxPool, "births in a step")
	c.atMost(path+"Rate", roundUp(max(e.Rate.Min, e.Rate.Max)/StepsPerSecond), MaxPool, "births in a step")
	c.notNegative(path+"Duration", e.Duration)
	c.within(path+"Skip", e.Skip, 0, 1)
	if e.Trail != nil {
		c.notNegative(path+"Trail.Spacing", e.Trail.Spacing)
	}
	for i := range e.When {
		c.condition(fmt.Sprintf("%sWhen[%d]", path, i), &e.When[i])
	}
	if e.Schedule != nil {
		c.schedule(path+"Schedule.", e.Schedule)
	}
}

func (c *checker) schedule(path string, s *Schedule) {
	c.input(path+"Input", s.Input)
	if s.Pulse != nil {
		c.input(path+"Pulse.Input", s.Pulse.Input)
		if s.Pulse.When != nil {
			c.condition(path+"Pulse.When", s.Pulse.When)
		}
	}
	if len(s.Phases) == 0 {
		c.failf(path+"Phases", "a schedule needs a phase")
	}
	inOrder(c, path+"Phases", s.Phases, func(p Phase) float32 { return p.Start })
	for i := range s.Phases {
		c.air(fmt.Sprintf("%sPhases[%d].Air.", path, i), s.Phases[i].Air)
	}
}

func (c *checker) air(path string, air *Air) {
	if air != nil {
		c.notNegative(path+"Drag", air.Drag)
		c.notNegative(path+"Spring", air.Spring)
		c.notNegative(path+"Damping", air.Damping)
	}
}

func (c *checker) keys(path string, keys []Key) {
	inOrder(c, path, keys, func(k Key) float32 { return k.At })
}

func inOrder[T any](c *checker, path string, list []T, at func(T) float32) {
	for i := 1; i < len(list); i++ {
		if at(list[i]) < at(list[i-1]) {
			c.failf(fmt.Sprintf("%s[%d]", path, i), "at %g is listed after the one at %g", at(list[i]), at(list[i-1]))
		}
	}
}
