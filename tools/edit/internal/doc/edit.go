package doc

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// change edits the parameter at a path, and then mends what refers to it.
func (d *Document) change(verb, path string, apply func(*revision, param.Value)) error {
	return d.edit(verb+" "+displayPath(path), func(r *revision) error {
		if r.form != nil {
			return fmt.Errorf("a %s file has no %s: convert it to a mote effect first", r.form.File.Format, displayPath(path))
		}
		v, ok := param.Of(r.effect).Find(path)
		if !ok {
			return fmt.Errorf("the effect has no %s", displayPath(path))
		}
		apply(r, v)
		dropDangling(r.effect)
		return nil
	})
}

// Set gives a parameter a value: one of its own type, or a choice's index.
func Set[T any](d *Document, path string, value T) error {
	return d.change("set", path, func(r *revision, v param.Value) {
		if v.Absent() {
			v.Add()
		}
		v.Content().Set(reflect.ValueOf(value).Convert(v.Content().Type()))
		followRenames(d.Effect(), r.effect)
		giveTrails(d.Effect(), r.effect)
		giveCollisions(d.Effect(), r.effect)
		giveStretch(d.Effect(), r.effect)
	})
}

// giveStretch lengthens what has just been made a streak, line or fan, which would otherwise vanish.
func giveStretch(was, now *fx.Effect) {
	for i := range min(len(was.Emitters), len(now.Emitters)) {
		style := &now.Emitters[i].Draw
		alongMotion := slices.Contains([]fx.Shape{fx.ShapeStreak, fx.ShapeLine, fx.ShapeFan}, style.Shape)
		if alongMotion && style.Shape != was.Emitters[i].Draw.Shape && style.Stretch == 0 && style.Length == 0 && style.MinLength == 0 {
			style.Stretch = 0.1
		}
	}
}

// Clear takes a parameter back to its default, which for an optional part is to be left out.
func (d *Document) Clear(path string) error {
	return d.change("clear", path, func(_ *revision, v param.Value) { v.Field.SetZero() })
}

// Add turns an optional parameter on, or adds an item to a list.
func (d *Document) Add(path string) error {
	return d.change("add", path, func(r *revision, v param.Value) {
		v.Add()
		owner, _ := strings.CutSuffix(path, ".end")
		if start, ok := param.Of(r.effect).Find(owner + ".start"); ok && owner != path && !start.Absent() {
			v.Content().Set(start.Content()) // so that adding an end changes nothing yet
		}
		if v.Kind == param.List {
			v = v.Item(v.Field.Len() - 1)
		}
		r.nameAdded(v)
	})
}

// nameAdded gives what has just been added the names that it needs.
func (r *revision) nameAdded(v param.Value) {
	e := r.effect
	switch added := v.Content().Addr().Interface().(type) {
	case *fx.Emitter:
		aimUpward(added, e.Space)
		r.voices, r.selected = append(r.voices, Voice{}), len(r.voices)
	case *fx.Input:
		added.Name = unused(added.Name, InputNames(e)[:len(e.Inputs)-1])
	case *fx.Condition:
		if len(e.Inputs) == 0 {
			inputs, _ := param.Of(e).Find("input")
			inputs.Add()
		}
		added.Input = e.Inputs[0].Name
	case *fx.Phase:
		list, _ := param.Of(e).Find(v.Path[:strings.LastIndex(v.Path, ".")])
		for _, phase := range list.Field.Interface().([]fx.Phase)[:list.Field.Len()-1] {
			added.Start = phase.Start + 1
		}
	case *fx.Child:
		added.Group = unused("sparks", GroupNames(e))
		r.voices = append(r.voices, Voice{})
		e.Emitters = append(e.Emitters, childEmitter(added.Group, e.Space))
	}
}

// childEmitter returns an emitter for a new child to start.
func childEmitter(group string, space fx.Space) fx.Emitter {
	em := fx.Emitter{
		Name: group, Group: group, Life: fx.Around(0.5, 0.2),
		Emit:   fx.Emit{Burst: fx.Exactly(4)},
		Launch: fx.Launch{Ball: fx.Vec{X: 80, Y: 80}},
		Look:   fx.Look{Size: fx.Track{Start: new(fx.Exactly(5))}, FadeOut: fx.Exactly(0.3)},
		Draw:   fx.Draw{Blend: fx.BlendAdd},
	}
	if space == fx.SpaceZUp {
		em.Launch.Ball.Z = em.Launch.Ball.X
	}
	return em
}

// aimUpward makes a new emitter spray upward, whichever way that is.
func aimUpward(em *fx.Emitter, space fx.Space) {
	switch launch := &em.Launch; space {
	case fx.SpaceYDown:
		launch.Angle = fx.Range{Min: -launch.Angle.Max, Max: -launch.Angle.Min}
	case fx.SpaceZUp:
		launch.Angle, launch.Cone = fx.Range{}, &fx.Cone{Size: fx.Vec{X: 0.3, Y: 0.3, Z: 1}}
	}
}

// Remove takes an item out of a list.
func (d *Document) Remove(list string, i int) error {
	return d.rearrange("remove", list, func(order []int) ([]int, int) { return slices.Delete(order, i, i+1), max(i-1, 0) })
}

// Duplicate puts a copy of an item after it.
func (d *Document) Duplicate(list string, i int) error {
	return d.rearrange("duplicate", list, func(order []int) ([]int, int) { return slices.Insert(order, i, i), i + 1 })
}

// Move makes an item change places with its neighbour, which by is 1 or -1 away.
func (d *Document) Move(list string, i, by int) error {
	return d.rearrange("move", list, func(order []int) ([]int, int) {
		to := max(min(i+by, len(order)-1), 0)
		order[i], order[to] = to, i
		return order, to
	})
}

// rearrange rebuilds a list from the indexes that plan makes of 0, 1, 2….
// The plan also says which emitter to select.
func (d *Document) rearrange(verb, list string, plan func(order []int) ([]int, int)) error {
	return d.change(verb, list, func(r *revision, v param.Value) {
		order := make([]int, v.Field.Len())
		for i := range order {
			order[i] = i
		}
		order, selected := plan(order)
		items := reflect.Zero(v.Field.Type())
		for _, i := range order {
			items = reflect.Append(items, v.Field.Index(i))
		}
		if v.Field.Set(items); list != "emitter" {
			return
		}
		r.voices, r.selected = nil, selected
		for at, i := range order {
			r.voices = append(r.voices, d.now.voices[i])
			if em := &r.effect.Emitters[at]; at > 0 && order[at-1] == i && em.Name != "" {
				em.Name = unused(em.Name, emitterNames(r.effect))
			}
		}
	})
}

// unused returns a name that is not taken: the one given, or it with a number.
func unused(name string, taken []string) string {
	stem := strings.TrimRight(name, " 0123456789")
	for n := 2; slices.Contains(taken, name); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}
