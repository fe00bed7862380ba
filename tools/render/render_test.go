package render

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// renderTo runs the command with -o set to a new file, and returns its path.
func renderTo(t *testing.T, name string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if result := clitest.Run(Command, append(args, "-o", path)...); result.Status != 0 {
		t.Fatalf("render %v: %+v", args, result)
	}
	return path
}

func frames(t *testing.T, args ...string) (all []*draw.Canvas) {
	t.Helper()
	pattern := renderTo(t, "%d.png", args...)
	for {
		c, err := picture.Load(filepath.Join(filepath.Dir(pattern), fmt.Sprint(len(all), ".png")))
		if err != nil {
			return all
		}
		all = append(all, c)
	}
}

func still(t *testing.T, args ...string) *draw.Canvas {
	t.Helper()
	c, err := picture.Load(renderTo(t, "still.png", args...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// difference returns the greatest and the summed difference of red, green and blue.
func difference(a, b *draw.Canvas) (most, sum int) {
	for i := range a.Pix {
		for shift := 0; shift < 24; shift += 8 {
			d := int(a.Pix[i]>>shift&0xff) - int(b.Pix[i]>>shift&0xff)
			most, sum = max(most, d, -d), sum+max(d, -d)
		}
	}
	return most, sum
}

func TestEveryBuiltInMakesAPicture(t *testing.T) {
	names := effects.Names()
	for _, demo := range demos.All {
		names = append(names, demo.Name)
	}
	for _, name := range names {
		c, colors := still(t, name, "--size=160x90"), map[draw.Color]bool{}
		for _, color := range c.Pix {
			colors[color] = true
		}
		least := 30
		if text, _ := effects.Source(name); strings.Contains(string(text), "palette =") {
			least = 5 // of the 16 that it has
		}
		if len(colors) < least {
			t.Errorf("%s has %d colours", name, len(colors))
		}
	}
}

func TestFramesFallOnTheRightSteps(t *testing.T) {
	for _, name := range []string{"fountain", "fire"} {
		got := frames(t, name, "--size=64x36", "--from=30", "--frames=3", "--fps=20")
		if len(got) != 3 {
			t.Fatalf("%s: %d frames", name, len(got))
		}
		for i, c := range got {
			if want := still(t, name, "--size=64x36", fmt.Sprint("--from=", 30+3*i)); !slices.Equal(c.Pix, want.Pix) {
				t.Errorf("%s: frame %d is not step %d", name, i, 31+3*i)
			}
		}
		if other := still(t, name, "--size=64x36", "--from=30", "--seed=99"); slices.Equal(other.Pix, got[0].Pix) {
			t.Errorf("%s: --seed changes nothing", name)
		}
	}
}

func TestScaleRepeatsPixels(t *testing.T) {
	small, large := still(t, "fire", "--size=32x18"), still(t, "fire", "--size=32x18", "--scale=3")
	for i, got := range large.Pix {
		if large.W != 96 || got != small.At(i%96/3, i/96/3) {
			t.Fatalf("pixel %d of a picture %d wide differs", i, large.W)
		}
	}
}

func TestTransparentMatchesOverABackground(t *testing.T) {
	paint := filepath.Join(t.TempDir(), "paint.toml") // with no added light, which PNG cannot hold
	os.WriteFile(paint, []byte(`version = 1
[[emitter]]
emit.rate = 60
launch.box = [90, 90]
look = { size = 20, color = "#4080c0", alpha.ramp = [1, 0] }`), 0o666)
	for _, c := range []struct {
		name, background string
		color            draw.Color
	}{
		{"fire", "black", draw.Black}, {"fountain", "black", draw.Black},
		{"smoke", "black", draw.Black}, {paint, "#ffffff", draw.White},
	} {
		clear := still(t, c.name, "--size=160x90", "--transparent")
		if clear.At(0, 0) != 0 {
			t.Errorf("%s: the corner is %#x", c.name, clear.At(0, 0))
		}
		for i, color := range clear.Pix {
			clear.Pix[i] = color.Over(c.color)
		}
		if most, _ := difference(clear, still(t, c.name, "--size=160x90", "--background", c.background)); most > 2 {
			t.Errorf("%s over %s is off by %d", c.name, c.background, most)
		}
	}
}

// The step from the last frame to the first must be as small as the others,
// which it is not without --loop.
func TestLoopIsSeamless(t *testing.T) {
	seam := func(args ...string) float64 {
		all := frames(t, append(args, "--size=96x54")...)
		widest := 0
		for i := range all[1:] {
			_, sum := difference(all[i], all[i+1])
			widest = max(widest, sum)
		}
		_, sum := difference(all[len(all)-1], all[0])
		return float64(sum) / float64(widest)
	}
	for _, args := range [][]string{
		{"fire", "--frames=30"}, {"smoke", "--frames=20"}, {"twinkle", "--frames=20"}, {"starfield", "--frames=30"}, {"grass"},
	} {
		if looped := seam(append(args, "--loop")...); !(looped < 1.1) {
			t.Errorf("%v: the seam is %.2f times the widest step", args, looped)
		}
		if plain := seam(append(args, "--from=200")...); plain < 1.2 {
			t.Errorf("%v: even with no loop the seam is %.2f times the widest step", args, plain)
		}
	}
}

func TestGIFLastsAsLongAsItsSteps(t *testing.T) {
	data, _ := os.ReadFile(renderTo(t, "a.gif", "fire", "--size=32x18"))
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, delay := range g.Delay {
		total += delay
	}
	if len(g.Image) != 90 || total != 300 {
		t.Errorf("%d frames in %d hundredths, want 90 in 300", len(g.Image), total)
	}
}

func TestVideoGoesToStandardOutput(t *testing.T) {
	header, rest, _ := strings.Cut(clitest.Run(Command, "fire", "-o", "-", "--size=4x2", "--frames=5").Stdout, "\n")
	if !strings.HasPrefix(header, "YUV4MPEG2 W4 H2 F60:1") || len(rest) != 5*(len("FRAME\n")+8+2+2) {
		t.Errorf("header %q, then %d bytes", header, len(rest))
	}
}

func writeProgram(t *testing.T, frame string) string {
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(`package main

import (
	"fmt"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

func main() {
	step := 0
	screen.Show{Width: 3, Height: 2, Steps: 10,
		Sound: func(samples []int16) { step++; samples[0] = int16(step); fmt.Println("chatter") },
		Frame: func(c *draw.Canvas) { `+frame+` },
	}.Run()
}
`), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAProgramsFramesAndSound(t *testing.T) {
	dir := writeProgram(t, "c.Clear(draw.Color(step))")
	all := frames(t, dir, "--from=4")
	if len(all) != 6 || all[0].W != 3 || all[0].At(2, 1) != draw.Black|5 || all[5].At(0, 0) != draw.Black|10 {
		t.Errorf("got %d frames, or the wrong ones", len(all))
	}
	wav, _ := os.ReadFile(renderTo(t, "a.wav", dir, "--from=4"))
	if len(wav) != 44+6*735*2 || binary.LittleEndian.Uint16(wav[44+735*2:]) != 6 {
		t.Errorf("a WAV of %d bytes", len(wav))
	}
}

func TestRefusalsLeaveTheOldFile(t *testing.T) {
	out := filepath.Join(t.TempDir(), "old.png")
	os.WriteFile(out, []byte("old"), 0o666)
	for _, c := range []struct {
		status int
		want   string
		args   []string
	}{
		{2, "-o OUT", []string{"fire", "-o="}},
		{2, ".gif", []string{"fire", "-o=a.mp4"}},
		{2, "640x360", []string{"fire", "--size=12"}},
		{2, "limit of 8192", []string{"fire", "--size=100000x100000"}},
		{2, "limit of 8192", []string{"fire", "--scale=100"}},
		{2, "--frames", []string{"fire", "--frames=2000000000"}},
		{2, "--from", []string{"fire", "--from=-1"}},
		{2, "--background", []string{"fire", "--background=blak"}},
		{2, "both loop and play once", []string{"blast", "--loop", "--once"}},
		{2, "no place for --fire", []string{"blast", "--fire=2", "--once"}},
		{2, "for a --sheet", []string{"fire", "--padding=1"}},
		{2, "--columns", []string{"fire", "--sheet", "--columns=0"}},
		{1, "for effects", []string{"fountain", "--crop"}},
		{1, "limit of 16384", []string{"fire", "--sheet", "--columns=64"}},
		{1, "limit of 16384", []string{"fire", "--sheet", "--frames=100000"}},
		{1, "no sound", []string{"fire", "-o", out + ".wav"}},
		{1, "fountain", []string{"fontain"}},
		{1, "ends after", []string{"intro", "--from=99999"}},
		{1, "repeats every", []string{"comet", "--loop", "--frames=7"}},
		{1, "main.go:14", []string{writeProgram(t, "oops")}},
		{1, "while it was drawing", []string{writeProgram(t, `panic("oops")`)}},
	} {
		result := clitest.Run(Command, append([]string{"-o", out}, c.args...)...)
		if data, _ := os.ReadFile(out); result.Status != c.status || !strings.Contains(result.Stderr, c.want) || string(data) != "old" {
			t.Errorf("%v: %+v", c.args, result)
		}
	}
}

func TestAOneShotIsNotCutShort(t *testing.T) {
	const every = 70 // steps
	shot := []string{"blast", "--size=16x16", "--fps=60", fmt.Sprint("--fire=", every/60.0)}
	if n := len(frames(t, shot...)); n != 3*every {
		t.Errorf("%d frames, want three firings", n)
	}
	atlas, err := os.ReadFile(strings.TrimSuffix(renderTo(t, "s.png", append(shot, "--sheet")...), "png") + "json")
	if n := bytes.Count(atlas, []byte(`"rotated"`)); n != every {
		t.Errorf("%d frames on a sheet, want one firing: %v", n, err)
	}
}

func TestAOneShotCanPlayOnce(t *testing.T) {
	shot := []string{writeEffect(t, burst), "--size=32x32", "--once"}
	data, _ := os.ReadFile(renderTo(t, "a.gif", shot...))
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || g.LoopCount != -1 || len(g.Image) != 31 { // a second, and the frame that stays
		t.Fatalf("%d frames, with a loop count of %d: %v", len(g.Image), g.LoopCount, err)
	}
	for i, frame := range g.Image {
		if empty := slices.Max(frame.Pix) == slices.Min(frame.Pix); empty != (i == 30) {
			t.Errorf("frame %d is empty: %t", i, empty)
		}
	}
	data, _ = os.ReadFile(renderTo(t, "a.png", append(shot, "--fps=30")...))
	if !bytes.Contains(data, []byte("acTL\x00\x00\x00\x1f\x00\x00\x00\x01")) {
		t.Error("the APNG is not of 31 frames that play once")
	}
}

func TestWhatIsMissingFromAPictureIsNamed(t *testing.T) {
	const steady = "[[emitter]]\nemit.rate = 90\nlook.size = 9\n"
	for _, c := range []struct {
		want, out string
		args      []string
	}{
		{"", "a.png", []string{writeEffect(t, steady)}},
		{"", "a.gif", []string{writeProgram(t, "c.Clear(draw.Color(step))")}},
		{"is blank", "a.png", []string{writeEffect(t, steady+"look.alpha = 0")}},
		{"is blank", "a.png", []string{writeEffect(t, steady+"draw.shape = 'streak'\ndraw.stretch = 1"), "--floor=0"}},
		{"too faint", "a.png", []string{writeEffect(t, "[[emitter]]\nemit.burst = 1\nlook.size = 9\nlook.alpha = 0.04"), "--background=black"}},
		{"no particle shows in step 100", "a.png", []string{writeEffect(t, burst), "--fire=once", "--from=99"}},
		{"on this background", "a.png", []string{writeEffect(t, steady), "--background=white"}},
		{"half opaque", "a.gif", []string{writeEffect(t, "[[emitter]]\nemit.burst = 1\nlook.alpha = 0.25"), "--transparent"}},
		{"Step is called", "a.gif", []string{writeProgram(t, "c.Clear(draw.Black)")}},
		{"left out for overdraw", "a.png", []string{writeEffect(t, "view.radius = 1\n[[emitter]]\npool = 1100\nemit.burst = 1100\nlook.size = 99"), "--size=256x256"}},
	} {
		got := clitest.Run(Command, append([]string{"--size=16x16", "-o", filepath.Join(t.TempDir(), c.out)}, c.args...)...)
		if got.Status != 0 || !strings.Contains(got.Stderr, c.want) || strings.Contains(got.Stderr, "warning") != (c.want != "") {
			t.Errorf("want %q, got %+v", c.want, got)
		}
	}
}
