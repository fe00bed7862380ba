//go:build linux && amd64

package pack

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// folder returns a new folder that holds a program.
func folder(t *testing.T, main string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(main), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestWhatMayGoWrongIsWarnedOf(t *testing.T) {
	const callsC = "package main\nimport _ \"unsafe\"\n//go:linkname f NAME\nfunc f(a, b, c, d, e, f, g, h, i int)\nfunc main() { f(1, 2, 3, 4, 5, 6, 7, 8, 9) }"
	for main, want := range map[string]string{
		strings.Replace(callsC, "NAME", "C1.SDL_Dealy", 1):       `has no function SDL_Dealy (did you mean "SDL_Delay"?)`,
		strings.Replace(callsC, "NAME", "C9.glTexImage2D", 1):    "C.LIBRARY.glTexImage2D",
		strings.Replace(callsC, "NAME", "C.libabsent.so.9.f", 1): "this machine has no libabsent.so.9",

		strings.Replace(dot, "MORE", "trail = append(trail, x)", 1) + "var trail []float32":           "main.go:13: trail grows as the show runs",
		"package main\nimport _ \"embed\"\n//go:embed noise\nvar s []byte\nfunc main() { s[s[9]]++ }": "not compressed, as its 300",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			dir, noise := folder(t, main), make([]byte, 300000)
			rand.NewChaCha8([32]byte{}).Read(noise)
			os.WriteFile(filepath.Join(dir, "noise"), noise, 0o666)
			if result := clitest.Run(Command, dir, "--effort=0", "--budget=0", "--without=prune", "--report"); result.Status != 0 || !strings.Contains(result.Stderr, want) {
				t.Errorf("status %d: %s", result.Status, result.Stderr)
			}
		})
	}
}

func TestSmallMathIsSuggestedAndSmall(t *testing.T) {
	const budget = 200 // bytes, for all seven functions and their calls
	with := strings.NewReplacer("import (", "import (\n\"math\"\n\"math/rand\"",
		"MORE", "t := float64(x); c.Add(float32(math.Sin(t)+math.Log(t)+math.Mod(t, 7)+rand.NormFloat64()), float32(math.Cos(t)+math.Exp(t)+math.Pow(t, 0.3)), 99)")
	exact, none := folder(t, with.Replace(dot)), folder(t, strings.Replace(dot, "MORE", "t := float64(x); c.Add(float32(t+7), float32(t*0.3), 99)", 1))
	if report := run(t, exact+" --budget=0 --without=search --report"); !strings.Contains(report, "hint: --small-math would save") {
		t.Errorf("no hint in:\n%.300s", report)
	}
	out := filepath.Join(t.TempDir(), "out")
	if report := run(t, none+" --report -o "+out); strings.Contains(report, "hint") {
		t.Errorf("a needless hint in:\n%.300s", report)
	}
	before := len(read(t, out))
	run(t, exact+" --small-math -o "+out)
	if cost := len(read(t, out)) - before; cost > budget {
		t.Errorf("the functions cost %d bytes", cost)
	}
}
