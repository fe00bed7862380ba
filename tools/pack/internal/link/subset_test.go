package link

import (
	"os"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/lift"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/target/linux"
)

var long = os.Getenv("MOTE_LONG") != ""

// compare checks that a program prints the same, linked in each of several ways, as it does
// when built by go build. Inline is whether the compiler may inline.
func compare(t *testing.T, inline bool, main string, ways ...Options) {
	needLinux(t)
	p := withReporting(t, main)
	want := strings.Split(ordinaryOutput(t, p), "\n")
	object, err := load.Compile(t.Context(), read(t, p), inline)
	if err != nil {
		t.Fatal(err)
	}
	lifted, err := lift.Program(object, linux.Target)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range ways {
		b := newBuilder(forLinux(o))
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
