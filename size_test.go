//go:build linux && amd64

package main

// Every size that mote promises, in bytes. "make size" prints the table.
//
// A goal is what mote sets out to reach. A budget is what the test enforces; a
// demo's lies just above its size, so that growth is noticed. A budget above
// its goal is a goal that is missed.

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/tools/pack/packtest"
)

type limit struct{ goal, budget int }

// What "mote pack" makes of these arguments. The search takes most of the time,
// so each also has a budget for --effort=0, which the short test goes by.
var packed = []struct {
	args string
	limit
	quick int
}{
	{"starfield --dropper", limit{1024, 950}, 1000},
	{"fountain --dropper", limit{1024, 980}, 1050},
	{"starfield", limit{2048, 1130}, 1180},
	{"twinkle", limit{2048, 2000}, 2090},
	{"fountain", limit{2048, 1150}, 1220},
	{"spray", limit{2048, 1380}, 1520},
	{"waterfall", limit{2048, 1400}, 1490},
	{"explosion", limit{2048, 2048}, 2180},
	{"comet", limit{2048, 2048}, 2150},
	{"grass", limit{2048, 1795}, 1860},
	{"intro", limit{4096, 3740}, 3840},
}

// Each packed effect of a group. A pattern names files of the corpus, whose
// effects are taken in order of how many features they use.
var groups = []struct {
	pattern, flags string
	limit
	short, long int // how many are packed by default, and with MOTE_LONG=1
}{
	{builtIn, "", limit{4096, 4096}, 1, all},
	{"gd/*", "", limit{4096, 4096}, 1, all},
	{"blitz/*", "", limit{4096, 4096}, 1, all},
	{"cocos/*", "--stand-ins", limit{8192, 4096}, 0, 4},
	{"trainz/*", "--stand-ins", limit{8192, 8192}, 0, 2},
	{"fte/*", "--stand-ins", limit{8192, 8800}, 1, 4},
}

var (
	// The machine code of psys's step and respawn in the packed fountain, before compression.
	// The functions of Rand and Vec are not counted.
	core = limit{350, 330}
	// What a demo's ordinary stripped build adds to a bare go-sdl2 program.
	aboveBare = limit{64 << 10, 64 << 10}
	// The stripped mote command.
	tool = limit{16 << 20, 16 << 20}
)

const (
	builtIn        = "built-in"
	all            = math.MaxInt
	comparedFrames = 120
)

var (
	// MOTE_LONG=all packs every effect of the corpus, which takes half an hour.
	long  = os.Getenv("MOTE_LONG")
	table = flag.Bool("table", false, "print the sizes and the ladder, and run no packed file")
)

func TestPackedDemos(t *testing.T) {
	for _, row := range packed {
		measure(t, row.args, func(t *testing.T) string {
			args, bound := strings.Fields(row.args), limit{row.goal, row.quick}
			file := packtest.Pack(t, append(args, "--effort=0")...)
			// Even the short test searches where only a search meets the goal.
			if *table || long != "" || row.budget <= row.goal && row.goal < file.Size {
				t.Log("with no search:", bound.check(t, file.Size, file))
				file, bound = packtest.Pack(t, args...), row.limit
			}
			if !*table {
				file.Compare(t, comparedFrames)
				if row.args == "fountain" || row.args == "intro" || long != "" {
					file.Watch(t)
				}
				if row.args == "intro" && long != "" {
					file.PlayThrough(t)
				}
			}
			if row.args == "fountain" {
				note("psys step and respawn", core.check(t, file.Code("psys.(*System)."), file))
			}
			return bound.check(t, file.Size, file)
		})
	}
}

func TestPackedEffects(t *testing.T) {
	for _, group := range groups {
		measure(t, strings.TrimSuffix(group.pattern, "/*")+" effects", func(t *testing.T) string {
			count := group.long
			if long == "all" {
				count = all
			} else if long == "" && !*table {
				count = group.short
			}
			list := members(t, group.pattern, count)
			sizes := make([]int, len(list))
			t.Run("each", func(t *testing.T) { // returns when all its parallel subtests have
				for i, args := range list {
					name := filepath.Base(strings.Join(args, " "))
					args := append(args, strings.Fields(group.flags)...)
					measure(t, "  "+name, func(t *testing.T) string {
						// What fits with no search will fit with one.
						file, how := packtest.Pack(t, append(args, "--effort=0")...), "  with no search"
						if file.Size > group.budget || *table && file.Size > group.goal {
							file, how = packtest.Pack(t, args...), ""
						}
						if sizes[i] = file.Size; !*table && (i%4 == 0 || group.pattern == builtIn) {
							file.Compare(t, comparedFrames/2)
						}
						return group.check(t, file.Size, file) + how
					})
				}
			})
			return group.summary(sizes)
		})
	}
}

