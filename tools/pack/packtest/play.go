//go:build linux

package packtest

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/render"
	"github.com/spf13/pflag"
)

// patience is how long to wait for what takes a moment on an idle machine.
const patience = 5 * time.Minute

// A process is a packed program that is running in a folder of its own.
type process struct {
	dir   string
	cmd   *exec.Cmd
	ended chan struct{}
}

// start runs the file as a user who is not root. Only a dropper gets a shell.
func (f *File) start(t *testing.T, env ...string) *process {
	t.Helper()
	p := &process{dir: sharedDir(t), cmd: exec.Command(f.Path), ended: make(chan struct{})}
	if slices.Contains(f.args, "--dropper") && !f.IsELF() {
		clitest.Need(t, "lzcat", "ld.so")
		p.cmd = exec.Command("sh", f.Path)
	}
	p.cmd.Dir = p.dir
	p.cmd.Env = append(env, "PATH="+os.Getenv("PATH"), "TMPDIR="+p.dir, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound")
	if os.Getuid() == 0 {
		const nobody = 65534
		p.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return p.begin(t)
}

// startUnderWine runs a file for Windows in a test that has called clitest.Wine.
func (f *File) startUnderWine(t *testing.T, display string) *process {
	p := &process{cmd: exec.Command("wine", f.Path), ended: make(chan struct{})}
	p.cmd.Env = append(os.Environ(), "DISPLAY="+display)
	t.Cleanup(clitest.StopWine)
	return p.begin(t)
}

func (p *process) begin(t *testing.T) *process {
	check(t, p.cmd.Start())
	go func() {
		p.cmd.Wait()
		close(p.ended)
	}()
	t.Cleanup(p.stop)
	return p
}

func (p *process) stop() {
	p.cmd.Process.Kill()
	<-p.ended
}

// await polls until the program has done something.
func (p *process) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); {
		select {
		case <-p.ended:
			if !done() {
				t.Fatalf("the program ended (%v) before %s", p.cmd.ProcessState, what)
			}
		case <-time.After(5 * time.Millisecond):
			if time.Since(start) > patience {
				t.Fatalf("gave up waiting for %s", what)
			}
		}
	}
}

func (p *process) awaitCleanEnd(t *testing.T) {
	t.Helper()
	select {
	case <-p.ended:
		if !p.cmd.ProcessState.Success() {
			t.Errorf("the program ended with %v", p.cmd.ProcessState)
		}
	case <-time.After(patience):
		t.Fatal("the program does not end")
	}
}

// A demo's state is global, so it has one run at a time.
var demoTurn sync.Mutex

// original returns what the file was packed from, in this ordinary build.
func (f *File) original(t *testing.T) (s *scene.Scene, done func()) {
	t.Helper()
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.ParseErrorsAllowlist.UnknownFlags = true
	flags := scene.AddFlags(set).WithPalette()
	check(t, set.Parse(f.args))
	source, err := flags.Open(&cli.Env{}, f.args[0])
	check(t, err)
	done = func() {}
	if source.Demo != nil {
		demoTurn.Lock()
		done = demoTurn.Unlock
	}
	s, err = source.Scene()
	check(t, err) // a demo's never fails
	return s, done
}

// record starts the file so that it presents every step, each into a file.
func (f *File) record(t *testing.T, env ...string) *process {
	t.Helper()
	return f.start(t, append(env, "SDL_VIDEODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1", preload(t, patientClock))...)
}

// frameFile returns the file of the nth frame from 1, or "" if there is none yet.
func (p *process) frameFile(n int) string {
	found, _ := filepath.Glob(filepath.Join(p.dir, fmt.Sprintf("SDL_window*-%08d.bmp", n)))
	return append(found, "")[0]
}

// Compare runs the file, and checks that its first frames and their sound are
// those of the ordinary build, which is what "mote render" writes.
func (f *File) Compare(t *testing.T, frames int) {
	t.Helper()
	want, done := f.original(t)
	defer done()
	p := f.record(t)
	canvas := draw.NewCanvas(cmp.Or(want.Width, screen.DefaultWidth), cmp.Or(want.Height, screen.DefaultHeight))
	var sound []int16
	for n := 1; n <= frames; n++ {
		sound = step(want, canvas, sound)
		p.await(t, fmt.Sprint("frame ", n+1), func() bool { return p.frameFile(n+1) != "" }) // so this one is whole
		bmp, err := os.ReadFile(p.frameFile(n))
		check(t, err)
		if err := sameFrame(bmp, canvas); err != nil {
			t.Fatalf("frame %d: %v", n, err)
		}
		check(t, os.Remove(p.frameFile(n)))
	}
	p.compareSound(t, sound)
}

