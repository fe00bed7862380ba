//go:build linux && amd64

package main

// Every size that mote promises, in bytes. "make size" prints the table.

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/tools/pack/packtest"
)

// The budgets for what "mote pack" makes of these arguments; 0 is not packed.
// The search takes most of the time, so the short test goes by quick, the budget
// on Linux with --effort=0.
var programs = []struct {
	args                  string
	linux, quick, windows int
}{
	{"starfield --dropper", 1024, 0, 0},
	{"fountain --dropper", 1024, 0, 0},
	{"demos/lessons/4-psys --bare", 880, 0, 0},
	{"starfield --bare --effort=4", 1024, 0, 0},
	{"fountain --bare", 1024, 1130, 0},
	{"starfield", 1200, 1260, 1536},
	{"twinkle", 2048, 2160, 2560},
	{"fountain", 1200, 1300, 1536},
	{"spray", 1500, 1600, 2560},
	{"waterfall", 1520, 1580, 2560},
	{"explosion", 2048, 2120, 2560},
	{"comet", 1850, 1920, 2560},
	{"grass", 1880, 1940, 2560},
	{"retro", 2048, 2048, 2560},
	{"intro", 4096, 4096, 4096},
}

// The same for what OpenGL draws.
var onGPU = []struct {
	args           string
	linux, windows int
}{
	{"tools/internal/glsl/testdata/bare", 1024, 1200},
	{"tools/internal/glsl/testdata/fountain", 1664, 1880},
	{"tools/new/template/gpu", 2560, 2680},
	{"fire --gpu", 4096, 4096},
	{"odyssey", 4096, 4096},
}

// The budgets for each effect of a group. A pattern names files of the corpus,
// whose effects are taken in order of how many features they use.
var groups = []struct {
	pattern, flags string
	budget         int
	short, long    int // how many are packed by default, and with MOTE_LONG=1
}{
	{builtIn, "", 4096, 1, all},
	{builtIn, forWindows, 4608, 0, all},
	{"gd/*", "", 4096, 1, all},
	{"blitz/*", "", 4096, 0, all},
	{"cocos/*", "--stand-ins", 4096, 0, 4},
	{"trainz/*", "--stand-ins", 8192, 0, 2},
	{"fte/*", "--stand-ins", 8800, 0, 4},
}

const (
	// The machine code of psys's step and respawn in the packed fountain, before compression.
	// The functions of Rand and Vec are not counted.
	core = 330
	// A bare full-screen show with a bytebeat and an ending, which draws nothing.
	bytebeat = 750
	// What a call of Quantize, with a built-in palette and no dither, adds to a packed program.
	palette = 200
	// What a demo's ordinary stripped build adds to a bare go-sdl2 program.
	aboveBare = 64 << 10
	// The stripped mote command.
	tool = 16 << 20
)

const (
	builtIn, forWindows = "built-in", "--os=windows"
	all                 = math.MaxInt
	comparedFrames      = 120
)

var (
	// MOTE_LONG=all packs every effect of the corpus, which takes an hour.
	long  = os.Getenv("MOTE_LONG")
	table = flag.Bool("table", false, "print the sizes and the ladder, and run no packed file")
)

func thorough() bool { return *table || long != "" }

// pack fails the test if the file cannot be made within a budget.
func pack(t *testing.T, budget int, args ...string) (_ *packtest.File, line string) {
	file := packtest.Pack(t, append(args, "--budget="+strconv.Itoa(budget))...)
	return file, check(t, file.Size, budget, file)
}

func TestPackedPrograms(t *testing.T) {
	for _, row := range programs {
		args, budget := strings.Fields(row.args), row.linux
		if !thorough() {
			args, budget = append(args, "--effort=0"), row.quick
		}
		if budget == 0 {
			continue
		}
		measure(t, row.args, func(t *testing.T) string {
			file, line := pack(t, budget, args...)
			if row.args == "fountain" {
				note("psys step and respawn", check(t, file.Code("psys.(*System)."), core, file))
			}
			if *table {
				return line
			}
			if !strings.Contains(args[0], "/") {
				file.Compare(t, comparedFrames)
			}
			if row.args == "fountain" || long != "" {
				file.Watch(t)
			}
			if row.args == "intro" && long != "" {
				file.PlayThrough(t)
			}
			return line
		})
	}
}

func TestAShowOfSoundAlone(t *testing.T) {
	if !thorough() {
		t.Skip("runs with MOTE_LONG=1")
	}
	measure(t, "a bytebeat --bare --fullscreen", func(t *testing.T) string {
		_, line := pack(t, bytebeat, "tools/pack/packtest/testdata/bytebeat", "--bare", "--fullscreen", "--verify")
		return line
	})
}

func TestAPaletteCostsLittle(t *testing.T) {
	if !thorough() {
		t.Skip("runs with MOTE_LONG=1")
	}
	measure(t, "what Quantize adds to lesson 4", func(t *testing.T) string {
		const lesson = "demos/lessons/4-psys"
		text, _ := os.ReadFile(lesson + "/main.go")
		dir := t.TempDir()
		text = []byte(strings.Replace(string(text), "fountain.Step()", "fountain.Step(); c.Quantize(draw.PICO8, false)", 1))
		os.WriteFile(filepath.Join(dir, "main.go"), text, 0o666)
		file := packtest.Pack(t, dir)
		return check(t, file.Size-packtest.Pack(t, lesson).Size, palette, file)
	})
}