// members returns the arguments that pack the first effects of a group.
func members(t *testing.T, pattern string, count int) (list [][]string) {
	if pattern == builtIn {
		list = [][]string{{"fire"}} // first, as it fits with no search
		for _, name := range effects.Names() {
			if name != "fire" {
				list = append(list, []string{name})
			}
		}
	} else {
		list = packtest.Corpus(t, pattern)
	}
	return list[:min(count, len(list))]
}

func TestOrdinaryBuilds(t *testing.T) {
	const bare = `package main

import "github.com/veandco/go-sdl2/sdl"

func main() {
	sdl.Init(sdl.INIT_VIDEO)
	sdl.CreateWindow("bare", 0, 0, 640, 360, 0)
	sdl.PollEvent()
	sdl.Quit()
}`
	base := packtest.Build(t, bare).Size
	note("bare go-sdl2 program", fmt.Sprintf("%9d", base))
	for _, demo := range demos.All {
		if demo.Steps == 0 {
			measure(t, demo.Name+" --plain, above bare", func(t *testing.T) string {
				file := packtest.Pack(t, demo.Name, "--plain")
				return aboveBare.check(t, file.Size-base, file)
			})
		}
	}
	measure(t, "the mote command", func(t *testing.T) string {
		file := packtest.Tool(t)
		return tool.check(t, file.Size, file)
	})
}

// Each rung adds one technique to those above it.
var ladder = []struct{ technique, flags string }{
	{"ordinary build", "--plain"},
	{"no runtime", "--without=all"},
	{"source pruned", "--without=" + packtest.LinkerPasses + ",compress"},
	{"code rewritten", "--without=compress"},
	{"context mixing", ""},
	{"or a dropper", "--dropper"},
	{"longer search", "--dropper --effort=4"},
}

func TestLadder(t *testing.T) {
	if !*table {
		t.Skip("runs with make size")
	}
	for _, rung := range ladder {
		measure(t, rung.technique, func(t *testing.T) (text string) {
			for _, name := range []string{"starfield", "fountain"} {
				text += fmt.Sprintf("%9d %s", packtest.Pack(t, strings.Fields(name+" "+rung.flags)...).Size, name)
			}
			return text
		})
	}
}

// check enforces the budget, and returns a line of the table.
func (l limit) check(t *testing.T, size int, file *packtest.File) string {
	t.Helper()
	if size > l.budget {
		t.Errorf("%d bytes is %d over the budget of %d. The largest symbols:\n%s", size, size-l.budget, l.budget, file.Largest())
	}
	return l.line(size)
}

func (l limit) line(size int) string {
	text := fmt.Sprintf("%9d %9d %9d", size, l.budget, l.goal)
	if size > l.goal {
		text += "  missed"
	}
	return text
}

func (l limit) summary(sizes []int) string {
	if slices.Sort(sizes); len(sizes) == 0 {
		return ""
	}
	within := func(most int) int {
		n, _ := slices.BinarySearch(sizes, most+1)
		return n
	}
	return fmt.Sprintf("%s  (largest of %d; median %d; %d fit 4096, %d fit 8192)",
		l.line(sizes[len(sizes)-1]), len(sizes), sizes[len(sizes)/2], within(4096), within(8192))
}

// The table, in the order that its rows were begun.
var rows struct {
	sync.Mutex
	lines []*string
}

func note(name, text string) *string {
	rows.Lock()
	defer rows.Unlock()
	line := fmt.Sprintf("%-48s%s", name, text)
	rows.lines = append(rows.lines, &line)
	return &line
}

// measure runs a subtest beside the others, and gives it a row of the table.
func measure(t *testing.T, name string, size func(*testing.T) string) {
	line := note(name, "")
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		*line += size(t)
		t.Log(*line)
	})
}

func TestMain(m *testing.M) {
	note("", fmt.Sprintf("%9s %9s %9s", "bytes", "budget", "goal"))
	if m.Run(); *table {
		for _, line := range rows.lines {
			fmt.Println(*line)
		}
	}
}
