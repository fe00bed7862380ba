package link

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

var long = os.Getenv("MOTE_LONG") != ""

func without(passes ...string) Options { return Options{Without: passes} }

func sample(t *testing.T, name string) *gobuild.Program {
	t.Helper()
	main, err := os.ReadFile(filepath.Join("testdata", name, "main.go"))
	if err != nil {
		t.Fatal(err)
	}
	return withReporting(t, string(main))
}

// printed links a program, and returns the lines that it prints.
func printed(t *testing.T, src *source.Program, inlining load.Inlining, o Options) []string {
	t.Helper()
	b := newBuilder(forLinux(o))
	s := b.compile(t.Context(), src, inlining)
	if s.err != nil {
		t.Fatal(s.err)
	}
	program, err := b.withHeap(s, s.Repeats != nil)
	if err == nil {
		program, err = b.build(t.Context(), program)
	}
	if err != nil {
		t.Fatalf("without %v: %v", o.Without, err)
	}
	elf, _ := b.writer.Write(program)
	out, err := command(t, elf).Output()
	if err != nil {
		t.Errorf("without %v: ended with %v", o.Without, err)
	}
	return strings.Split(string(out), "\n")
}

func compare(t *testing.T, way string, got, want []string, agree func(got, want string) bool) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) || !agree(got[i], want[i]) {
			t.Errorf("%s: line %d of %d is %q, and %q in the ordinary build", way, i+1, len(want), got[min(i, len(got)-1)], want[min(i, len(want)-1)])
			return
		}
	}
}

func same(got, want string) bool { return got == want }

func TestLinkedProgramsPrintWhatOrdinaryOnesDo(t *testing.T) {
	needLinux(t)
	for _, name := range []string{"subset", "interfaces", "text", "numbers", "garbage"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := sample(t, name)
			src, want := read(t, p), strings.Split(ordinaryOutput(t, p), "\n")
			ways := []Options{without("search")}
			if name == "subset" || long {
				ways = append(ways, Options{}, without("all"))
				compare(t, "inlined", printed(t, src, load.InlineAll, without("search")), want, same)
			}
			if name == "subset" && long {
				ways = append(ways, Options{Effort: 1, Size: packedSize})
				for _, pass := range Passes() {
					ways = append(ways, without(pass.Name))
				}
			}
			for _, o := range ways {
				compare(t, "without "+strings.Join(o.Without, ","), printed(t, src, load.InlineNone, o), want, same)
			}
		})
	}
}

func TestSmallMathIsRightTo12Digits(t *testing.T) {
	needLinux(t)
	p := sample(t, "smallmath")
	number := func(line string) float64 {
		bits, _ := strconv.ParseUint(line, 16, 64)
		return math.Float64frombits(bits)
	}
	compare(t, "small", printed(t, read(t, p, load.SmallMath), load.InlineNone, without("search")), strings.Split(ordinaryOutput(t, p), "\n"), func(got, want string) bool {
		return math.Abs(number(got)-number(want)) <= 1e-12*max(1, math.Abs(number(want)))
	})
}

func TestEmbeddedFiles(t *testing.T) {
	needLinux(t)
	files := map[string]string{
		"short.txt": "hi", "a b.txt": strings.Repeat("first", 400), "art/same-size.txt": strings.Repeat("other", 400),
		"main.go": `package main
import "embed"
//go:embed short.txt
var short []byte
//go:embed "a b.txt"

var first string
var (
	//go:embed art/*.txt
	other []byte
	//go:embed art *.txt
	all embed.FS
)
func main() {
	again, _ := all.ReadFile("art/same-size.txt")
	for _, b := range []byte(string(short) + first + string(other) + string(again)) { report(b) }
}`,
	}
	for name, text := range reporting {
		files[name] = string(text)
	}
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "art"), 0o755)
	for name, text := range files {
		os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
	}
	p := prepare(t, gobuild.Folder(dir))
	compare(t, "embedding", printed(t, read(t, p), load.InlineNone, without("search")), strings.Split(ordinaryOutput(t, p), "\n"), same)
}

func TestATableOfMostlyZerosTakesNoRoom(t *testing.T) {
	needLinux(t)
	p := withReporting(t, `package main
var n = 9
var numbers = [700000]int32{0: 1, 3: -1, 400000: 7, 699999: 2}
var pointers = [9000]*int{5000: &n}
func main() {
	for i := range numbers { if numbers[i]++; numbers[i] != 1 { report(i * int(numbers[i])) } }
	for i, p := range &pointers { if p != nil { report(i + *p) } }
}`)
	src := read(t, p)
	compare(t, "sparse", printed(t, src, load.InlineNone, Options{}), strings.Split(ordinaryOutput(t, p), "\n"), same)
	if image, err := Link(t.Context(), src, forLinux(Options{})); err != nil || len(image.Bytes) > 1000 {
		t.Errorf("%d bytes, error %v", len(image.Bytes), err)
	}
}
