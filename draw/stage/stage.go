// Package stage plays an effect as mote's editor and viewer do: on its floor,
// fired and carried about as it needs, and framed. [New] is the one call.
//
// It goes by the effect's [fx.View]. Whatever that leaves open, it works out
// from a short, thinned-out run.
package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

// A Stage is a player that has been set up for its effect, with the controls
// that a viewer needs. The player's effect is a copy that holds the options.
type Stage struct {
	*player.Player
	Still int    // the step at which it makes a good picture
	Why   string // nothing could be seen in a trial run; "" if something could

	source  *fx.Effect
	options Options
	fitted  player.Framing // as it was before the user moved the camera
	script  player.Script  // as it was before the user took the source
}

// New returns a stage at step 0. The effect must be valid.
func New(effect *fx.Effect, o Options) (*Stage, error) {
	painter, err := paint.New(bare(effect, o).Effect)
	if err != nil {
		return nil, err
	}
	o.Inputs = slices.Clone(o.Inputs)
	s := &Stage{source: effect, options: o}
	s.Player, s.Still, s.Why = arrange(effect, o, painter)
	s.Retro = retro(effect.View.Retro, o)
	s.fitted, s.script = s.Framing, s.Script
	s.Start(o.Seed)
	return s, nil
}

// arrange returns a player that has yet to be started, its best step, and why
// nothing shows then, if that is so.
func arrange(effect *fx.Effect, o Options, painter *paint.Painter) (p *player.Player, still int, why string) {
	p = bare(effect, o)
	p.Painter = *painter
	p.Script = script(p.Effect, o)
	seen := survey(p, o.Seed)
	if seen.empty() {
		seen = makeVisible(p, o, seen)
	}
	// A 3D effect stands on a grid, unless it has framed itself without one.
	view := p.Effect.View
	if view.Floor == nil && (effect.Space == fx.SpaceZUp && view.Radius == 0 || anyEmitter(effect, meetsFloor) || anyEmitter(effect, mindsLiquid)) {
		if p.Ground = newGround(p.Effect, floorFor(p.Effect, seen)); p.Ground.Solid {
			seen = survey(p, o.Seed)
		}
	}
	if o.Refire == nil && p.Script.Refire == 0 && (p.Script.Shot != nil || !effect.Endless()) {
		p.Script.Refire = seen.refire()
	}
	near := seen
	if mayCrop(p) {
		near = seen.closeUp()
	}
	t := candidate{step: near.bestStep(), framing: frame(p, near), background: background(p, seen)}
	if view.Still != 0 && !seen.empty() {
		t.step = min(Steps(view.Still), seen.moments[len(seen.moments)-1].step) // as far as a trial can afford
	}
	proof := newTrialPainter(p, o.Seed)
	if !seen.empty() {
		t = proof.improve(t, p, seen)
	}
	why = proof.why(t, seen)
	if p.Framing, p.Background = t.framing, t.background; p.Ground != nil {
		fitGround(p)
	}
	return p, cmp.Or(Steps(view.Still), t.step), why
}

// Staging returns the effect's view, with what its particles have come to
// depend on here written in: the floor, the water, and the options. Saved, it
// gives the same particles with no options, whatever else is then changed.
func (s *Stage) Staging() fx.View {
	view := s.source.View
	if g := s.Ground; g != nil && g.Solid {
		if view.Water = g.Water; g.Floor > -fx.MaxValue {
			view.Floor = new(g.Floor)
		}
	}
	if s.options.To != nil {
		view.Source, view.To = fx.SourceShot, s.options.To
	}
	if steps := s.options.Refire; steps != nil && *steps != 0 {
		view.Refire = float32(*steps) / fx.StepsPerSecond
	}
	return view
}

// Start goes back to the beginning, with a seed.
func (s *Stage) Start(seed uint32) {
	s.options.Seed = seed
	s.Player.Start(seed)
}

// Seek runs on to a step, from the start if it has passed.
func (s *Stage) Seek(step int) {
	if step < s.Instance.Steps() {
		s.Start(s.options.Seed)
	}
	for s.Instance.Steps() < step {
		s.Step()
	}
}

// Swap starts another version of the effect, in the same framing. After an
// error the stage is as it was.
func (s *Stage) Swap(effect *fx.Effect) error {
	next, err := New(effect, s.options)
	if err != nil {
		return err
	}
	if effect.Space == s.source.Space {
		next.Framing = s.Framing
	}
	*s = *next
	return nil
}

// Set gives an input a value, now and after a restart.
func (s *Stage) Set(setting Setting) {
	input := findInput(s.Effect, setting.Name)
	if input == nil {
		return
	}
	others := slices.DeleteFunc(s.options.Inputs, func(old Setting) bool { return old.Name == setting.Name })
	s.options.Inputs = append(others, setting)
	input.Value, input.Vector = setting.Value, setting.Vector
	s.Instance.Set(setting.Name, float64(setting.Value))
	s.Instance.SetVector(setting.Name, setting.Vector)
}

// Steps returns the whole number of steps nearest to a time, and at least one
// unless the time is 0.
func Steps(seconds float32) int {
	if !(seconds > 0) {
		return 0
	}
	return max(int(float32(min(seconds, 1e7)*fx.StepsPerSecond)+0.5), 1)
}
