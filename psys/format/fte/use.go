package fte

import (
	"strings"

	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A use is the way in which a game starts an effect. A block does not say.
type use int

const (
	burst      use = iota
	continuous     // in every frame, pointing down
	forwards       // likewise, pointing where its model faces
	trail          // behind a moving model
	shot           // a whole trail at once, such as a rail or a lightning bolt
	surface        // bursts at random spots of a face of the map
)

func (u use) lays() bool { return u == trail || u == shot }

// use returns the use that the caller asks for, or else the likely one.
func (sc *script) use(r request) use {
	switch u := sc.guess(r); {
	case sc.in.Start == codec.StartTrail:
		return shot
	case sc.in.Start == codec.StartPoint && (u.lays() || u == surface):
		return burst
	default:
		return u
	}
}

// guess returns the likely use of an effect, from its name, from the commands
// that tie it to models, and from its layers.
func (sc *script) guess(r request) use {
	if u, tied := sc.uses[r.name.short]; tied {
		return u
	}
	starts := func(prefix string) bool { return strings.HasPrefix(r.name.short, prefix) }
	stepped, counted, brief := false, false, false
	for _, l := range sc.chain(r.first) {
		stepped = stepped || l.stepped
		counted = counted || !stepped && l.count > 0
		brief = brief || l.stepped && l.die == 0
	}
	switch {
	case starts("tex_"):
		return surface
	case starts("tr_"), starts("t_"):
		return trail
	case !stepped, counted:
		return burst
	case brief, starts("te"):
		return shot
	}
	return trail
}

// stage tells a viewer how to show an effect that has the given use.
func (b *builder) stage(u use, r request) {
	const (
		waist = 24  // a player's origin is this far above the floor
		sky   = 384 // the height of a tall room
	)
	e := b.effect
	e.Aim, e.View.Floor = fx.Vec{Z: -1}, new(float32(-waist))
	switch u {
	case burst:
		if e.About = "a burst"; b.classic {
			e.Aim.Z = 1
		}
	case continuous:
		e.About = "a steady emitter"
	case forwards:
		e.About, e.Aim = "a steady emitter", fx.Vec{X: 1}
	case trail:
		e.About, e.View.Source = "a trail", fx.SourceMoving
	case shot:
		e.About, e.View.Source = "a trail laid at once", fx.SourceShot
	case surface:
		if e.About, *e.View.Floor = "bursts on a surface", -sky; !strings.Contains(r.name.short, "sky") {
			e.Aim.Z, *e.View.Floor = 1, -0.5
		}
	}
	for _, em := range e.Emitters {
		if em.Group == "" && em.Place.Project > 0 {
			*e.View.Floor = max(*e.View.Floor, -em.Place.Project/2) // within a decal's reach
		}
		if u == shot && em.Group == "" && em.Life.Max < 2*dt {
			e.View.Refire = dt // it shows for one frame, so a game lays it in every frame
		}
	}
	if len(e.Emitters) == 0 {
		e.About = "no particles"
	}
}

// surfaceEmitter returns an unseen emitter that sets off a group at random
// spots of a square face.
func surfaceEmitter(first *layer, group string) fx.Emitter {
	const side = 256
	e := unseen()
	e.Name = "surface"
	e.Emit.Rate = fx.Exactly(fmath.Clamp(side*side*first.rainFrequency/10000, 0, mostParticles))
	e.Place.Box = fx.Vec{X: side / 2, Y: side / 2}
	e.Children = []fx.Child{{Group: group, On: fx.EventDeath}}
	return e
}
