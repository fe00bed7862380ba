package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

const (
	strayShare = 0.004 // the share of an effect that may lie beyond each edge
	margin     = 1.16
	aspect     = 16.0 / 9 // of the picture that a camera is placed for
)

// The backgrounds for effects that would not show on black.
const (
	dusk draw.Color = 0xff4a5668 // both dark smoke and fire show on it
	day  draw.Color = 0xffaab8c8 // for dark paint alone
)

func background(p *player.Player, seen *findings) draw.Color {
	if c := p.Effect.View.Background; c != nil {
		return draw.RGBA(c.R, c.G, c.B, 1)
	}
	var dark, all float32
	for _, s := range seen.samples {
		if all += s.weight; s.dark {
			dark += s.weight
		}
	}
	switch {
	case dark > 0.95*all && p.Ground == nil:
		return day
	case dark > all/4 || p.Ground != nil && anyEmitter(p.Effect, stains):
		return dusk
	}
	return draw.Black
}

func frame(p *player.Player, seen *findings) player.Framing {
	e := p.Effect
	var f player.Framing
	var camera draw.Camera
	if e.Space == fx.SpaceZUp {
		f.Yaw, f.Pitch = angles(p, seen)
		camera.Orbit(f.Yaw, f.Pitch)
	}
	switch {
	case e.View.Radius > 0:
		f.Center, f.Width, f.Height = paint.Upright(e.Space, e.View.Center), 2*e.View.Radius, 2*e.View.Radius
	case seen.empty():
		f.Width, f.Height = 2*reach(e), 2*reach(e)
	default:
		fit(&f, &camera, seen, e.Space == fx.SpaceZUp)
	}
	if e.Space == fx.SpaceZUp {
		f.Distance = max(f.Height, f.Width/aspect)
	}
	return f
}

// angles returns where to put a camera: so that what moves along goes nearly
// from left to right, and higher if the effect lies flat.
func angles(p *player.Player, seen *findings) (yaw, pitch float32) {
	yaw, pitch = -25, 20
	switch s := p.Script; {
	case s.Shot != nil:
		yaw += fmath.Atan2(s.Shot.Y, s.Shot.X)
	case s.Travel != nil:
		yaw += fmath.Atan2(s.Travel.Velocity.Y, s.Travel.Velocity.X)
	default:
		extent := func(axis fx.Vec) float32 {
			low, high := seen.bounds(func(s *sample) (float32, float32) { return s.pos.Dot(axis), 0 })
			return high - low
		}
		if extent(fx.Vec{Y: 4}) <= extent(fx.Vec{X: 1}) {
			pitch = 35
		}
	}
	return yaw, cmp.Or(p.Effect.View.Pitch, pitch)
}

// fit centres and sizes a framing, for a camera that has been turned.
func fit(f *player.Framing, camera *draw.Camera, seen *findings, perspective bool) {
	right, up := axes(camera)
	// With perspective, what is nearer looks larger, and how much depends on
	// the framing itself. A few rounds settle that.
	rounds, distance := 1, float32(0)
	if perspective {
		rounds = 6
		f.Center = seen.middle()
	}
	for round := range rounds {
		camera.Target = f.Center
		size := func(axis, inWorld fx.Vec) float32 {
			low, high := seen.bounds(func(s *sample) (float32, float32) {
				p, zoom := camera.View(s.pos), float32(1)
				if distance != 0 {
					zoom = distance / max(distance+p.Z, distance/2)
				}
				return float32(p.Dot(axis) * zoom), float32(s.radius * zoom)
			})
			switch {
			case !perspective:
				f.Center = f.Center.Add(inWorld.Scale((low + high) / 2))
			case round == rounds-1:
				return 2 * max(-low, high) * margin
			default: // short of the mark, as what is near moves faster
				f.Center = f.Center.Add(inWorld.Scale((low + high) / 3))
			}
			return (high - low) * margin
		}
		f.Width, f.Height = size(fx.Vec{X: 1}, right), size(fx.Vec{Y: 1}, up)
		// A lone point has no size, and one far away needs room to be told apart.
		least := max(max(f.Width, f.Height)/8, fmath.Sqrt(f.Center.Dot(f.Center))/4096)
		if least < 1e-6 {
			least = 64
		}
		f.Width, f.Height = max(f.Width, least), max(f.Height, least)
		distance = max(f.Height, f.Width/aspect)
	}
}

