package fte

import (
	"slices"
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

func (u use) isTrail() bool { return u == trail || u == shot }

// use returns the use that the caller asks for, or else the likely one.
func (sc *script) use(r request) use {
	switch u := sc.guess(r); {
	case sc.in.Start == codec.StartTrail:
		return shot
	case sc.in.Start == codec.StartPoint && (u.isTrail() || u == surface):
		return burst
	default:
		return u
	}
}

// guess returns the likely use of an effect, from its name, from the commands
// that tie it to models, and from its layers.
func (sc *script) guess(r request) use {
	if strings.HasSuffix(r.name.short, "railtrail") {
		return shot
	}
	if u, tied := sc.uses[r.name.short]; tied {
		return u
	}
	starts := func(prefix string) bool { return strings.HasPrefix(r.name.short, prefix) }
	stepped, brief := false, false
	for _, l := range sc.chain(r.first) {
		stepped = stepped || l.stepped
		brief = brief || l.stepped && l.die == 0
	}
	switch {
	case starts("tex_"):
		return surface
	case starts("tr_"), starts("t_"):
		return trail
	case brief, stepped && starts("te"):
		return shot
	case stepped:
		return trail
	case starts("cu_torch"), starts("cu_flame"): // which the stock scripts tie to torches
		return continuous
	}
	return burst
}

// stage aims an effect for its use, and tells a viewer how to show it.
func (b *builder) stage(u use, r request) {
	e := b.effect
	e.Aim = fx.Vec{Z: -1}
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
		e.About, e.View.Travel = "a trail", fx.Vec{X: showSpeed(e.Emitters)}
	case shot:
		e.About, e.View.Source = "a trail laid at once", fx.SourceShot
		if slices.ContainsFunc(e.Emitters, func(em fx.Emitter) bool { return em.Group == "" && em.Life.Max < 2*dt }) {
			e.View.Refire = dt // it shows for one frame, so a game lays it in every frame
		}
	case surface:
		const room, lift = 384, 0.5
		if e.About, e.View.Floor = "bursts on a surface", new(float32(-room)); !strings.Contains(r.name.short, "sky") {
			e.Aim.Z, *e.View.Floor = 1, -lift
		}
	}
	if len(e.Emitters) == 0 {
		e.About = "no particles"
	}
}

// showSpeed returns a speed for the source of a trail. It is well below a
// rocket's, so that the whole trail fits in a close view, but is enough to keep
// a row of particles alive.
func showSpeed(emitters []fx.Emitter) float32 {
	const slowest, fastest, row = 120, 1000, 12
	speed := float32(slowest)
	for _, e := range emitters {
		if e.Group == "" {
			speed = max(speed, row*e.Emit.Trail.Spacing/e.Life.Max)
		}
	}
	return min(speed, fastest)
}

// surfaceEmitter returns an unseen emitter that sets off a group at random
// spots of a square face.
func surfaceEmitter(first *layer, group string) fx.Emitter {
	const side = 256
	e := invisibleEmitter()
	e.Name = "surface"
	e.Emit.Rate = fx.Exactly(fmath.Clamp(side*side*first.rainFrequency/10000, 0, mostParticles))
	e.Place.Box = fx.Vec{X: side / 2, Y: side / 2}
	e.Children = []fx.Child{{Group: group, On: fx.EventDeath}}
	return e
}
