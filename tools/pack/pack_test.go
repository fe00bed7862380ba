//go:build linux && amd64

package pack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/scene"
)

const dot = `package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

var x float32

func frame(c *draw.Canvas) {
	x += 0.3 // <script>alert(1)</script>
	c.Point(x, 100, draw.White)
	MORE
}

func main() { screen.Run("dot", frame) }
`

// inScratch moves to an empty folder that holds the programs ./dot and ./dots.
func inScratch(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, more := range map[string]string{"dot": "", "dots": "c.Fade(x)"} {
		if err := errors.Join(os.Mkdir(name, 0o777), os.WriteFile(name+"/main.go", []byte(strings.Replace(dot, "MORE", more, 1)), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func run(t *testing.T, line string) string {
	t.Helper()
	result := clitest.Run(Command, strings.Fields("--effort=0 "+line)...)
	if result.Status != 0 || result.Stderr != "" {
		t.Fatalf("%s: status %d: %s", line, result.Status, result.Stderr)
	}
	return result.Stdout
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTwoRunsGiveTheSameBytesWhereverTheSourceIs(t *testing.T) {
	inScratch(t)
	out := run(t, "dot -o a --effort=1")
	os.Rename("dot", "moved")
	run(t, "moved -o b --effort=1")
	if a := read(t, "a"); !bytes.Equal(a, read(t, "b")) || out != fmt.Sprintf("a: %d bytes\n", len(a)) {
		t.Errorf("the files differ, or their size is not what %q says", out)
	}
}

func TestOverBudgetLeavesTheOldFileAlone(t *testing.T) {
	inScratch(t)
	run(t, "dot -o a")
	size := len(read(t, "a"))
	run(t, fmt.Sprint("dot -o a --budget=", size))
	os.WriteFile("a", []byte("old"), 0o666)
	result := clitest.Run(Command, "dot", "-o=a", "--effort=0", "--report", fmt.Sprint("--budget=", size-7))
	if result.Status != 1 || !strings.Contains(result.Stderr, " 7 over") || !strings.Contains(result.Stdout, "main.go:11") || string(read(t, "a")) != "old" {
		t.Errorf("%+v, and the file holds %d bytes", result, len(read(t, "a")))
	}
}

func TestOptionsChangeTheFile(t *testing.T) {
	inScratch(t)
	run(t, "dots -o usual")
	usual := read(t, "usual")
	for flag, holds := range map[string]func([]byte) bool{
		"--dropper":                       func(f []byte) bool { return len(f) < len(usual) && f[0] != 0x7f },
		"--without=all --budget=0":        func(f []byte) bool { return len(f) > len(usual) && bytes.Contains(f, []byte("SDL_CreateWindow")) },
		"--without=linker":                func(f []byte) bool { return len(f) > len(usual) && !bytes.Contains(f, []byte("SDL_CreateWindow")) },
		"--without=compress --fullscreen": func(f []byte) bool { return bytes.Contains(f, []byte("SDL_ShowCursor")) },
		"--float-bits=2":                  func(f []byte) bool { return len(f) < len(usual) },
	} {
		if run(t, "dots -o other "+flag); !holds(read(t, "other")) {
			t.Errorf("%s gives %d bytes, and the usual file has %d", flag, len(read(t, "other")), len(usual))
		}
	}
}

func TestEachTableOfAReportSumsToTheFile(t *testing.T) {
	inScratch(t)
	tables := strings.Split(run(t, "dot -o a --report"), "\n\n")[1:]
	if len(tables) != 3 {
		t.Fatalf("%d tables", len(tables))
	}
	for _, table := range tables {
		rows, _, _ := strings.Cut(table, "  total")
		sum, lines := 0, strings.Split(rows, "\n")
		for _, row := range lines[1 : len(lines)-1] {
			var raw, whole, tenths int
			fmt.Sscanf(row, "%d %d.%d", &raw, &whole, &tenths)
			sum += 10*whole + tenths
		}
		if size := len(read(t, "a")); sum != 10*size {
			t.Errorf("the file has %d bytes, and these sum to %d tenths:\n%s", size, sum, table)
		}
	}
}

func TestThePageShadesTheUsersOwnText(t *testing.T) {
	inScratch(t)
	run(t, "dot --report=a.html")
	page := string(read(t, "a.html"))
	if !regexp.MustCompile(`class="heat[1-6]".*0\.3 // &lt;script&gt;`).MatchString(page) {
		t.Error("the line that moves the dot is not shaded, as text")
	}
	if outside := regexp.MustCompile(`<script|<link|src=|url\(|href="[^#]`).FindString(page); outside != "" {
		t.Errorf("the page has %s", outside)
	}
}

func TestCompareTakesAFileAReportOrASource(t *testing.T) {
	inScratch(t)
	run(t, "dot -o a --report=a.txt")
	run(t, "dot --report=a.html")
	want := run(t, "dots -o b --compare=dot")
	total := fmt.Sprintf(`(?m)\+%d\.0 +%d\.0 +%d\.0  total$`, len(read(t, "b"))-len(read(t, "a")), len(read(t, "a")), len(read(t, "b")))
	if !regexp.MustCompile(total).MatchString(want) || !strings.Contains(want, "main.frame") && !strings.Contains(want, "draw.") {
		t.Errorf("want %s in:\n%s", total, want)
	}
	for _, old := range []string{"a", "a.txt", "a.html"} {
		if got := run(t, "dots -o b --compare="+old); got != want {
			t.Errorf("with %s:\n%s", old, got)
		}
	}
}

func TestBadRequestsAreExplained(t *testing.T) {
	inScratch(t)
	os.WriteFile("foreign", []byte("\x7fELF"), 0o666)
	os.WriteFile("dots/more.go", []byte("package main\n\nfunc init() {\n\tgo main()\n}\n"), 0o666)
	os.WriteFile("e.toml", []byte("version = 1\n[[emitter]]\n"), 0o666)
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"dot", 2, "needs -o"},
		{"dot -o a --without=prun", 2, `did you mean "prune"`},
		{"dot -o a --plain --dropper", 2, "--dropper does not apply to --plain"},
		{"dot -o a --budget=-1", 2, "--budget"},
		{"dot -o a --float-bits=0", 2, "from 1 to 23"},
		{"dot -o a --report=a", 2, "same file"},
		{"fontain -o a", 1, `did you mean "fountain"`},
		{"e.toml -o e.toml", 1, "is the input"},
		{"dot -o dot", 1, "folder"},
		{"dot -o dot/main.go", 1, "is the input"},
		{"dot -o a --compare=foreign", 1, "not packed here"},
		{"dots -o a", 1, "more.go:4"},
	} {
		if got := clitest.Run(Command, strings.Fields(c.line)...); got.Status != c.status || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("%s: %+v, want status %d and %q", c.line, got, c.status, c.want)
		}
	}
	if left, _ := filepath.Glob("a*"); left != nil {
		t.Errorf("they left %v", left)
	}
}

func TestEffectCanBeCancelled(t *testing.T) {
	source, err := scene.AddFlags(new(pflag.FlagSet)).BuiltIn("snow")
	if err != nil {
		t.Fatal(err)
	}
	staged, err := source.Scene()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Effect(clitest.Engine(), staged.Stage.Player, 1)(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
