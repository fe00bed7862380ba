package doc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// A Member is an emitter's place in the list of them.
type Member struct {
	Index, Depth int
	Name         string // which no other has
}

// Family lists every emitter once, with children under their first parent.
func Family(e *fx.Effect) (list []Member) {
	for _, roots := range []bool{true, false} {
		for i, em := range e.Emitters {
			if roots == (em.Group == "") {
				list = appendFamily(e, list, i, 0)
			}
		}
	}
	return list
}

func appendFamily(e *fx.Effect, list []Member, i, depth int) []Member {
	var taken []string
	for _, m := range list {
		if taken = append(taken, m.Name); m.Index == i {
			return list
		}
	}
	em := &e.Emitters[i]
	list = append(list, Member{i, depth, unused(cmp.Or(em.Name, em.Group, fmt.Sprint("emitter ", i+1)), taken)})
	for _, child := range em.Children {
		for j := range e.Emitters {
			if e.Emitters[j].Group == child.Group {
				list = appendFamily(e, list, j, depth+1)
			}
		}
	}
	return list
}

// EncodeEmitter returns an effect of one emitter and its children, as TOML with its images inside.
func (d *Document) EncodeEmitter(i int) ([]byte, error) {
	whole := param.Clone(d.Effect())
	e := &fx.Effect{Space: whole.Space}
	for _, m := range appendFamily(whole, nil, i, 0) {
		em := whole.Emitters[m.Index]
		if len(em.Draw.Sprite.Data) > 0 {
			em.Draw.Sprite.File = ""
		}
		e.Emitters = append(e.Emitters, em)
	}
	if len(e.Emitters[0].Children) == 0 || !startsGroup(e, e.Emitters[0].Group) {
		e.Emitters[0].Group = "" // so that it plays without its parent
	}
	var used []string
	param.Of(e).Walk(func(v param.Value) {
		if v.Role == param.InputName {
			used = append(used, v.Field.String())
		}
	})
	for _, input := range whole.Inputs {
		used = append(used, input.Driver)
	}
	e.Inputs = slices.DeleteFunc(whole.Inputs, func(input fx.Input) bool { return !slices.Contains(used, input.Name) })
	data, _, err := format.Encode(e, Native, d.file.Name, nil)
	return data, err
}

func startsGroup(e *fx.Effect, group string) bool {
	return slices.ContainsFunc(e.Emitters, func(em fx.Emitter) bool {
		return slices.ContainsFunc(em.Children, func(c fx.Child) bool { return c.Group == group })
	})
}

// AddEmitters adds all those of another effect, under names that are free.
func (d *Document) AddEmitters(from *fx.Effect) error {
	if len(from.Emitters) == 0 {
		return errors.New("there is no emitter to paste")
	}
	from = param.Clone(from)
	return d.change("paste", "emitter", func(r *revision, _ param.Value) {
		e := r.effect
		for _, group := range GroupNames(from) {
			if slices.Contains(GroupNames(e), group) {
				free := unused(group, append(GroupNames(e), GroupNames(from)...))
				rename(from, param.GroupName, group, free)
				for i := range from.Emitters {
					if from.Emitters[i].Group == group {
						from.Emitters[i].Group = free
					}
				}
			}
		}
		for _, input := range from.Inputs {
			if !slices.Contains(InputNames(e), input.Name) {
				e.Inputs = append(e.Inputs, input)
			}
		}
		r.selected = len(e.Emitters)
		for _, em := range from.Emitters {
			if em.Name != "" {
				em.Name = unused(em.Name, emitterNames(e))
			}
			e.Emitters, r.voices = append(e.Emitters, em), append(r.voices, Voice{})
		}
	})
}

// giveTrails makes a group emit along a path, when a child has just been set to start it on one.
func giveTrails(was, now *fx.Effect) {
	for i := range min(len(was.Emitters), len(now.Emitters)) {
		before := was.Emitters[i].Children
		for j, child := range now.Emitters[i].Children {
			if j >= len(before) || child.On != fx.EventTrail || before[j].On == fx.EventTrail {
				continue
			}
			for k := range now.Emitters {
				if emit := &now.Emitters[k].Emit; now.Emitters[k].Group == child.Group && emit.Trail == nil && emit.Rate == (fx.Range{}) {
					emit.Burst, emit.Rate, emit.Spread = fx.Range{}, fx.Exactly(30), true
				}
			}
		}
	}
}

// giveCollisions lets particles hit things, when their child has just been set to start at a hit.
func giveCollisions(was, now *fx.Effect) {
	onHit := func(c fx.Child) bool { return c.On == fx.EventHit }
	for i := range min(len(was.Emitters), len(now.Emitters)) {
		em := &now.Emitters[i]
		if em.Collision == nil && slices.ContainsFunc(em.Children, onHit) && !slices.ContainsFunc(was.Emitters[i].Children, onHit) {
			collision, _ := param.Of(now).Find(fmt.Sprintf("emitter.%d.collision", i))
			collision.Add()
		}
	}
}
