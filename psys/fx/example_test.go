package fx_test

import (
	"fmt"

	"github.com/mote4k/mote/psys/fx"
)

// A fire: sixty flames a second rise, shrink and redden, and live half a second.
func Example() {
	fire := &fx.Effect{Emitters: []fx.Emitter{{
		Life:   fx.Exactly(0.5),
		Emit:   fx.Emit{Rate: fx.Exactly(60)},
		Launch: fx.Launch{Speed: fx.Range{Min: 80, Max: 120}, Angle: fx.Around(90, 10)},
		Look: fx.Look{
			Size:  fx.Track{Start: new(fx.Exactly(30)), End: new(fx.Exactly(0))},
			Color: fx.Tint{Keys: []fx.ColorKey{{At: 0, Color: fx.RGB{R: 1, G: 1}}, {At: 1, Color: fx.RGB{R: 1}}}},
		},
		Draw: fx.Draw{Blend: fx.BlendAdd},
	}}}
	in := fx.New(fire, 1)
	for range 3 {
		in.Step()
	}
	in.Each(func(p *fx.Particle) { fmt.Printf("size %.0f, green %.2f\n", p.Size, p.Color.G) })
	// Output:
	// size 27, green 0.90
	// size 28, green 0.93
	// size 29, green 0.97
}

// sparks is an effect that emits ten particles a second, which live one second.
var sparks = &fx.Effect{Emitters: []fx.Emitter{{Emit: fx.Emit{Rate: fx.Exactly(10)}}}}

func ExampleInstance_Burst() {
	in := fx.New(sparks, 1)
	in.Stop() // no births but those asked for
	in.Burst(100)
	in.Seek(30)
	in.Burst(20)
	fmt.Println(in.Live(), "after the second burst")
	in.Seek(60)
	fmt.Println(in.Live(), "once the first has died")
	// Output:
	// 120 after the second burst
	// 20 once the first has died
}

// The last spark is born as five seconds end, and lives one more.
func ExampleInstance_EmitFor() {
	in := fx.New(sparks, 1)
	in.EmitFor(5)
	for !in.Done() {
		in.Step()
	}
	fmt.Printf("done after %.1f s\n", float32(in.Steps())/fx.StepsPerSecond)
	// Output: done after 6.0 s
}

func ExampleInstance_MoveTo() {
	in := fx.New(&fx.Effect{Emitters: []fx.Emitter{{Emit: fx.Emit{Rate: fx.Exactly(3 * fx.StepsPerSecond)}}}}, 1)
	in.MoveTo(fx.Vec{X: 30})
	in.Step()
	in.JumpTo(fx.Vec{X: 100})
	in.Step()
	in.Each(func(p *fx.Particle) { fmt.Printf("%.0f ", p.Pos.X) })
	// Output: 10 20 30 100 100 100
}

func ExampleInstance_Prewarm() {
	in := fx.New(sparks, 1)
	in.Prewarm(2)
	fmt.Println(in.Live(), "live at step", in.Steps())
	// Output: 10 live at step 0
}

func ExampleInstance_Seek() {
	in := fx.New(sparks, 1)
	for _, step := range []int{600, 30} {
		in.Seek(step)
		fmt.Println(in.Live(), "live at step", in.Steps())
	}
	// Output:
	// 10 live at step 600
	// 5 live at step 30
}

// An exhaust smokes only while the host says that its engine is running.
func ExampleInstance_Set() {
	in := fx.New(&fx.Effect{
		Inputs:   []fx.Input{{Name: "running", Kind: fx.InputKindSwitch}},
		Emitters: []fx.Emitter{{Emit: fx.Emit{Rate: fx.Exactly(60), When: []fx.Condition{{Input: "running"}}}}},
	}, 1)
	in.Seek(10)
	in.Set("running", 1)
	in.Seek(15)
	fmt.Println(in.Live(), "puffs")
	// Output: 5 puffs
}

// A rocket rises for a second, and then bursts into fifty stars.
func ExampleChild() {
	in := fx.New(&fx.Effect{Emitters: []fx.Emitter{{
		Emit:     fx.Emit{Burst: fx.Exactly(1)},
		Launch:   fx.Launch{Velocity: fx.Vec{Y: 300}},
		Children: []fx.Child{{Group: "stars", On: fx.EventDeath}},
	}, {
		Group:  "stars",
		Emit:   fx.Emit{Burst: fx.Exactly(50)},
		Launch: fx.Launch{Speed: fx.Exactly(80), Angle: fx.Range{Max: 360}},
	}}}, 1)
	in.Seek(fx.StepsPerSecond)
	stars := &in.Pools()[1]
	var star fx.Particle
	stars.Read(0, &star)
	fmt.Printf("%d stars at a height of %.0f\n", stars.Len(), star.Pos.Y)
	// Output: 50 stars at a height of 300
}

// A drop falls at 120 units a second onto a floor, and rebounds at half that.
func ExampleGround() {
	in := fx.New(&fx.Effect{Emitters: []fx.Emitter{{
		Emit:      fx.Emit{Burst: fx.Exactly(1)},
		Launch:    fx.Launch{Velocity: fx.Vec{Y: -120}},
		Collision: &fx.Collision{Bounce: 0.5},
	}}}, 1)
	in.World = &fx.Ground{Up: fx.SpaceYUp.Up(), Floor: -9}
	in.Seek(10)
	in.Each(func(p *fx.Particle) { fmt.Println(p.Vel.Y) })
	// Output: 60
}

func ExampleEffect_Validate() {
	effect := fx.Effect{Emitters: []fx.Emitter{{Children: []fx.Child{{Group: "smoke"}}}}}
	fmt.Println(effect.Validate())
	// Output: Emitters[0].Children[0].Group: no emitter is in a group named "smoke"
}
