package link

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/lift"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

var long = os.Getenv("MOTE_LONG") != ""

// compare checks that a program prints the same, linked in each of several ways, as it does
// when built by go build. Inline is whether the compiler may inline.
func compare(t *testing.T, inline bool, main string, ways ...Options) {
	needLinux(t)
	p := withReporting(t, main)
	want := strings.Split(ordinaryOutput(t, p), "\n")
	object, err := load.Compile(t.Context(), target(t, p), inline)
	if err != nil {
		t.Fatal(err)
	}
	lifted, err := lift.Program(object)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range ways {
		b := newBuilder(o)
		linked, err := b.build(t.Context(), lifted.Clone())
		if err != nil {
			t.Fatalf("without %v: %v", o.Without, err)
		}
		elf, _ := b.writer.Write(linked)
		out, err := command(t, elf).Output()
		got := strings.Split(string(out), "\n")
		same := 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		if err != nil || same < max(len(got), len(want)) {
			t.Errorf("without %v: ended with %v, and only the first %d of %d lines agree", o.Without, err, same, len(want))
		}
	}
}

func without(passes ...string) Options { return Options{Without: passes} }

func TestEachPartOfTheSubset(t *testing.T) {
	main, err := os.ReadFile("testdata/subset/main.go")
	if err != nil {
		t.Fatal(err)
	}
	ways := []Options{{}, without("all")}
	if long {
		ways = append(ways, Options{Effort: 1, Size: packedSize})
	}
	for _, pass := range Passes() {
		if long {
			ways = append(ways, without(pass.Name))
		}
	}
	compare(t, false, string(main), ways...)
	compare(t, true, string(main), Options{})
}

// MOTE_SEEDS=100-200 tries other programs.
func TestGeneratedPrograms(t *testing.T) {
	first, last := 1, 4
	if long {
		last = 60
	}
	if from, to, ok := strings.Cut(os.Getenv("MOTE_SEEDS"), "-"); ok {
		first, _ = strconv.Atoi(from)
		last, _ = strconv.Atoi(to)
	}
	passes := Passes()
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			main := generate(uint64(seed))
			ways := []Options{{}, without(passes[seed%len(passes)].Name, "search")}
			if long && seed%10 == 0 {
				ways = append(ways, Options{Effort: 1, Size: packedSize})
			}
			if compare(t, seed%3 == 0, main, ways...); t.Failed() {
				t.Log("with -artifacts, the program is kept in", t.ArtifactDir())
				os.WriteFile(t.ArtifactDir()+"/main.go", []byte(main), 0o644)
			}
		})
	}
}
