//go:build unix

package main

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/psys/fx"
)

func TestSidesTakeTurnsAndMediansAreCompared(t *testing.T) {
	var turns string
	scripted := func(name string, costs ...float64) contender {
		return func(*workshop) (trial, error) {
			return func(time.Duration) (sample, error) {
				turns += name
				return sample{costs[strings.Count(turns, name)-1], 7}, nil
			}, nil
		}
	}
	var out strings.Builder
	w := &workshop{peers: t.TempDir(), rounds: 3}
	err := w.report(&out, []row{
		{"first", "ns", scripted("m", 9, 1, 2), scripted("p", 5, 90, 3), "rival"},
		{"second", "ns", scripted("n", 1, 1, 1), inC("absent.c", "-O", 1), "absent.c"},
	})
	lines := strings.Split(out.String(), "\n")
	if want := strings.Fields("first ns 2.00 7 rival 5.00 7 2.50"); err != nil || !slices.Equal(strings.Fields(lines[1]), want) {
		t.Fatalf("got %v and\n%s", err, &out)
	}
	if !strings.Contains(lines[2], "skipped: there is no "+w.peers+"/absent.c") || turns != "mpmpmpnnn" {
		t.Errorf("the turns were %s, and the last row is %s", turns, lines[2])
	}
}

func TestAPeersOutputIsRead(t *testing.T) {
	run, err := external([]string{"sh", "-c", `echo "1.5 ns/particle-step ($0 live)"`}, 42, nil)
	if err != nil {
		t.Fatal(err)
	}
	if s, err := run(time.Millisecond); err != nil || s != (sample{1.5, 42}) {
		t.Errorf("got %v, %v", s, err)
	}
	if _, err := external([]string{"true"}, 42, nil); err == nil {
		t.Error("a silent peer was accepted")
	}
}

func TestTheWorkIncludesAsManyBirthsAsThePeers(t *testing.T) {
	const n, meanLife = 50_000, 110
	for _, e := range []fx.Emitter{falling(n), swirling(n)} {
		in, err := start(e)
		if err != nil {
			t.Fatal(err)
		}
		born := 0
		for range meanLife {
			in.Step()
			for _, age := range in.Pools()[0].Columns().Age {
				if age == 1 {
					born++
				}
			}
		}
		if math.Abs(float64(born)/n-1) > 0.03 || in.Live() < n*98/100 {
			t.Errorf("%d born in a mean life and %d live, want about %d of each", born, in.Live(), n)
		}
	}
}
