package tools

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/image/bmp"

	"github.com/mote4k/mote/demos/intro"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/pack"
)

// packed returns the path and size of what mote pack makes of its arguments.
func packed(t *testing.T, args ...string) (path string, size int) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "packed")
	if result := clitest.Run(pack.Command, append(args, "-o", path)...); result.Status != 0 {
		t.Fatalf("%+v", result)
	}
	file, err := os.ReadFile(path)
	if err != nil || !bytes.HasPrefix(file, []byte(elf.ELFMAG)) {
		t.Fatalf("it is no ELF file: %v", err)
	}
	return path, len(file)
}

// A showing is an SDL program that saves its frames in place of showing them.
type showing struct {
	dir   string
	ended chan struct{}
	err   error // once it has ended
}

func show(t *testing.T, program string, env ...string) *showing {
	s := &showing{dir: t.TempDir(), ended: make(chan struct{})}
	command := exec.CommandContext(t.Context(), program)
	command.Dir = s.dir
	command.Env = slices.Concat(os.Environ(), env, []string{"SDL_VIDEODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1"})
	go func() {
		s.err = command.Run()
		close(s.ended)
	}()
	t.Cleanup(func() { <-s.ended })
	return s
}

func (s *showing) path(frame int) string {
	return filepath.Join(s.dir, fmt.Sprintf("SDL_window1-%08d.bmp", frame+1))
}

// take waits for a frame, counted from 0, and removes its file.
func (s *showing) take(t *testing.T, frame int) image.Image {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		data, _ := os.ReadFile(s.path(frame))
		if img, err := bmp.Decode(bytes.NewReader(data)); err == nil {
			os.Remove(s.path(frame))
			return img
		}
	}
	t.Fatalf("frame %d did not come in a minute", frame)
	return nil
}

// follow compares so many frames with the ordinary build's, and returns its sound.
func (s *showing) follow(t *testing.T, steps int) []int16 {
	t.Helper()
	c, sound := draw.NewCanvas(screen.DefaultWidth, screen.DefaultHeight), make([]int16, steps*screen.SamplesPerStep)
	intro.Start(1)
	for step := range steps {
		intro.Sound(sound[step*screen.SamplesPerStep:][:screen.SamplesPerStep])
		intro.Frame(c)
		// The picture is as wide as the screen, with black bars above and below.
		img := s.take(t, step).(*image.RGBA)
		w := img.Rect.Dx()
		bar := (img.Rect.Dy() - c.H*w/c.W) / 2
		for i, want := range c.Pix {
			x, y := i%c.W, i/c.W
			got := img.RGBAAt((2*x+1)*w/(2*c.W), bar+(2*y+1)*w/(2*c.W))
			if r, g, b, _ := want.Channels(); got.R != r || got.G != g || got.B != b {
				t.Fatalf("in frame %d, pixel (%d, %d) is %v; want %08x", step, x, y, got, want)
			}
		}
	}
	return sound
}

func TestPackedIntro(t *testing.T) {
	file, size := packed(t, "intro", "--budget=0")
	t.Log(size, "bytes")
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("runs only on linux/amd64")
	}

	t.Run("frames and samples", func(t *testing.T) {
		s := show(t, file, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound")
		steps := 30
		if os.Getenv("MOTE_LONG") != "" {
			steps = intro.Steps
		}
		want := s.follow(t, steps)
		if steps == intro.Steps {
			<-s.ended
			if left, _ := os.ReadDir(s.dir); s.err != nil || len(left) != 1 {
				t.Errorf("it ended with %v, and left %v beside the sound", s.err, left)
			}
		}
		data, _ := os.ReadFile(filepath.Join(s.dir, "sound"))
		got := make([]int16, len(data)/2)
		binary.Decode(data, binary.LittleEndian, got)
		// SDL fills in silence when the queue runs dry, and the last steps are still on their way.
		silent := func(sample int16) bool { return sample == 0 }
		got, want = slices.DeleteFunc(got, silent), slices.DeleteFunc(want[:len(want)-10*screen.SamplesPerStep], silent)
		if len(want) == 0 || len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			t.Errorf("its %d samples do not begin with the ordinary build's %d", len(got), len(want))
		}
	})

	t.Run("no sound device", func(t *testing.T) {
		s := show(t, file, "SDL_AUDIODRIVER=absent")
		s.follow(t, 10)
	})

	t.Run("party rules", func(t *testing.T) {
		need(t, "xvfb-run", "xdotool")
		dir := t.TempDir()
		// Without a window manager, keys go to the window under the pointer.
		const script = `"$0" & window=$(xdotool search --sync --onlyvisible --pid $!)
			until xdotool getwindowgeometry $window | grep 1280x720; do sleep 0.1; done
			while xdotool getwindowpid $window; do xdotool key Escape; sleep 0.1; done
			wait $!`
		// The intro would end by itself only after a minute.
		run(t, dir, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy", "xvfb-run", "-a", "-s", "-screen 0 1280x720x24", "timeout", "50", "sh", "-c", script, file)
		if left, _ := os.ReadDir(dir); len(left) != 0 {
			t.Errorf("it left %v", left)
		}
	})
}