func TestPackedForTheGPU(t *testing.T) {
	if !thorough() {
		t.Skip("runs with MOTE_LONG=1")
	}
	for _, row := range onGPU {
		measure(t, row.args, func(t *testing.T) string {
			file, line := pack(t, row.linux, strings.Fields(row.args)...)
			if !*table && row.args != "odyssey" { // which takes seconds a frame in software
				file.Watch(t)
			}
			return line
		})
	}
}

// Each demo's frames and sound are compared with the ordinary build's, by --verify.
func TestPackedForWindows(t *testing.T) {
	flags := []string{forWindows}
	if !*table {
		packtest.Wine(t)
		flags = append(flags, "--verify")
	}
	each := func(args string, budget int) {
		measure(t, args+", for Windows", func(t *testing.T) string {
			_, line := pack(t, budget, append(strings.Fields(args), flags...)...)
			return line
		})
	}
	for _, row := range programs {
		if row.windows > row.quick+500 && !*table { // which needs no search to fit
			each(row.args+" --effort=0", row.windows)
		} else if row.windows != 0 {
			each(row.args, row.windows)
		}
	}
	for _, row := range onGPU {
		each(row.args, row.windows)
	}
}

func TestPackedEffects(t *testing.T) {
	for _, group := range groups {
		count := group.long
		if long == "all" {
			count = all
		} else if !thorough() {
			count = group.short
		}
		if count == 0 {
			continue
		}
		measure(t, strings.TrimSuffix(group.pattern, "/*")+" effects "+group.flags, func(t *testing.T) string {
			list := members(t, group.pattern, count)
			sizes := make([]int, len(list))
			t.Run("each", func(t *testing.T) { // returns when all its parallel subtests have
				for i, args := range list {
					name := filepath.Base(strings.Join(args, " "))
					args := append(args, strings.Fields(group.flags)...)
					measure(t, "  "+name, func(t *testing.T) string {
						// What fits with no search and no kernels will fit as mote pack makes it.
						if !*table || group.pattern != builtIn {
							args = append(args, "--without=kernels")
						}
						file, line := packtest.Pack(t, append(args, "--effort=0")...), ""
						if file.Size > group.budget || *table && group.pattern == builtIn {
							file, line = pack(t, group.budget, args...)
						} else {
							line = check(t, file.Size, group.budget, file) + "  with no search or kernels"
						}
						if sizes[i] = file.Size; !*table && group.flags != forWindows && (i%4 == 0 || group.pattern == builtIn) {
							file.Compare(t, comparedFrames/2)
						}
						return line
					})
				}
			})
			slices.Sort(sizes)
			fit, _ := slices.BinarySearch(sizes, 4096+1)
			return fmt.Sprintf("%9d %9d  (largest of %d; median %d; %d fit 4096)", sizes[len(sizes)-1], group.budget, len(sizes), sizes[len(sizes)/2], fit)
		})
	}
}

// Between them these use every kernel that a packed file can carry.
func TestEffectsWithKernelsDrawTheSame(t *testing.T) {
	for _, name := range []string{"fire", "smoke", "million"} {
		if *table || name != "fire" && long == "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			packtest.Pack(t, name, "--effort=0").Compare(t, comparedFrames/2)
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
				return check(t, file.Size-base, aboveBare, file)
			})
		}
	}
	measure(t, "the mote command", func(t *testing.T) string {
		file := packtest.Tool(t)
		return check(t, file.Size, tool, file)
	})
}

// Each step adds one technique to those above it.
var ladder = []struct{ technique, flags string }{
	{"ordinary build", "--plain"},
	{"no runtime", "--without=all"},
	{"source pruned", "--without=linker,compress,kernels"},
	{"code rewritten", "--without=compress,kernels"},
	{"context mixing", "--without=kernels"},
	{"a bare host", "--without=kernels --bare"},
	{"a longer search", "--without=kernels --bare --effort=4"},
	{"a dropper", "--without=kernels --bare --effort=4 --dropper"},
}

func TestLadder(t *testing.T) {
	if !*table {
		t.Skip("runs with make size")
	}
	for _, step := range ladder {
		measure(t, step.technique, func(t *testing.T) (text string) {
			for _, name := range []string{"starfield", "fountain"} {
				text += fmt.Sprintf("%9d %s", packtest.Pack(t, strings.Fields(name+" "+step.flags)...).Size, name)
			}
			return text
		})
	}
}

// check enforces a budget, and returns a line of the table.
func check(t *testing.T, size, budget int, file *packtest.File) string {
	t.Helper()
	if size > budget {
		t.Errorf("%d bytes is %d over the budget of %d. The largest symbols:\n%s", size, size-budget, budget, file.Largest())
	}
	return fmt.Sprintf("%9d %9d", size, budget)
}

// The table, in the order that its rows were begun.
var rows struct {
	sync.Mutex
	lines []*string
}

func note(name, text string) *string {
	rows.Lock()
	defer rows.Unlock()
	line := fmt.Sprintf("%-56s%s", name, text)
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
	note("", fmt.Sprintf("%9s %9s", "bytes", "budget"))
	if m.Run(); *table {
		for _, line := range rows.lines {
			fmt.Println(*line)
		}
	}
}
