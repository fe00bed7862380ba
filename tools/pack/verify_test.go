//go:build linux && amd64

package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// threeShows has mono sound with pictures that build on each other, then an
// endless show that swaps its pixels, then music. In the packed file alone, the
// second and the third run a statement in their fourth step.
const threeShows = `package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

var (
	spare = make([]draw.Color, 8*4)
	steps int
)

func ramp(samples []int16) {
	for i := range samples {
		samples[i] = int16(i + steps)
	}
}

func main() {
	screen.Show{Width: 6, Height: 5, Steps: 7, Sound: ramp, Step: func() { steps++ }, Draw: func(c *draw.Canvas) { c.Pix[steps]++ }}.Run()
	steps = 0
	screen.Show{Width: 8, Height: 4, Frame: func(c *draw.Canvas) {
		c.Pix, spare = spare, c.Pix
		c.Pix[0] += 3
		if steps++; packed && steps == 4 {
			%s
		}
	}}.Run()
	steps = 0
	last := 9
	%s
	screen.Show{Width: 8, Height: 4, Steps: last, Music: func(samples []int16) {
		ramp(samples)
		if steps++; packed && steps == 4 {
			%s
		}
	}}.Run()
}
`

func TestVerify(t *testing.T) {
	for _, c := range []struct {
		name, flags              string
		inFrame, before, inMusic string
		says                     string // "" if they are the same
	}{
		{name: "same"},
		{name: "same at full screen", flags: "--fullscreen"},
		{name: "pixel", flags: "--float-bits=20", inFrame: "c.Pix[2*8+5] = 0x10203",
			says: "step 4 of show 2: pixel (5, 2) is 010203, and 000000 in the ordinary build\nno executable was written; a likely cause is --float-bits"},
		{name: "sample", inMusic: "samples[101] = -1", says: "step 4 of show 3: sample 101 is -1, and 104 in"},
		{name: "crash", inFrame: "panic(steps)", says: "step 4 of show 2: it failed"},
		{name: "early end", before: "if packed { last = 5 }", says: "step 6 of show 3: it has ended"},
		{name: "late end", before: "if packed { last = 10 }", says: "plays on"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for name, text := range map[string]string{
				"main.go":     fmt.Sprintf(threeShows, c.inFrame, c.before, c.inMusic),
				"packed.go":   "//go:build motepack\n\npackage main\n\nconst packed = true\n",
				"ordinary.go": "//go:build !motepack\n\npackage main\n\nconst packed = false\n",
			} {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			out := filepath.Join(t.TempDir(), "packed")
			result := clitest.Run(Command, append(strings.Fields(c.flags), dir, "-o", out, "--verify", "--effort=0")...)
			_, err := os.Stat(out)
			if c.says == "" && (result.Status != 0 || err != nil || !strings.Contains(result.Stdout, "verified: 616 steps")) ||
				c.says != "" && (result.Status != 1 || err == nil || !strings.Contains(result.Stderr, c.says)) {
				t.Errorf("status %d, file written: %t, and it said:\n%s%s\nwant %q", result.Status, err == nil, result.Stdout, result.Stderr, c.says)
			}
		})
	}
}

func TestAPaletteIsTheSameWhenPacked(t *testing.T) {
	clitest.NeedLong(t)
	for _, name := range []string{"starfield", "hit"} {
		if result := clitest.Run(Command, name, "--palette=c64", "--dither", "--verify", "--effort=0", "--budget=0"); !strings.Contains(result.Stdout, "verified") {
			t.Errorf("%s: %+v", name, result)
		}
	}
}
