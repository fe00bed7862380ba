package toml

import (
	"fmt"
	"iter"
	"slices"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// silentParts yields the path of each child that can never emit, and of each emitter
// in a group that nothing can make use of, with the reason. The effect must be valid.
func silentParts(e *fx.Effect) iter.Seq2[string, string] {
	return func(yield func(path, cause string) bool) {
		emits := emitting(e)
		explained := map[string]bool{} // groups that a faulty child names
		for i := range e.Emitters {
			parent := &e.Emitters[i]
			for j, child := range parent.Children {
				cause := whyNeverStarted(parent, child)
				switch {
				case cause != "":
				case !slices.ContainsFunc(e.Emitters, func(m fx.Emitter) bool { return emitsFor(&m, child) }):
					cause = fmt.Sprintf("%s, and no emitter of the group %s has one", whatItNeeds(child), codec.Quote(child.Group))
				case !emits[i]:
					cause = "its own emitter never has a particle"
				default:
					continue
				}
				explained[child.Group] = true
				if !yield(fmt.Sprintf("emitter.%d.child.%d", i, j), "can never emit: "+cause) {
					return
				}
			}
		}
		for i, m := range e.Emitters {
			if m.Group == "" || emits[i] || explained[m.Group] {
				continue
			}
			cause := "no child starts the group " + codec.Quote(m.Group)
			for _, parent := range e.Emitters {
				if j := slices.IndexFunc(parent.Children, func(c fx.Child) bool { return c.Group == m.Group }); j >= 0 {
					cause = whatItNeeds(parent.Children[j]) + ", and this emitter has none"
				}
			}
			if !yield(fmt.Sprintf("emitter.%d.group", i), "the emitter can never emit: "+cause) {
				return
			}
		}
	}
}

// emitting reports for each emitter whether it can ever have a particle.
func emitting(e *fx.Effect) []bool {
	emits := make([]bool, len(e.Emitters))
	var mark func(i int)
	mark = func(i int) {
		emits[i] = true
		for _, child := range e.Emitters[i].Children {
			for j := range e.Emitters {
				if !emits[j] && emitsFor(&e.Emitters[j], child) && whyNeverStarted(&e.Emitters[i], child) == "" {
					mark(j)
				}
			}
		}
	}
	for i, m := range e.Emitters {
		if m.Group == "" && (bursts(&m.Emit) || flows(&m.Emit)) {
			mark(i)
		}
	}
	return emits
}

// emitsFor reports whether an emitter gives birth when a child starts its group.
func emitsFor(m *fx.Emitter, child fx.Child) bool {
	if child.On == fx.EventTrail {
		return m.Group == child.Group && flows(&m.Emit)
	}
	return m.Group == child.Group && bursts(&m.Emit)
}

func whatItNeeds(child fx.Child) string {
	if child.On == fx.EventTrail {
		return `a child on "trail" needs an emit.rate or emit.trail.spacing, not a burst`
	}
	return fmt.Sprintf("a child on %q needs an emit.burst, not a rate", child.On.Names()[child.On])
}

func bursts(e *fx.Emit) bool { return most(e.Burst) > 0 && e.Skip < 1 }

func flows(e *fx.Emit) bool {
	return (most(e.Rate) > 0 || e.Fill || e.Schedule != nil || e.Trail != nil && e.Trail.Spacing > 0) && e.Skip < 1
}

// whyNeverStarted returns why a child's event never comes, or "" if it can.
func whyNeverStarted(parent *fx.Emitter, child fx.Child) string {
	life := parent.Life
	if life == (fx.Range{}) {
		life = fx.Exactly(1)
	}
	steady := parent.Emit.Schedule == nil // whose phases can change the life
	switch {
	case child.On == fx.EventHit && parent.Collision == nil:
		return "its emitter has no collision, so nothing is ever hit"
	case child.On == fx.EventDeath && steady && min(life.Min, life.Max) >= fx.Forever && (parent.Collision == nil || !parent.Collision.Kill):
		return "its emitter's particles never die"
	case child.On == fx.EventTimer && steady && child.Delay > most(life):
		return fmt.Sprintf("its delay of %s s is longer than the life of %s s", codec.Number(child.Delay), codec.Number(most(life)))
	case child.On != fx.EventTrail && child.Scale < 0:
		return "its scale is below 0"
	}
	return ""
}

func most(r fx.Range) float32 { return max(r.Min, r.Max) }
