package convert

import (
	"os"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/trace"
)

// sparks sets a radius, which plays no part in gravity mode.
const sparks = "20a-1a1.5a0.2a20a90a30a60a5a4a4a0a-80a0a0a0a0a8a1a0a0a1a0a0.5a0a0a0a1a0a2a0a0a0a1a0a0a0a0a0a0a0a0.1a0a0.3a0" +
	"a77a0a0a0a0a0a0a2a1a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0"

var level = "1,2065,145," + sparks + ";1,1;1,2065,145,9" + sparks + ";"

// convert runs the command, which must succeed.
func convert(t *testing.T, args ...string) clitest.Result {
	t.Helper()
	got := clitest.Run(Command, args...)
	if got.Status != 0 {
		t.Fatalf("%s: %+v", args, got)
	}
	return got
}

func TestTheOutputPicksTheFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"a.toml": "toml", "b.PLIST": "cocos", "c --to-format plist": "cocos", "d.txt --to-format GD": "gd", "e.toml --to-format blitz": "blitz",
	} {
		convert(t, strings.Fields("fire -o "+args)...)
		if file, err := format.Open(strings.Fields(args)[0], ""); err != nil || file.Format != want {
			t.Errorf("-o %s does not give %s: %v", args, want, err)
		}
	}
	convert(t, "fire", "-o", "main.go")
	if source, _ := os.ReadFile("main.go"); !strings.Contains(string(source), "func main()") {
		t.Errorf("main.go holds %q", source)
	}
}

func TestThereAndBack(t *testing.T) {
	toml := convert(t, sparks, "-o", "-")
	before, after := clitest.Run(trace.Command, sparks), clitest.Pipe(toml.Stdout, trace.Command, "-")
	if before != after || strings.Count(before.Stdout, "\n") < 10 {
		t.Errorf("the trace %+v became %+v", before, after)
	}
	if back := clitest.Pipe(toml.Stdout, Command, "-", "-o", "-", "--to-format", "gd"); back != (clitest.Result{Stdout: sparks + "\n"}) {
		t.Errorf("the string came back as %+v", back)
	}
}

func TestLossesAreNamed(t *testing.T) {
	if got := convert(t, sparks, "-o", "-", "--to-format", "cocos"); !strings.Contains(got.Stderr, "mote: lost: look.fade_in") {
		t.Errorf("a plist has no fades, but the losses are %q", got.Stderr)
	}
}

func TestTheBusiestEmitterIsKept(t *testing.T) {
	const layers = "version = 1\n[[emitter]]\nname = 'glow'\nemit.rate = 5\n[[emitter]]\nemit.rate = 90\n[[emitter]]\nemit.burst = 9"
	got := clitest.Pipe(layers, Command, "-", "-o", "-", "--to-format", "gd")
	if fields := strings.Split(got.Stdout, "a"); len(fields) != 72 || fields[4] != "90" ||
		!strings.Contains(got.Stderr, `lost: emitter 1 "glow":`) || !strings.Contains(got.Stderr, "lost: emitter 3:") {
		t.Errorf("got %+v", got)
	}
}

func TestOneEffectOfSeveral(t *testing.T) {
	if got := convert(t, level, "-o", "-"); !strings.Contains(got.Stderr, "holds 2 effects; converting object-1") {
		t.Errorf("got %q", got.Stderr)
	}
	if got := convert(t, level, "-o", "-", "--to-format", "gd", "--effect", "object-3"); got != (clitest.Result{Stdout: "9" + sparks + "\n"}) {
		t.Errorf("got %+v", got)
	}
}

func TestRefusalsLeaveFilesAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"level.txt": level, "sparks.txt": sparks, "cut.txt": sparks[:60], "old.toml": "precious",
		"spark.toml": "version = 1\n[[emitter]]\nemit.rate = 9\ndraw.sprite.file = 'spark.png'", "spark.png": "an image"}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args    string
		status  int
		message string
	}{
		{"fire", 2, "needs -o"},
		{"fire -o fire.xml", 2, "names no format"},
		{"fire -o x --to-format blizt", 2, `did you mean "blitz"`},
		{"fire -o x --to-format fte", 2, `cannot write "fte"`},
		{"fountain -o old.toml", 1, "is a program"},
		{"20a-1a1.5 -o old.toml", 1, "cut short"},
		{"1a2a3a4.txt -o old.toml", 1, "no such file"},
		{"cut.txt -o old.toml", 1, "cut short"},
		{"level.txt -o old.toml --effect 3", 1, "none of its 2 effects"},
		{"level.txt -o ./level.txt --to-format gd", 1, "would lose part of it"},
		{"sparks.txt -o sparks.txt --to-format blitz", 1, "would lose part of it"},
		{"spark.toml -o spark.png --to-format toml", 1, "would be lost"},
		{"fire -o absent/fire.toml", 1, "absent"},
	} {
		if got := clitest.Run(Command, strings.Fields(c.args)...); got.Status != c.status || !strings.Contains(got.Stderr, c.message) {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.message)
		}
	}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		if text, _ := os.ReadFile(entry.Name()); string(text) != files[entry.Name()] || len(text) == 0 {
			t.Errorf("%s now holds %q", entry.Name(), text)
		}
	}
}