// PlayThrough runs a file that has an end, on a machine that takes 50 ms to
// present a frame. It must end by itself, having played what "mote render"
// writes to its last sample, with no gap.
func (f *File) PlayThrough(t *testing.T) {
	t.Helper()
	p := f.start(t, "SDL_VIDEODRIVER=dummy", preload(t, slowDisplay))
	wav := filepath.Join(t.TempDir(), "want.wav")
	if result := clitest.Run(render.Command, f.args[0], "-o", wav); result.Status != 0 {
		t.Fatal(result.Stderr)
	}
	want, err := os.ReadFile(wav)
	check(t, err)
	p.awaitCleanEnd(t)
	got, err := os.ReadFile(filepath.Join(p.dir, "sound"))
	check(t, err)
	// The device starts with the first step, when a busy machine has nothing made ahead.
	const header, firstSteps = 44, 4 * 4 * screen.SamplesPerStep
	if !bytes.Contains(got, want[header+firstSteps:]) {
		t.Errorf("its %d bytes of sound do not hold the render's %d in one piece", len(got), len(want)-header)
	}
	if files, _ := os.ReadDir(p.dir); len(files) != 1 {
		t.Errorf("besides its sound, it wrote %v", files)
	}
}

// These stand in for some of SDL's functions.
const (
	// Time passes only when it is asked for, so no step is ever late.
	patientClock = `unsigned SDL_GetTicks(void) { static unsigned now; return ++now; }
		unsigned SDL_GetQueuedAudioSize(unsigned device) { return 0; }`
	slowDisplay = `#include <unistd.h>
		void SDL_RenderPresent(void *renderer) { usleep(50000); }
		int SDL_UpdateWindowSurface(void *window) { return usleep(50000); }`
)

// preload compiles C into a library, and returns the setting that loads it before any other.
func preload(t *testing.T, source string) string {
	t.Helper()
	clitest.Need(t, "cc")
	library := filepath.Join(sharedDir(t), "preload.so")
	cc := exec.Command("cc", "-shared", "-fPIC", "-o", library, "-xc", "-")
	cc.Stdin = strings.NewReader(source)
	if out, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return "LD_PRELOAD=" + library
}

// step draws a scene's next frame, and adds its samples to sound.
func step(s *scene.Scene, c *draw.Canvas, sound []int16) []int16 {
	if fill, channels := s.Soundtrack(); fill != nil {
		samples := make([]int16, channels*screen.SamplesPerStep)
		fill(samples)
		sound = append(sound, samples...)
	}
	s.Frame(c)
	return sound
}

// sameFrame compares a canvas with a 24-bit BMP file, where it may be enlarged to fit.
func sameFrame(bmp []byte, c *draw.Canvas) error {
	field := func(at int) int { return int(binary.LittleEndian.Uint32(bmp[at:])) }
	pixels, w, h := bmp[field(10):], field(18), field(22)
	if len(pixels) != 3*w*h || w < c.W || h < c.H {
		return fmt.Errorf("it has %d×%d pixels in %d bytes", w, h, len(pixels))
	}
	top := (h - c.H*w/c.W) / 2
	for y := range c.H {
		row := pixels[(h-1-top-(2*y+1)*w/(2*c.W))*3*w:]
		for x, want := range c.Pix[y*c.W:][:c.W] {
			p := row[(2*x+1)*w/(2*c.W)*3:]
			if got := draw.Color(p[0]) | draw.Color(p[1])<<8 | draw.Color(p[2])<<16; got != want.Light() {
				return fmt.Errorf("pixel (%d, %d) is %06x, and %06x in the ordinary build", x, y, got, want.Light())
			}
		}
	}
	return nil
}

// compareSound leaves zeros out, as SDL adds some whenever a busy machine falls behind.
func (p *process) compareSound(t *testing.T, want []int16) {
	t.Helper()
	audible := func(samples []int16) []int16 { return slices.DeleteFunc(samples, func(s int16) bool { return s == 0 }) }
	want = audible(want)
	var got []int16
	p.await(t, "all of its sound", func() bool {
		raw, _ := os.ReadFile(filepath.Join(p.dir, "sound"))
		got = make([]int16, len(raw)/2)
		binary.Decode(raw, binary.LittleEndian, got)
		got = audible(got)
		return len(got) >= len(want)
	})
	if !slices.Equal(got[:len(want)], want) {
		t.Error("its samples differ from the ordinary build's")
	}
}
