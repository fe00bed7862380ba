package trainz

import (
	"cmp"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// emitter translates the container. Whatever can vary from phase to phase is 1
// in the emitter, so that the factors in a phase's style are the values themselves.
func (s *smoke) emitter() fx.Emitter {
	e := fx.Emitter{
		Name:   s.name,
		Life:   fx.Exactly(1),
		Emit:   s.emit(),
		Place:  fx.Place{Input: s.attachment(), AimInput: s.attachment() + aimSuffix},
		Launch: fx.Launch{Speed: fx.Exactly(1), Cone: s.cone()},
		Forces: s.forces(),
		Draw:   s.draw(),
	}
	if s.number("inherit-velocity") != 0 {
		e.Launch.Inherit = 1
	}
	if air := e.Emit.Schedule.Phases[0].Air; air != nil {
		e.Forces.Air = new(*air)
	}
	if !s.has("endcolor") {
		// The default is opaque white, which would pop out of sight.
		e.Look.Alpha.Keys = []fx.Key{{At: 0.75, Value: 1}, {At: 1, Value: 0}}
	}
	e.Pool = pool(e.Emit.Schedule)
	return e
}

// attachment returns the name of the input that places the emitter.
func (s *smoke) attachment() string {
	name := strings.ToLower(strings.TrimSpace(s.tags["attachment"].value))
	if !strings.HasPrefix(name, "a.") {
		// The game's own convention, which also keeps clear of the other inputs.
		name = "a." + cmp.Or(name, "origin")
	}
	return name
}

func (s *smoke) styles(phases int) []fx.Style {
	speed, life := s.series("velocity", phases), s.series("lifetime", phases)
	size, endSize := s.series("minsize", phases), s.series("maxsize", phases)
	from, to := s.colors("color", phases), s.colors("endcolor", phases)
	styles := make([]fx.Style, phases)
	for i := range styles {
		styles[i] = fx.Style{
			Speed: speed.at(i), Life: max(life.at(i), 0), Size: size.at(i), EndSize: endSize.at(i),
			Color: fx.RGB{R: from[0].at(i), G: from[1].at(i), B: from[2].at(i)}, Alpha: from[3].at(i),
			EndColor: fx.RGB{R: to[0].at(i), G: to[1].at(i), B: to[2].at(i)}, EndAlpha: to[3].at(i),
		}
	}
	return styles
}

// airs returns each phase's steam physics, or nil if there is none.
func (s *smoke) airs(phases int) []fx.Air {
	steam := s.number("enable-steam-physics") != 0
	if !steam {
		s.ignore("without enable-steam-physics", "mass", "mass-scale", "drag", "spring", "dampening")
		if !s.has("physics-delay") {
			return nil
		}
	}
	mass, loss, drag := s.series("mass", phases), s.series("mass-scale", phases), s.series("drag", phases)
	spring, damping, delay := s.series("spring", phases), s.series("dampening", phases), s.series("physics-delay", phases)
	if !s.has("physics-delay") {
		s.ignore("without physics-delay", "dampening")
		damping = series{0}
	}
	airs := make([]fx.Air, phases)
	for i := range airs {
		if airs[i].Mass = 1; steam {
			airs[i] = fx.Air{
				Mass: max(mass.at(i), 0), MassLoss: loss.at(i),
				Drag: max(drag.at(i), 0), Spring: max(spring.at(i), 0), Damping: max(damping.at(i), 0),
			}
		}
		airs[i].Delay = max(delay.at(i), 0)
	}
	return airs
}

func (s *smoke) cone() *fx.Cone {
	axis := s.list("direction", 3)
	if len(axis) < 3 {
		s.warnf("direction", "has %d numbers, not 3; the rest are taken as 0", len(axis))
		axis = append(axis, 0, 0)
	}
	size := series(s.list("conesize", 3))
	if len(s.numbers["conesize"]) == 2 {
		s.warnOfComma("conesize", "a width and a depth")
	}
	cone := &fx.Cone{
		Axis: fx.Vec{X: axis[0], Y: axis[1], Z: axis[2]},
		Size: fx.Vec{X: size[0], Y: size.at(1), Z: 1},
	}
	if len(size) == 3 && (size[0] != 0 || size[1] != 0 || size[2] != 0) {
		cone.Size.Z = size[2]
	}
	return cone
}

func (s *smoke) forces() fx.Forces {
	const kphPerMetreASecond = 3.6
	f := fx.Forces{MaxSpeed: max(s.number("maxspeedkph"), 0) / kphPerMetreASecond, Wind: &fx.Wind{Input: "wind"}}
	switch accel := s.list("accel", 3); len(accel) {
	case 3:
		f.Gravity = fx.Vec{X: accel[0], Y: accel[1], Z: accel[2]}
	case 2:
		f.Gravity.Z, f.Wind.Push = accel[0], accel[1]
	default:
		f.Gravity.Z = accel[0]
	}
	return f
}

func (s *smoke) draw() fx.Draw {
	if s.has("file") {
		s.warnf("file", "the Twinkles effect %s is not supported; the container's other tags are played", codec.Quote(s.tags["file"].value))
	}
	s.ignore("because the image is another asset; a soft puff stands in", "texture")
	d := fx.Draw{Sprite: fx.Sprite{StandIn: "puff"}, Scale: 1.25} // its outer fifth is all but clear
	switch s.keyword("faces", []string{"camera", "motion", "down"}) {
	case "motion":
		d.Shape, d.MinLength = fx.ShapeStreak, 1.5 // or a round puff would show no direction
	case "down":
		d.Shape = fx.ShapeFlat
	}
	return d
}

// pool returns room for all the particles that a schedule can keep alive.
func pool(schedule *fx.Schedule) int {
	const (
		fastestWheel = 20 // turns a second
		largestPool  = 1 << 16
	)
	var rate, life float32
	for _, p := range schedule.Phases {
		rate, life = rate+p.Rate, max(life, p.Style.Life)
	}
	if schedule.Swept {
		rate *= fastestWheel
	} else {
		rate = min(max(highestRate(schedule.Phases), schedule.Limits.Min), schedule.Limits.Max)
	}
	if schedule.Pulse != nil {
		rate /= schedule.Pulse.Duty
	}
	return int(min(rate*(life+0.1), largestPool-2)) + 2
}
