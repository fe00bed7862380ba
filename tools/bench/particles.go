//go:build unix

package main

import (
	"fmt"
	"runtime"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fx"
)

const (
	perParticle = "ns/particle"
	warmUp      = 5 // seconds, as the peers have, so that births are spread out
)

func particleRows() (rows []row) {
	add := func(work string, n int, mote contender, peerName string, peer contender) {
		rows = append(rows, row{fmt.Sprintf("%s, %d", work, n), perParticle, mote, peer, peerName})
	}
	for _, n := range []int{2048, 100_000} {
		add("psys step and callback", n, classic(n, (*psys.System).Step), "auld.c", inC("auld.c", "-march=native", n, "draw"))
		add("psys step in a range loop", n, classic(n, rangeOverMoving), "auld.c", inC("auld.c", "-march=native", n, "draw"))
	}
	for _, n := range []int{2048, 100_000, 1_000_000, 4_000_000} {
		add("fx step", n, stepping(1, cpuTime, falling(n)), "limit.c", inC("limit.c", "-mavx2", n))
	}
	for _, n := range []int{2048, 100_000} {
		add("fx step with forces", n, stepping(1, cpuTime, swirling(n)), "LÖVE", inLove(n))
		add("fx step with forces, ramps read", n, shading(swirling(n)), "LÖVE", inLove(n))
	}
	const many = 1_000_000
	add("fx step on two cores", many, stepping(2, wallTime, falling(many)), "one core", stepping(1, wallTime, falling(many)))
	return rows
}

// classic is the work of auld.c.
func classic(n int, step func(*psys.System)) contender {
	return func(*workshop) (trial, error) {
		s := &psys.System{
			Particles: make([]psys.Particle, n),
			Gravity:   psys.Vec{X: 0.0001, Y: -0.002, Z: 0.0001},
			Box:       psys.Vec{X: 1, Y: 1, Z: 1},
			Spread:    psys.Vec{X: 0.02, Y: 0.05, Z: 0.02},
			MinLife:   10, MaxLife: 209,
			Draw: func(*psys.Particle) {},
		}
		s.Prewarm()
		s.Prewarm()
		live := s.Live() // which stays so: a slot is reborn in the step after its death
		return timed(1, cpuTime, func() int { step(s); return live }), nil
	}
}

func rangeOverMoving(s *psys.System) {
	var last *psys.Particle
	for p := range s.Moving() {
		last = p
	}
	runtime.KeepAlive(last)
}

var peersLife = fx.Range{Min: 10.0 / fx.StepsPerSecond, Max: 210.0 / fx.StepsPerSecond}

// falling is the work of limit.c, in units of seconds.
func falling(n int) fx.Emitter {
	return fx.Emitter{
		Pool:   n,
		Life:   peersLife,
		Emit:   fx.Emit{Fill: true},
		Place:  fx.Place{Box: fx.Vec{X: 1, Y: 1, Z: 1}},
		Launch: fx.Launch{Box: fx.Vec{X: 1.2, Y: 3, Z: 1.2}},
		Forces: fx.Forces{Gravity: fx.Vec{X: 0.36, Y: -7.2, Z: 0.36}},
		Draw:   fx.Draw{Order: fx.OrderAny},
	}
}

// swirling is the work of LÖVE.
func swirling(n int) fx.Emitter {
	return fx.Emitter{
		Pool:   n,
		Life:   peersLife,
		Emit:   fx.Emit{Rate: fx.Exactly(1.05 * float32(n) * fx.StepsPerSecond / 110)},
		Launch: fx.Launch{Speed: fx.Range{Min: 150, Max: 400}, Angle: fx.Around(-90, 23)},
		Forces: fx.Forces{Gravity: fx.Vec{Y: 200}, Radial: fx.Around(0, 20), Tangential: fx.Around(0, 30)},
		Look: fx.Look{
			Size:  fx.Track{Keys: []fx.Key{{At: 0, Value: 0.5}, {At: 0.5, Value: 1}, {At: 1, Value: 0.2}}},
			Alpha: fx.Track{Keys: []fx.Key{{At: 0, Value: 1}, {At: 0.5, Value: 0.8}, {At: 1, Value: 0}}},
			Color: fx.Tint{Keys: []fx.ColorKey{
				{At: 0, Color: fx.RGB{R: 1, G: 1, B: 0.6}},
				{At: 0.5, Color: fx.RGB{R: 1, G: 0.4, B: 0.1}},
				{At: 1, Color: fx.RGB{R: 0.3}},
			}},
		},
		Draw: fx.Draw{Order: fx.OrderAny},
	}
}

func start(e fx.Emitter) (*fx.Instance, error) {
	effect := &fx.Effect{Emitters: []fx.Emitter{e}}
	if err := effect.Validate(); err != nil {
		return nil, err
	}
	in := fx.New(effect, 1)
	in.Prewarm(warmUp)
	return in, nil
}

func stepping(threads int, now clock, e fx.Emitter) contender {
	return func(*workshop) (trial, error) {
		in, err := start(e)
		return timed(threads, now, func() int { in.Step(); return in.Live() }), err
	}
}

// A look is what a renderer wants of the ramps.
type look struct {
	size  float32
	color [4]uint8
}

// shading steps, and then writes out each particle's size and colour. LÖVE
// works those out as it steps, and mote only when it is asked for them.
func shading(e fx.Emitter) contender {
	return func(*workshop) (trial, error) {
		in, err := start(e)
		if err != nil {
			return nil, err
		}
		pool := &in.Pools()[0]
		var table [fx.LastStage + 1]look
		for stage := range table {
			var p fx.Particle
			pool.LookAt(float32(stage)/fx.LastStage, &p)
			table[stage] = look{p.Size, [4]uint8{uint8(255 * p.Color.R), uint8(255 * p.Color.G), uint8(255 * p.Color.B), uint8(255 * p.Alpha)}}
		}
		stages, looks := make([]uint8, e.Pool), make([]look, e.Pool)
		return timed(1, cpuTime, func() int {
			in.Step()
			pool.Stages(0, stages[:pool.Len()])
			lookUp(looks, stages[:pool.Len()], &table)
			return pool.Len()
		}), nil
	}
}

func lookUp(looks []look, stages []uint8, table *[fx.LastStage + 1]look) {
	looks = looks[:len(stages)]
	for i, stage := range stages {
		looks[i] = table[stage]
	}
}
