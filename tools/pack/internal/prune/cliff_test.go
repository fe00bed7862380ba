//go:build linux && amd64

package prune_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/gosource"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/prune"
	"github.com/mote4k/mote/tools/pack/internal/target/linux"
	"github.com/mote4k/mote/tools/pack/packtest"
)

// A construct is a line for snow's frame, with any declarations that it needs.
type construct struct{ name, line, declarations string }

// The first three are packed in every run, and the others with MOTE_LONG=1.
var constructs = []construct{
	{"empty iterator", "for range func(yield func() bool) { yield() } {}", ""},
	{"assertion", "var v any = c.W; if w, ok := v.(int); ok { c.Pix[0] = draw.Color(w) }", ""},
	{"defer", "defer func() { c.Pix[0] = 1 }()", ""},
	{"iterator", "n := 0; for i := range twice { n += i }; c.Pix[n] = 1", "func twice(yield func(int) bool) { _ = yield(0) && yield(1) }"},
	{"library iterator", "for i := range slices.Backward(c.Pix[:2]) { c.Pix[i] = 1 }", ""},
	{"type switch", "switch v := last.(type) { case *int: c.Pix[*v] = 1; case nil: last = &one }", "var last any; var one = 1"},
	{"slice to array", "(*[2]draw.Color)(c.Pix)[1] = 1", ""},
	{"method expression", "stepper.Step(&show)", "type stepper interface{ Step() }"},
	{"generic recursion", "c.Pix[depth(c.W)] = 1", "func depth[T int](n T) T { if n < 1 { return 0 }; return 1 + depth(n/2) }"},
	{"order of initialisers", "c.Pix[early] = draw.Color(late)", `var early, late, count = peek(false), next(), 0
func next() int { count++; return count }
func peek(ahead bool) int { if ahead { return late }; return next() }`},
}

// These cost the linker more, or are refused by it, but must not stop the pruning.
var heavier = []construct{
	{line: "m := map[int]int{}; m[1]++; post := make(chan int); go close(post); select { case <-post: }"},
	{line: "any(&show).(stepper).Step(); defer show.Draw(c)"},
}

// snowWith returns a folder that holds snow's program, with some constructs.
func snowWith(t *testing.T, list ...construct) string {
	effect, err := scene.AddFlags(new(pflag.FlagSet)).BuiltIn("snow")
	if err != nil {
		t.Fatal(err)
	}
	main, err := gosource.Of(effect)
	if err != nil {
		t.Fatal(err)
	}
	const frame = "func frame(c *draw.Canvas) {\n"
	before, after, found := strings.Cut(string(main), frame)
	if !found {
		t.Fatal("snow has no", frame)
	}
	for _, c := range list {
		after = "{ " + c.line + " }\n" + after + c.declarations + "\n"
	}
	if strings.Contains(after, "slices.") {
		before = strings.Replace(before, "import (", `import ("slices"`, 1)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(before+frame+after), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAConstructCostsFewBytes(t *testing.T) {
	const most = 150
	plain := packtest.Pack(t, snowWith(t), "--effort=0").Size
	for i, c := range constructs {
		t.Run(c.name, func(t *testing.T) {
			if i >= 3 && os.Getenv("MOTE_LONG") == "" {
				t.Skip("runs with MOTE_LONG=1")
			}
			cost := packtest.Pack(t, snowWith(t, c), "--effort=0").Size - plain
			if t.Log(cost, "bytes more than", plain); cost > most {
				t.Error("that is over", most)
			}
		})
	}
}

func pruned(t *testing.T, folder string) *source.Program {
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), gobuild.Folder(folder))
	if err != nil {
		t.Fatal(err)
	}
	src, err := load.Source(t.Context(), p, linux.Target)
	if err == nil {
		src, err = prune.Program(t.Context(), src)
	}
	if err != nil {
		t.Fatal(err)
	}
	return src
}

func TestNoConstructKeepsMoreOfTheEngine(t *testing.T) {
	plain, full := pruned(t, snowWith(t)), pruned(t, snowWith(t, slices.Concat(constructs, heavier)...))
	for file, text := range plain.Text {
		if !plain.IsUsers(file) && !bytes.Equal(text, full.Text[file]) {
			t.Errorf("%s has %d bytes, and then %d", file, len(text), len(full.Text[file]))
		}
	}
}
