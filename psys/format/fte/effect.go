package fte

import (
	"slices"
	"strconv"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

const (
	// dt is the length of a frame, in seconds.
	dt float32 = 1.0 / fx.StepsPerSecond
	// nudge is far less than a frame. It settles ties as the engine's strict
	// comparisons do.
	nudge = dt / 200
	// maxParts limits a file's emitters, ramp entries and palette entries in
	// all. Each effect holds a copy of every layer that it can start, so a
	// small file could otherwise ask for a great deal of memory.
	maxParts = 200_000
)

// A call is one way in which an effect is started. It becomes a group of emitters.
type call struct {
	first *layer
	use   use
	times float32 // the multiplier of a burst's count
	decal bool    // only the first layer, as the decal that its particles leave
}

// A builder gathers one effect's emitters.
type builder struct {
	*script
	effect  *fx.Effect
	groups  map[call]string
	waiting []call // groups that a child names, and that are still to be built

	emitterNames, groupNames namer
}

// effect translates a request, and all that it can start.
func (sc *script) effect(r request) (*fx.Effect, error) {
	b := &builder{
		script: sc, effect: &fx.Effect{Name: r.title, Space: fx.SpaceZUp},
		groups: map[call]string{}, emitterNames: namer{}, groupNames: namer{},
	}
	u := sc.use(r)
	if u != surface {
		b.add("", call{first: r.first, use: u, times: 1})
	} else if group := b.group(call{first: r.first, times: 1}); group != "" {
		b.effect.Emitters = append(b.effect.Emitters, surfaceEmitter(r.first, group))
	}
	for i := 0; i < len(b.waiting) && len(b.effect.Emitters) <= fx.MaxEmitters; i++ {
		b.add(b.groups[b.waiting[i]], b.waiting[i])
	}
	switch {
	case len(b.effect.Emitters) > fx.MaxEmitters:
		return nil, sc.in.Errorf(r.first.line, r.title, "%v", codec.OverLimit(fx.MaxEmitters, "emitters"))
	case sc.parts > maxParts:
		return nil, sc.in.Errorf(r.first.line, r.title, "%v", codec.OverLimit(maxParts, "layers and colours in a file, counted in each effect that uses them"))
	}
	sizePools(b.effect.Emitters)
	b.stage(u, r)
	return b.effect, nil
}

// chain returns a layer and those that are started along with it. It stops
// short of a loop, and once an effect could hold no more.
func (sc *script) chain(l *layer) (layers []*layer) {
	for l != nil && len(layers) <= fx.MaxEmitters && sc.parts <= maxParts && !slices.Contains(layers, l) {
		sc.parts++
		layers = append(layers, l)
		if l.assoc.given() {
			l = sc.first(l.assoc.name)
		} else {
			l = l.next
		}
	}
	return layers
}

// A placed layer is one that a call runs, with the medium in which it does.
type placed struct {
	*layer
	medium fx.Medium
}

// layers returns the layers that a call gives particles to, or asks for leave.
func (sc *script) layers(c call) (list []placed) {
	if c.decal {
		mark := *c.first
		mark.kind, mark.chance, mark.emit = "decal", 1, reference{}
		return []placed{{&mark, fx.MediumAny}}
	}
	var wetEnded, dryEnded bool // a placeholder ends a burst's chain, where it applies
	add := func(l *layer, medium fx.Medium) {
		wet := !l.notUnderwater && medium != fx.MediumAir && !wetEnded
		dry := !l.underwater && medium != fx.MediumLiquid && !dryEnded
		switch {
		case l.mode == placeholder && !c.use.isTrail() && !l.isDecal():
			wetEnded, dryEnded = wetEnded || wet, dryEnded || dry
		case !l.spawns(c) && (c.use.isTrail() || l.chance >= 1 && l.spawnTime <= 0):
		case wet && dry:
			list = append(list, placed{l, fx.MediumAny})
		case wet:
			list = append(list, placed{l, fx.MediumLiquid})
		case dry:
			list = append(list, placed{l, fx.MediumAir})
		}
	}
	var medium fx.Medium
	var inWater *layer
	for i, l := range sc.chain(c.first) {
		// A trail starts each layer as an effect of its own; a burst does not.
		if medium == fx.MediumAny && l.inWater.given() && (i == 0 || c.use.isTrail()) {
			medium, inWater = fx.MediumAir, sc.first(l.inWater.name)
		}
		add(l, medium)
	}
	for _, l := range sc.chain(inWater) {
		add(l, fx.MediumLiquid)
	}
	return list
}

// add appends the emitters of a call.
func (b *builder) add(group string, c call) {
	for _, l := range b.layers(c) {
		e := invisibleEmitter()
		if l.spawns(c) {
			e = b.emitter(l.layer, c)
		}
		e.Name, e.Group, e.Emit = b.emitterNames.unique(l.title), group, b.emit(l.layer, c)
		e.Emit.Medium = l.medium
		b.parts += len(l.ramp) + len(e.Look.Color.Palette)/8
		b.effect.Emitters = append(b.effect.Emitters, e)
	}
}

// invisibleEmitter returns an emitter whose particles die in their first step.
func invisibleEmitter() fx.Emitter {
	return fx.Emitter{Life: fx.Exactly(dt / 2), Draw: fx.Draw{Shape: fx.ShapeNone}}
}

// emitter translates all that a layer says of its particles.
func (b *builder) emitter(l *layer, c call) fx.Emitter {
	e := fx.Emitter{Life: fx.Exactly(l.life()), Look: b.look(l, c), Draw: b.draw(l)}
	if l.die > 0 {
		e.Aged.Max = max(l.dieRand, 0)
	}
	if l.isDecal() {
		e.Place.Project = max(l.startScale().Max/2, 1)
	} else {
		b.move(&e, l, c)
		b.spawnChildren(&e, l)
	}
	return e
}

// A namer counts the times that each title has been given out.
type namer map[string]int

// unique returns title, with a number after it if it has been used.
func (n namer) unique(title string) string {
	if n[title]++; n[title] > 1 {
		return title + " " + strconv.Itoa(n[title])
	}
	return title
}

// group returns the name of the group that plays a call, or "" if the call
// spawns nothing.
func (b *builder) group(c call) string {
	name, known := b.groups[c]
	if !known && len(b.layers(c)) > 0 {
		name = b.groupNames.unique(c.first.title)
		b.waiting = append(b.waiting, c)
	}
	b.groups[c] = name
	return name
}

// spawnChildren gives an emitter what its particles emit, and what they do
// when they hit a surface.
func (b *builder) spawnChildren(e *fx.Emitter, l *layer) {
	start := func(c call, child fx.Child) {
		if child.Group = b.group(c); child.Group != "" {
			e.Children = append(e.Children, child)
		}
	}
	switch emitted := b.first(l.emit.name); {
	case emitted == nil, l.die == 0 && l.emitStart > 0:
	case l.die == 0:
		start(call{first: emitted, times: dt}, fx.Child{On: fx.EventTimer, Aim: fx.ChildAimVelocity})
	case l.emitInterval < 0:
		start(call{first: emitted, use: trail}, fx.Child{On: fx.EventTrail})
	default:
		every := fx.Range{Min: l.emitInterval + nudge, Max: max(l.emitInterval+l.emitRand, 0) + nudge}
		start(call{first: emitted, times: 1}, fx.Child{
			On: fx.EventTimer, Delay: max(l.emitStart+nudge, 0), Every: every, Aim: fx.ChildAimVelocity,
		})
	}

	clips := l.bounces || l.clip.given()
	if l.die == 0 || !clips && l.stains == 0 {
		return
	}
	const stride = 10 // the engine looks for walls only this often
	e.Collision = &fx.Collision{Kill: true, Stain: l.stains, Stride: stride}
	switch splash, k := b.first(l.clip.name), l.clipBounce; {
	case !clips:
	case k == -2:
		start(call{first: l, decal: true}, fx.Child{On: fx.EventHit})
	case k < 0:
	case (l.bounces || splash == l) && b.classic:
		e.Collision.Kill, e.Collision.Bounce, e.Collision.Friction = false, k, 1-k
	case l.bounces || splash == l:
		e.Collision.Kill, e.Collision.Bounce = false, k-1
	case splash != nil:
		times, child := l.clipCount, fx.Child{On: fx.EventHit, Aim: fx.ChildAimNormal, Power: k}
		if k == 0 {
			child.Aim = fx.ChildAimHeading
		}
		if !b.classic && splash.count > 0 {
			times = max(times, 1) / splash.count
		}
		start(call{first: splash, times: times}, child)
	}
}
