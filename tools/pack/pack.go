// Package pack is the command "mote pack".
package pack

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/gosource"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack/internal/link"
	"github.com/mote4k/mote/tools/pack/internal/verify"
)

// Command writes a tiny executable.
var Command = cli.Command{
	Name:    "pack",
	Args:    "X -o FILE",
	Summary: "Writes a tiny executable.",
	Details: "X is a built-in, an effect file, or a folder with a Go program. FILE runs on linux/amd64 and\n" +
		"needs only libSDL2; or, if it ends in .exe, on 64-bit Windows, and needs nothing.\n" +
		"Over the budget, nothing is written. The passes, for --without:\n" + describePasses(),
	Example: "mote pack fountain -o fountain\nmote pack intro -o intro.exe --verify\nmote pack fire.toml -o fire --report=fire.html\nmote pack ./intro -o intro4k --compare intro4k",
	MinArgs: 1, MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		r := addFlags(set)
		return func(env *cli.Env, args []string) error {
			if err := r.check(); err != nil {
				return err
			}
			ctx, stop := cli.Interruptible()
			defer stop()
			return r.run(ctx, env, args[0])
		}
	},
}

// A request is what the flags ask for.
type request struct {
	options
	flags           *pflag.FlagSet
	scene           *scene.Flags
	out, system     string
	budget          int
	plain, verifies bool
	report, compare string
}

const (
	standardOutput = "-"
	maxEffort      = 1000
	mantissaBits   = 23
)

func addFlags(set *pflag.FlagSet) *request {
	r := &request{flags: set}
	set.StringVarP(&r.out, "output", "o", "", "the executable `FILE` to write")
	set.StringVar(&r.system, "os", "", "the `SYSTEM` that it is for: "+strings.Join(targetNames(), " or ")+" (default: by FILE's name)")
	set.IntVar(&r.budget, "budget", defaultBudget, "fail if the file would be over so many `BYTES`; 0 is no limit")
	set.BoolVar(&r.wishes.Dropper, "dropper", false, "allow a shell line and lzma in place of an ELF file, if that is smaller")
	set.BoolVar(&r.wishes.Bare, "bare", false, "save bytes with a window that assumes its size and format, and no clock")
	set.BoolVar(&r.wishes.Aligned, "aligned", false, "give a .exe the ordinary, page-aligned header, which is larger")
	set.IntVar(&r.effort, "effort", 1, "search `N` times as long for a smaller file; 0 is a quick look")
	set.BoolVar(&r.fullscreen, "fullscreen", false, "fill the screen and hide the cursor, as the built-in intro does by default")
	set.BoolVar(&r.gpu, "gpu", false, "draw an effect with OpenGL, at the display's own resolution")
	set.IntVar(&r.floatBits, "float-bits", 0, "round float constants to `N` bits of mantissa, which changes the picture")
	set.BoolVar(&r.smallMath, "small-math", false, "have the processor work out math.Sin, Log, Pow and the like, to 12 digits")
	set.BoolVar(&r.noCollector, "no-collector", false, "never free memory, even if the program allocates again and again")
	set.StringSliceVar(&r.without, "without", nil, "switch off these `PASSES`, or linker for all between prune and compress, or all")
	set.BoolVar(&r.plain, "plain", false, "write the ordinary stripped build for this machine")
	set.BoolVar(&r.verifies, "verify", false, "run it beside the ordinary build, with no display, and fail if a frame or a sound differs")
	set.StringVar(&r.report, "report", "", "say where the bytes went; to a `FILE`, which as .html shades the source")
	set.Lookup("report").NoOptDefVal = standardOutput
	set.StringVar(&r.compare, "compare", "", "say what changed since `OLD`: a file packed here, a saved report, or another X")
	r.scene = scene.AddFlags(set).WithPalette()
	return r
}

