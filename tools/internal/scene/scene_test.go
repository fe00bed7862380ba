package scene

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

const engine = `version = 1
name = "engine"
input = [{ name = "speed" }, { name = "cocks", kind = "switch" }, { name = "wind", kind = "vector" }]
emitter = [{ emit.rate = 60, launch.box = [9, 9] }]
`

// load runs a command line in a folder of a few files, with engine on standard input.
func load(t *testing.T, line string) (source *Source, result clitest.Result) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"engine.toml": engine,
		"fire":        engine,
		"bare.toml":   "version = 1\n[[emitter]]\ndraw.sprite.file = 'gone.png'",
		"two.cfg":     "r_part first\n{\ncount 1\n}\nr_part second\n{\ncount 2\n}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	command := cli.Command{Name: "load", MinArgs: 1, MaxArgs: 1, Setup: func(set *pflag.FlagSet) cli.Action {
		flags := AddFlags(set)
		set.Var(new(Size), "size", "")
		return func(env *cli.Env, args []string) (err error) {
			source, err = flags.Load(env, args[0])
			return err
		}
	}}
	result = clitest.Pipe(engine, command, strings.Fields(line)...)
	return source, result
}

func TestArgumentsNameTheRightThing(t *testing.T) {
	for line, want := range map[string]struct{ name, path, warning string }{
		"fountain":                {name: "fountain"},
		"fire":                    {name: "fire"},
		"./fire":                  {name: "engine", path: "./fire"},
		"-":                       {name: "engine"},
		"two.cfg":                 {name: "first", path: "two.cfg"},
		"two.cfg --effect second": {name: "second", path: "two.cfg"},
		"two.cfg --effect 2":      {name: "second", path: "two.cfg"},
		"bare.toml":               {name: "bare", path: "bare.toml", warning: "gone.png"},
		"fire --dir 1,1":          {name: "fire"},
		"rocket --dir 1,0,0":      {name: "rocket", warning: "--dir does nothing"},
		"fire --set whistle=1":    {name: "fire", warning: "whistle does nothing"},
	} {
		source, result := load(t, line)
		if result.Status != 0 || !strings.Contains(result.Stderr, want.warning) || want.warning == "" && result.Stderr != "" {
			t.Errorf("%s: %+v", line, result)
		} else if source.Name != want.name || source.Path != want.path {
			t.Errorf("%s is %q at %q, want %+v", line, source.Name, source.Path, want)
		}
	}
}

func TestAGoFileMeansItsFolder(t *testing.T) {
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main"), 0o644)
	source, err := new(Flags).Open(nil, filepath.Join(dir, "main.go"))
	if err != nil || source.Folder != dir {
		t.Errorf("got %+v, %v", source, err)
	}
}

func TestFlagsBecomeOptions(t *testing.T) {
	source, result := load(t, "engine.toml --seed 7 --dir 1,2 --to=-3,4,5 --fire 0.5 --floor -2 --water 3 --stand-ins --set SPEED=15 --set cocks=on --set wind=1,0,2")
	want := stage.Options{
		Seed: 7, Dir: &fx.Vec{X: 1, Y: 2}, To: &fx.Vec{X: -3, Y: 4, Z: 5}, Refire: new(30), Floor: new(float32(-2)), Water: new(float32(3)), StandIns: true,
		Inputs: []stage.Setting{{Name: "speed", Value: 15}, {Name: "cocks", Value: 1}, {Name: "wind", Vector: fx.Vec{X: 1, Z: 2}}},
	}
	if result.Status != 0 || !reflect.DeepEqual(source.Options, want) {
		t.Errorf("%+v: got %+v", result, source)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for status, lines := range map[int]map[string]string{
		1: {
			"firworks":                `did you mean "fireworks"`,
			"./engin.toml":            `did you mean "./engine.toml"`,
			"nothing-like-it":         "mote list",
			"two.cfg --effect secnd":  `did you mean "second"`,
			"engine.toml --format gd": "engine.toml",
		},
		2: {
			"fountain --fire hold":          "--fire does not apply to fountain",
			". --set speed=1":               "--set does not apply",
			"fire --format tml":             `did you mean "toml"`,
			"fire --fire hodl":              `did you mean "hold"`,
			"fire --fire -1":                "a time in seconds",
			"fire --dir 1":                  "want X,Y,Z",
			"fire --to 1,NaN,0":             "Y: want a number",
			"fire --set speed":              "want NAME=VALUE",
			"fire --set heat=1":             "fire has no inputs",
			"fire --size 640":               "such as 640x360",
			"fire --size 9000x9":            "limit of 8192",
			"engine.toml --set sped=1":      `did you mean "speed"`,
			"engine.toml --set cocks=maybe": "want on or off",
		},
	} {
		for line, want := range lines {
			if _, got := load(t, line); got.Status != status || !strings.Contains(got.Stderr, want) {
				t.Errorf("%s: got %+v, want status %d and %q", line, got, status, want)
			}
		}
	}
}

func TestSkippingEqualsPlaying(t *testing.T) {
	for _, name := range []string{"fountain", "sparks"} {
		source, _ := load(t, name)
		s, err := source.Scene()
		if err != nil {
			t.Fatal(err)
		}
		played, skipped := draw.NewCanvas(160, 90), draw.NewCanvas(160, 90)
		for range 30 {
			s.Frame(played)
		}
		s.Start(defaultSeed)
		s.Skip(skipped, 29)
		s.Frame(skipped)
		if live, known := s.Live(); !slices.Equal(played.Pix, skipped.Pix) || live == 0 || !known {
			t.Errorf("%s differs, or has %d particles", name, live)
		}
	}
}