// axes returns the directions to a camera's right and top.
func axes(camera *draw.Camera) (right, up fx.Vec) {
	turned := *camera
	turned.Target, turned.Distance = fx.Vec{}, 0
	x, y, z := turned.View(fx.Vec{X: 1}), turned.View(fx.Vec{Y: 1}), turned.View(fx.Vec{Z: 1})
	return fx.Vec{X: x.X, Y: y.X, Z: z.X}, fx.Vec{X: x.Y, Y: y.Y, Z: z.Y}
}

// bounds returns the stretch of a line that holds all the samples but strays,
// given where each lies on it and its radius there.
func (f *findings) bounds(place func(*sample) (at, radius float32)) (low, high float32) {
	lows, highs := make([]weighted, len(f.samples)), make([]weighted, len(f.samples))
	for i := range f.samples {
		s := &f.samples[i]
		at, radius := place(s)
		lows[i], highs[i] = weighted{at - radius, s.weight}, weighted{at + radius, s.weight}
	}
	return quantile(lows, strayShare), quantile(highs, 1-strayShare)
}

// quantile returns the value of a measure that the given share of the effect is below.
func (f *findings) quantile(share float32, of func(*sample) float32) float32 {
	values := make([]weighted, len(f.samples))
	for i := range f.samples {
		values[i] = weighted{of(&f.samples[i]), f.samples[i].weight}
	}
	return quantile(values, share)
}

func (f *findings) middle() fx.Vec {
	return fx.Vec{
		X: f.quantile(0.5, func(s *sample) float32 { return s.pos.X }),
		Y: f.quantile(0.5, func(s *sample) float32 { return s.pos.Y }),
		Z: f.quantile(0.5, func(s *sample) float32 { return s.pos.Z }),
	}
}

type weighted struct{ value, weight float32 }

// quantile returns the value that has the given share of the weight below it.
// It reorders the values.
func quantile(values []weighted, share float32) float32 {
	var below float32
	for _, v := range values {
		below += v.weight
	}
	below = float32(below * share)
	// Quickselect: sorting them all would take most of a stage's time.
	for len(values) > 16 {
		pivot, lesser, weight := values[len(values)/2].value, 0, float32(0)
		for i, v := range values {
			if v.value < pivot {
				values[i], values[lesser] = values[lesser], v
				lesser, weight = lesser+1, weight+v.weight
			}
		}
		if lesser == 0 {
			break
		} else if weight >= below {
			values = values[:lesser]
		} else {
			values, below = values[lesser:], below-weight
		}
	}
	slices.SortFunc(values, func(a, b weighted) int { return cmp.Compare(a.value, b.value) })
	var value float32
	for _, v := range values {
		if value, below = v.value, below-v.weight; below <= 0 {
			break
		}
	}
	return value
}

// floorFor returns a height for the floor: just under the effect, or where it
// will be met if the effect has a use for one.
func floorFor(e *fx.Effect, seen *findings) float32 {
	low, high := seen.bounds(func(s *sample) (float32, float32) { return s.pos.Y, s.radius })
	floor := min(low, 0) - float32((high-low)/16)
	if anyEmitter(e, func(em *fx.Emitter) bool { return em.Collision != nil }) {
		floor = max(floor/4, -max(high, -floor/16)/2)
	}
	for _, em := range e.Emitters {
		if reach := em.Place.Project; reach > 0 && em.Group == "" {
			floor = max(floor, -reach/2)
		}
	}
	return floor
}

// fitGround sizes the ground's grid and stains to the framing.
func fitGround(p *player.Player) {
	f, g := p.Framing, p.Ground
	size := max(f.Height, f.Width/aspect)
	g.Cell, g.Middle = size/5, fx.Vec{X: f.Center.X, Z: f.Center.Z}
	if anyEmitter(p.Effect, stains) {
		g.Stains = &player.Stains{Width: size / 24}
	}
}