func (r *request) check() error {
	switch {
	case r.out == "" && r.report == "" && r.compare == "" && !r.verifies:
		return cli.Usagef("pack needs -o FILE")
	case r.out == standardOutput:
		return cli.Usagef("-o needs the name of a file")
	case r.out != "" && (r.out == r.report || safefile.Same(r.out, r.report)):
		return cli.Usagef("-o and --report name the same file")
	case r.verifies && !verify.Possible:
		return cli.Usagef("--verify works only on linux/amd64")
	case r.budget < 0:
		return cli.Usagef("--budget must be a number of bytes, or 0 for no limit")
	case r.effort < 0 || r.effort > maxEffort:
		return cli.Usagef("--effort must be from 0 to %d", maxEffort)
	case r.flags.Changed("float-bits") && (r.floatBits < 1 || r.floatBits > mantissaBits):
		return cli.Usagef("--float-bits must be from 1 to %d", mantissaBits)
	}
	if i := slices.Index(r.without, linking); i >= 0 {
		r.without = slices.Replace(r.without, i, i+1, namesOf(link.Passes())...)
	}
	for _, name := range r.without {
		if names := namesOf(passes()); name != allPasses && !slices.Contains(names, name) {
			return cli.Usagef("no pass is called %q%s; there are %s", name, spell.Hint(name, names), strings.Join(names, ", "))
		}
	}
	if !r.plain {
		return r.chooseTarget()
	}
	if !r.flags.Changed("budget") {
		r.budget = 0
	}
	return r.scene.Refuse("--plain", "gpu", "dropper", "effort", "fullscreen", "float-bits", "small-math", "no-collector", "without", "report", "compare", "verify", "os", "aligned", "bare")
}

func (r *request) run(ctx context.Context, env *cli.Env, arg string) error {
	source, err := r.scene.Load(env, arg)
	if err != nil {
		return err
	}
	if r.gpu && source.Effect == nil {
		return cli.Usagef("--gpu is for an effect; a program draws with OpenGL by importing draw/gpu")
	}
	inputs, err := source.Inputs(ctx, env)
	if err != nil {
		return err
	}
	if err := inputs.Check(r.out, r.report); err != nil {
		return err
	}
	if r.plain {
		file, err := ordinary(ctx, env, source)
		if err != nil {
			return err
		}
		return r.write(env, source, file, "a --plain build holds Go's runtime")
	}
	old, err := r.baseline(ctx, env)
	if err != nil {
		return err
	}
	x, ledger, err := r.pack(ctx, env, source)
	if err != nil {
		return err
	}
	if err := r.explain(env, ledger, old); err != nil {
		return err
	}
	file := x.File
	if r.verifies && (r.budget == 0 || len(file) <= r.budget) {
		if err := r.verify(ctx, env, source, x); err != nil {
			return err
		}
	}
	remember(file, ledger) // first, as a closed pipe can end mote at its next line of output
	if source.Effect != nil && gosource.HasImages(source.Effect) {
		ledger.Hints = append(ledger.Hints, "--stand-ins leaves its images out")
	}
	if err := r.write(env, source, file, advice(ledger.Hints...)); err != nil {
		return err
	}
	r.warnIfSlow(ctx, env, x)
	return nil
}

// write saves the executable, if it is within the budget.
func (r *request) write(env *cli.Env, source *scene.Source, file []byte, advice string) error {
	if over := len(file) - r.budget; r.budget != 0 && over > 0 {
		return fmt.Errorf("%s: %d bytes is %d over the budget of %d, so no executable was written (%s)", source.Name, len(file), over, r.budget, advice)
	}
	if r.out == "" {
		return nil
	}
	if err := safefile.WriteFile(r.out, file, 0o777); err != nil {
		return err
	}
	_, err := fmt.Fprintf(env.Stdout, "%s: %d bytes\n", cli.Printable(r.out), len(file))
	return err
}

// prepare returns the Go program for whatever an argument named.
func prepare(ctx context.Context, env *cli.Env, source *scene.Source, onGPU bool) (*gobuild.Program, error) {
	write := gosource.Source
	if onGPU && source.Effect != nil {
		write = gosource.ForOpenGL
	}
	program, err := write(source)
	if err != nil {
		return nil, err
	}
	return source.Prepare(ctx, env, program)
}

// ordinary returns what go build makes of a source.
func ordinary(ctx context.Context, env *cli.Env, source *scene.Source) ([]byte, error) {
	program, err := prepare(ctx, env, source, false)
	if err == nil {
		_, err = glsl.Refresh(ctx, program)
	}
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "mote-pack-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, "program.exe")
	if err := program.Build(ctx, built); err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}
