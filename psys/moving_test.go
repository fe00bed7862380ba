package psys

import (
	"slices"
	"testing"
)

func TestMovingIsStep(t *testing.T) {
	var drawn, ranged []Particle
	a := System{
		Particles: make([]Particle, 50), Gravity: Vec{Y: -1}, Spread: Vec{1, 2, 3}, Spin: 5, MinLife: 3, MaxLife: 9, DeadTime: 2,
		Steer: func(slot int, p *Particle) { p.Vel.X += float32(slot) },
		Draw:  func(p *Particle) { drawn = append(drawn, *p) },
	}
	b := a
	b.Particles = make([]Particle, 50)
	for step := range 40 {
		a.MoveTo(Vec{X: float32(step)})
		b.MoveTo(Vec{X: float32(step)})
		if step == 20 {
			a.Steer, b.Steer = nil, nil
		}
		a.Step()
		for p := range b.Moving() {
			ranged = append(ranged, *p)
		}
	}
	if len(drawn) == 0 || !slices.Equal(drawn, ranged) {
		t.Errorf("Step draws %d particles, and Moving gives %d that differ", len(drawn), len(ranged))
	}
}
