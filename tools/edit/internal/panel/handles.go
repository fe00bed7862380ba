package panel

import (
	"fmt"
	"image"
	"math"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// A handle is a point in the preview that sets a parameter when it is dragged.
// Places are in the effect's world.
type handle struct {
	path, hint string
	color      draw.Color
	at         fx.Vec
	outline    []fx.Vec // joined by lines
	move       func(to fx.Vec) error
}

// A plane is that of the world in which handles move: right and up, or down where y is.
type plane struct{ across, up fx.Vec }

func (p plane) flat(v fx.Vec) (x, y float32) { return v.Dot(p.across), v.Dot(p.up) }
func (p plane) point(x, y float32) fx.Vec    { return p.across.Scale(x).Add(p.up.Scale(y)) }

// with returns v with its two coordinates in the plane replaced, and tidy.
func (p plane) with(v fx.Vec, x, y float32) fx.Vec {
	return v.Sub(p.point(p.flat(v))).Add(p.point(threeDigits(x), threeDigits(y)))
}

func threeDigits(x float32) float32 { return doc.Digits(float64(x), 3) }

// oval returns the points of an ellipse, or with 4 sides those of the box around it.
func (p plane) oval(middle fx.Vec, w, h float32, sides int) (points []fx.Vec) {
	if sides == 4 {
		w, h = w*math.Sqrt2, h*math.Sqrt2
	}
	for i := range sides + 1 {
		angle := float32(i*360/sides + 45)
		points = append(points, middle.Add(p.point(w*fmath.Cos(angle), h*fmath.Sin(angle))))
	}
	return points
}

// handles returns those of the floor and of the selected emitter. A length of
// margin keeps one clear of what it belongs to, so that both can be taken.
func (e *Editor) handles(source fx.Vec, margin float32) (all []handle) {
	effect, p := e.Doc.Effect(), plane{fx.Vec{X: 1}, fx.Vec{Y: 1}}
	if effect.Space == fx.SpaceZUp {
		p.up = fx.Vec{Z: 1}
	}
	if floor := e.Preview.Floor(); floor != nil {
		up := effect.Space.Up()
		at := up.Scale(*floor).Add(p.across.Scale(source.X - 8*margin))
		all = append(all, handle{"view.floor", "The floor's height.", ui.Faint, at, []fx.Vec{at.Sub(p.across.Scale(4 * margin)), at.Add(p.across.Scale(20 * margin))},
			func(to fx.Vec) error { return doc.Set(e.Doc, "view.floor", threeDigits(to.Dot(up))) }})
	}
	i := e.Doc.Selected()
	if i < 0 {
		return all
	}
	em, prefix := &effect.Emitters[i], fmt.Sprintf("emitter.%d.", i)
	if em.Group == "" { // a child is born wherever its parent is
		birth := source.Add(em.Place.Offset)
		all = append(all, e.birthHandle(p, prefix, &em.Place, birth, margin))
		all = append(all, e.launchHandles(p, prefix, &em.Launch, birth)...)
	}
	for j, f := range em.Fields {
		path, at := fmt.Sprintf("%sfield.%d.", prefix, j), e.Preview.FieldPlace(&f)
		all = append(all, handle{path + "place", "The field's place.", ui.Red, at, nil, func(to fx.Vec) error {
			x, y := p.flat(f.Place.Add(to.Sub(at)))
			return doc.Set(e.Doc, path+"place", p.with(f.Place, x, y))
		}})
		if f.Radius != 0 {
			all = append(all, handle{path + "radius", "How far the field reaches.", ui.Red, at.Add(p.across.Scale(f.Radius)), p.oval(at, f.Radius, f.Radius, 72),
				func(to fx.Vec) error {
					return doc.Set(e.Doc, path+"radius", threeDigits(max(to.Sub(at).Length(), margin)))
				}})
		}
	}
	return all
}

func (e *Editor) birthHandle(p plane, prefix string, place *fx.Place, middle fx.Vec, margin float32) handle {
	path, size, sides := prefix+"place.box", place.Box, 4
	if place.Ball != (fx.Vec{}) {
		path, size, sides = prefix+"place.ball", place.Ball, 72
	}
	w, h := p.flat(size)
	return handle{path, "The size of the shape in which particles are born.", ui.Cyan, middle.Add(p.point(w+margin, -h-margin)), p.oval(middle, w, h, sides),
		func(to fx.Vec) error {
			x, y := p.flat(to.Sub(middle))
			return doc.Set(e.Doc, path, p.with(size, max(x-margin, 0), max(-y-margin, 0)))
		}}
}

// launchHandles lie where particles would be after flight seconds: one in the
// middle of the cone, and one on its edge.
func (e *Editor) launchHandles(p plane, prefix string, l *fx.Launch, from fx.Vec) []handle {
	const flight = 0.5
	speed, aim, spread := (l.Speed.Min+l.Speed.Max)/2, (l.Angle.Min+l.Angle.Max)/2, (l.Angle.Max-l.Angle.Min)/2
	if speed <= 0 {
		return nil
	}
	cone := l.Cone
	if cone != nil {
		aim, spread = 90, fmath.Atan2(cone.Size.X, cone.Size.Z)
		if x, y := p.flat(cone.Axis); x != 0 || y != 0 {
			aim = fmath.Atan2(y, x)
		}
	} else {
		p.up = fx.Vec{Y: 1} // which an angle turns towards in any space
	}
	ray := func(angle, share float32) fx.Vec {
		return from.Add(p.point(fmath.Cos(angle), fmath.Sin(angle)).Scale(speed * flight * share))
	}
	angleOf := func(to fx.Vec) float32 { // within half a turn of the aim
		x, y := p.flat(to.Sub(from))
		return aim + float32(math.Round(math.Remainder(float64(fmath.Atan2(y, x)-aim), 360)))
	}
	set := func(change func(*fx.Launch)) error {
		launch := *l
		if cone != nil {
			launch.Cone = new(*cone)
		}
		change(&launch)
		return doc.Set(e.Doc, prefix+"launch", launch)
	}
	return []handle{
		{prefix + "launch.speed", "The direction and the speed at birth.", ui.Amber, ray(aim, 1), []fx.Vec{ray(aim-spread, 1), from, ray(aim+spread, 1)},
			func(to fx.Vec) error {
				gain, angle := max(to.Sub(from).Length()/(speed*flight), 0.01), angleOf(to)
				return set(func(l *fx.Launch) {
					if l.Speed = (fx.Range{Min: threeDigits(l.Speed.Min * gain), Max: threeDigits(l.Speed.Max * gain)}); cone == nil {
						l.Angle = fx.Around(angle, spread)
					} else {
						l.Cone.Axis = p.with(fx.Vec{}, fmath.Cos(angle), fmath.Sin(angle))
					}
				})
			}},
		{prefix + "launch.angle", "How wide the cone is.", ui.Amber, ray(aim+spread, 0.7), nil, func(to fx.Vec) error {
			wide := fmath.Abs(angleOf(to) - aim)
			return set(func(l *fx.Launch) {
				if cone == nil {
					l.Angle = fx.Around(aim, wide)
				} else {
					l.Cone.Size = fx.Vec{X: threeDigits(fmath.Sin(wide)), Y: threeDigits(fmath.Sin(wide)), Z: threeDigits(fmath.Cos(wide))}
				}
			})
		}},
	}
}

// dragHandles lets the mouse work the handles of a preview in r, and returns what draws them.
func (e *Editor) dragHandles(r image.Rectangle) (paint func(), inUse bool) {
	const reach = 5 // pixels
	world, ok := e.Preview.World(r.Dx(), r.Dy())
	if !ok || e.Doc.Form() != nil {
		return func() {}, false
	}
	pixel := func(v fx.Vec) image.Point { return world.Pixel(v).Add(r.Min) }
	knob := func(h *handle, half int) image.Rectangle {
		return image.Rect(-half, -half, half+1, half+1).Add(pixel(h.at))
	}
	handles, hot := e.handles(world.Source, 3*reach*world.PixelSize), ""
	for _, h := range handles {
		e.ui.Within(r, func() {
			t := e.ui.Grip("handle/"+h.path, knob(&h, reach), h.hint)
			if t.Hot || t.Held {
				hot = h.path
			}
			if t.Dragged {
				e.Report(h.move(world.Under(t.At.Sub(r.Min), h.at)))
			}
		})
	}
	return func() {
		for _, h := range handles {
			for i := 1; i < len(h.outline); i++ {
				e.ui.Segment(pixel(h.outline[i-1]), pixel(h.outline[i]), h.color.Dim(0.6))
			}
			if e.ui.Fill(knob(&h, 3), h.color); h.path == hot {
				e.ui.Outline(knob(&h, reach), draw.White)
			}
		}
	}, hot != ""
}
