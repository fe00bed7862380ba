package doc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// displayPath returns a path with its items numbered from 1, as the screen has them:
// "emitter.0.emit.rate" is "emitter 1 emit.rate".
func displayPath(path string) string {
	keys := strings.Split(path, ".")
	for i, key := range keys {
		if n, err := strconv.Atoi(key); err == nil {
			keys[i] = " " + strconv.Itoa(n+1) + " "
		}
	}
	return strings.TrimSpace(strings.NewReplacer(". ", " ", " .", " ").Replace(strings.Join(keys, ".")))
}

// InputNames returns the names of an effect's inputs.
func InputNames(e *fx.Effect) (names []string) {
	for _, input := range e.Inputs {
		names = append(names, input.Name)
	}
	return names
}

// GroupNames returns the names of an effect's groups of emitters.
func GroupNames(e *fx.Effect) (names []string) {
	for _, em := range e.Emitters {
		if em.Group != "" && !slices.Contains(names, em.Group) {
			names = append(names, em.Group)
		}
	}
	return names
}

func emitterNames(e *fx.Effect) (names []string) {
	for _, em := range e.Emitters {
		names = append(names, em.Name)
	}
	return names
}

// followRenames makes what referred to an input or a group use its new name.
func followRenames(was, now *fx.Effect) {
	for i := range min(len(was.Inputs), len(now.Inputs)) {
		rename(now, param.InputName, was.Inputs[i].Name, now.Inputs[i].Name)
	}
	for i := range min(len(was.Emitters), len(now.Emitters)) {
		if old, group := was.Emitters[i].Group, now.Emitters[i].Group; old != group && !slices.Contains(GroupNames(now), old) {
			rename(now, param.GroupName, old, group)
		}
	}
}

func rename(e *fx.Effect, role param.Role, old, name string) {
	if old == name || old == "" {
		return
	}
	param.Of(e).Walk(func(v param.Value) {
		if v.Role == role && v.Field.String() == old {
			v.Field.SetString(name)
		}
	})
}

// dropDangling removes what refers to an input or a group that is gone.
func dropDangling(e *fx.Effect) {
	inputs, groups := InputNames(e), GroupNames(e)
	param.Of(e).Walk(func(v param.Value) {
		if v.Role == param.InputName && !slices.Contains(inputs, v.Field.String()) {
			v.Field.SetString("")
		}
	})
	for i := range e.Emitters {
		em := &e.Emitters[i]
		em.Children = slices.DeleteFunc(em.Children, func(c fx.Child) bool { return !slices.Contains(groups, c.Group) })
		em.Emit.When = slices.DeleteFunc(em.Emit.When, func(c fx.Condition) bool { return c.Input == "" })
		if s := em.Emit.Schedule; s != nil && s.Pulse != nil && s.Pulse.When != nil && s.Pulse.When.Input == "" {
			s.Pulse.When = nil
		}
	}
}
