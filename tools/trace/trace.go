// Package trace is the command "mote trace".
package trace

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command prints the live particles of an effect or a demo as CSV.
var Command = cli.Command{
	Name:    "trace",
	Args:    "X --steps N",
	Summary: "Prints the live particles as CSV.",
	Details: "The columns are " + header + ". A step is 1/60 s, age is in seconds\n" +
		"and angle in degrees. Place and size are in the file's own units, with the source at the origin.\n" +
		"A demo sizes and colours its particles as it draws them, so those columns hold 1.",
	Example: "mote trace fire --steps 60\nmote trace fountain --steps 120 --every 10",
	MinArgs: 1, MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		steps := set.Int("steps", 60, "print the particles after step `N`")
		every := set.Int("every", 0, "print them after each `K`th step up to that one")
		flags := scene.AddFlags(set)
		return func(env *cli.Env, args []string) error {
			switch {
			case *steps < 0 || *steps > scene.MaxSteps:
				return cli.Usagef("--steps must be from 0 to the limit of %d", scene.MaxSteps)
			case *every < 1 && set.Changed("every"):
				return cli.Usagef("--every must be at least 1")
			case *every > *steps:
				return cli.Usagef("--every %d is more than --steps %d, so nothing would be printed", *every, *steps)
			}
			source, err := flags.Load(env, args[0])
			if err != nil {
				return err
			}
			return run(env, source, *steps, cmp.Or(*every, *steps))
		}
	},
}

// A traceable is something that can be traced.
type traceable struct {
	emitters []string // their names; an empty one goes by its number
	step     func()
	each     func(func(*fx.Particle)) // each emitter's particles, oldest first
}

func run(env *cli.Env, source *scene.Source, steps, every int) error {
	s, err := traceableOf(source)
	if err != nil {
		return err
	}
	out := newTable(env.Stdout, s.emitters)
	if steps == 0 {
		s.each(out.row)
	}
	for out.step = 1; out.step <= steps && out.err == nil; out.step++ {
		if s.step(); out.step%every == 0 {
			s.each(out.row)
		}
	}
	return out.flush()
}

func traceableOf(source *scene.Source) (traceable, error) {
	switch {
	case source.Effect != nil:
		player := source.Bare()
		s := traceable{step: player.Step, each: player.Instance.EachByAge}
		for _, emitter := range source.Effect.Emitters {
			s.emitters = append(s.emitters, emitter.Name)
		}
		return s, nil
	case source.Demo == nil:
		return traceable{}, fmt.Errorf("%s: is a folder; only effects and built-in demos can be traced", source.Folder)
	case len(source.Demo.Systems) == 0:
		return traceable{}, fmt.Errorf("%s keeps its particles to itself, so it cannot be traced", source.Name)
	}
	demo, canvas := source.Demo, draw.NewCanvas(draw.DefaultWidth, draw.DefaultHeight)
	demo.Start(source.Seed)
	return traceable{
		emitters: make([]string, len(demo.Systems)),
		step:     func() { demo.Frame(canvas) },
		each: func(visit func(*fx.Particle)) {
			for i, system := range demo.Systems {
				eachOfSystem(i, system, visit)
			}
		},
	}, nil
}

func eachOfSystem(emitter int, system *psys.System, visit func(*fx.Particle)) {
	live := slices.DeleteFunc(slices.Clone(system.Particles), func(p psys.Particle) bool { return !p.Alive() })
	slices.SortStableFunc(live, func(a, b psys.Particle) int { return cmp.Compare(b.Age, a.Age) })
	seen := fx.Particle{Emitter: emitter, Size: 1, Color: fx.RGB{R: 1, G: 1, B: 1}, Alpha: 1}
	for _, p := range live {
		seen.Age, seen.Pos, seen.Angle = float32(p.Age)/fx.StepsPerSecond, p.Pos, p.Angle
		visit(&seen)
	}
}
