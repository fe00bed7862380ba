package film

import (
	"context"
	"fmt"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

const (
	maxLoopLife = 120 // seconds that a looped particle may live
	maxLayers   = 256
)

// loop plays the effect so that it repeats every steps. One run gives
// birth for that long and then dies out, and an identical run starts as each
// stops. So every particle lives its whole life, and none is faded or cut off.
func (e *effect) loop(ctx context.Context, _ *draw.Canvas, steps int) (Advance, error) {
	p := e.player
	fitLoop(&p, steps)
	step := func(run *player.Player) {
		if run.Instance.Steps() == steps {
			run.Stop()
		}
		run.Step()
	}
	start := func(age int) *player.Player {
		run := p
		run.Start(e.seed)
		for run.Instance.Steps() < age && ctx.Err() == nil {
			step(&run)
		}
		return &run
	}

	var layers []*player.Player // oldest first
	for probe := start(0); probe.Instance.Steps() <= steps || probe.Instance.Live() > 0; step(probe) {
		age := probe.Instance.Steps()
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case age > steps+maxLoopLife*fx.StepsPerSecond:
			return nil, fmt.Errorf("its particles outlive the limit of %d seconds", maxLoopLife)
		case age/steps >= maxLayers:
			return nil, fmt.Errorf("its particles outlive the limit of %d turns of the loop: ask for more frames", maxLayers)
		case age%steps == 0:
			layers = append(layers, nil)
		}
	}
	for i := range layers {
		layers[i] = start((len(layers) - 1 - i) * steps)
	}

	return func(c *draw.Canvas, count int) error {
		for range count {
			if layers[len(layers)-1].Instance.Steps() == steps {
				layers = append(layers[1:], start(0))
			}
			for _, run := range layers {
				step(run)
			}
		}
		e.draw(c, layers...)
		return nil
	}, nil
}

// fitLoop changes a copy of a player, so that runs of the given length join up.
func fitLoop(p *player.Player, steps int) {
	// whole returns the length nearest to period that fits the loop a whole number of times.
	whole := func(period int) (best int) {
		for length := steps; length > 0; length-- {
			if steps%length == 0 && (best == 0 || length*best > period*period) {
				best = length
			}
		}
		return best
	}
	if p.Script.Refire != 0 {
		p.Script.Refire = whole(p.Script.Refire)
	}
	if p.Script.Circuit != nil {
		circuit := *p.Script.Circuit
		circuit.Steps = whole(circuit.Steps)
		p.Script.Circuit = &circuit
	}
	if p.Ground != nil {
		ground := *p.Ground
		ground.Stains, p.Ground = nil, &ground
		if p.Script.Travel != nil {
			hideGround(p) // the grid would not come back to where it began
		}
	}

	effect := *p.Effect
	effect.Prewarm, effect.Emitters, p.Effect = 0, slices.Clone(effect.Emitters), &effect
	for i := range effect.Emitters {
		if e := &effect.Emitters[i]; e.Group == "" && e.Emit.Duration == 0 && e.Emit.Loop == nil {
			startSteady(e)
		}
	}
}

// startSteady gives an endless emitter from its first step the rate that it would
// settle at, once its delay is over and its pool is full.
func startSteady(e *fx.Emitter) {
	if !e.Emit.Fill && e.Emit.Rate == (fx.Range{}) {
		return
	}
	pool, life := float32(e.Pool), (e.Life.Min+e.Life.Max-e.Aged.Min-e.Aged.Max)/2
	if pool == 0 {
		pool = fx.DefaultPool
	}
	if e.Life == (fx.Range{}) {
		life = 1
	}
	most := pool / max(life, 1.0/fx.StepsPerSecond)
	if e.Emit.Fill || (e.Emit.Rate.Min+e.Emit.Rate.Max)/2 > most {
		e.Emit.Fill, e.Emit.Rate = false, fx.Exactly(most)
	}
	e.Emit.Delay, e.Emit.Burst = fx.Range{}, fx.Range{}
}
