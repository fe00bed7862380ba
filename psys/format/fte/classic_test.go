package fte

import (
	"testing"

	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

func TestTheTwoReadings(t *testing.T) {
	corner := func(p fx.Particle) float32 { return min(p.Vel.X, p.Vel.Y) }
	for _, c := range []struct {
		fields         string
		of             measure    // after half a second
		today, classic [2]float64 // its least and greatest
	}{
		{"veladd 10", velZ, [2]float64{-10, -10}, [2]float64{10, 10}},
		{"veladd 10 30", speed, [2]float64{10, 30}, [2]float64{10, 10}},
		{"rotationstart 40 60", angle, [2]float64{40, 60}, [2]float64{40, 100}},
		{"rotationstart 0; rotationspeed 40 60", angle, [2]float64{20, 30}, [2]float64{20, 50}},
		{"die 0; rgbdelta -100; die 2", red, [2]float64{255, 255}, [2]float64{205, 205}},
		{"rgbdelta -100; rgbchangetime 0.25", red, [2]float64{230, 230}, [2]float64{230, 230}},
		{"scaledelta 3; rampmode absolute; ramp 9", size, [2]float64{3, 3}, [2]float64{8, 8}},
		{"rampmode absolute; rampindex 300 0.8", opacity, [2]float64{0.4, 0.4}, [2]float64{0.8, 0.8}},
		{"rampmode absolute; rampindex 300", opacity, [2]float64{0.5, 0.5}, [2]float64{0.5, 0.5}},
		{"rampmode lerp; ramp 10", red, [2]float64{10, 10}, [2]float64{260, 260}},
		{"randomvel 100", corner, [2]float64{-100, 70.7}, [2]float64{-100, 100}},
		{"velbias 0 0 5; randomvel 0", velZ, [2]float64{0, 0}, [2]float64{5, 5}},
		{"randomvel 0 10 30", velZ, [2]float64{10, 30}, [2]float64{-10, 10}},
		{"alphadelta -1", opacity, [2]float64{0.5, 0.5}, [2]float64{0.75, 0.75}},
		{"alpha 0.8; colorindex 256", opacity, [2]float64{0.2, 0.2}, [2]float64{0.375, 0.375}},
		{"alpha 0.4 0.8; alphachange 0", opacity, [2]float64{0.4, 0.8}, [2]float64{0.4, 0.4}},
		{"scale 2 6", size, [2]float64{2, 6}, [2]float64{2, 2}},
		{"colorindex 2 3", red, [2]float64{31, 63}, [2]float64{31, 31}},
		{"die 2 1", opacity, [2]float64{0.25, 0.75}, [2]float64{0.75, 0.75}},
		{"spawnmode distball 0 3; spawnorg 10", radius, [2]float64{20, 40}, [2]float64{0, 10}},
	} {
		text := oneLayer("count 4000; " + c.fields)
		spread(t, c.fields+" today", scene{}.after(t, text, 30), c.of, c.today[0], c.today[1])
		spread(t, c.fields+" classic", scene{format: &Classic}.after(t, text, 30), c.of, c.classic[0], c.classic[1])
	}
}

func TestClassicTrails(t *testing.T) {
	s := scene{format: &Classic, to: fx.Vec{X: 64}}
	particles := s.born(t, oneLayer("count 0.125; veladd 5; colorindex 1; citracer 0"))
	wantCount(t, "count as a spacing", particles, 8)
	nearVec(t, "the last", particles[7].Pos, fx.Vec{X: 56})
	spread(t, "velocity", particles, velX, 5, 5)
	spread(t, "red", particles, red, 15, 15)
}

func TestClassicCollision(t *testing.T) {
	r := newRoom()
	s := scene{format: &Classic, world: r}
	nearVec(t, "velocity", s.after(t, oneLayer(falling+"cliptype t; stains 5"), 16)[0].Vel, fx.Vec{X: 24, Z: 96})
	formattest.Near(t, "the stain's strength", r.stains[0].Strength, 1, 0)
	wantCount(t, "clipcount", s.after(t, oneLayer(falling+"cliptype c; clipcount 3")+block("c", visible+"count 2"), 16), 6)
}
