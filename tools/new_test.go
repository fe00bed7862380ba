//go:build linux

package tools

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/bmp"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// nthFrame runs an SDL program with neither display nor sound device, and
// returns the nth frame that it shows.
func nthFrame(t *testing.T, program string, n int) image.Image {
	t.Helper()
	command := exec.Command(program)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1", "SDL_AUDIODRIVER=absent")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer command.Wait()
	defer command.Process.Kill()

	var frames []string
	for deadline := time.Now().Add(5 * time.Minute); len(frames) <= n; time.Sleep(20 * time.Millisecond) {
		if frames, _ = filepath.Glob(filepath.Join(command.Dir, "*.bmp")); time.Now().After(deadline) {
			t.Fatalf("%s showed only %d frames", program, len(frames))
		}
	}
	data, _ := os.ReadFile(frames[n-1])
	img, err := bmp.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestNewModulesPlayAndPack(t *testing.T) {
	clitest.NeedLong(t)
	clitest.Need(t, "make")
	bin := t.TempDir()
	run(t, clitest.Root, "go", "build", "-o", bin, ".")
	mote := filepath.Join(bin, "mote")
	for _, args := range []string{"mine", "--intro mine"} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(t.TempDir(), "mine")
			run(t, filepath.Dir(dir), append([]string{mote, "new"}, strings.Fields(args)...)...)
			run(t, dir, "GOWORK=off", "go", "build", "-o", "plain", ".")
			out := run(t, dir, "GOWORK=off", "make", "pack", "test", "MOTE="+mote)
			info, err := os.Stat(filepath.Join(dir, "mine-4k"))
			if err != nil || !bytes.Contains(out, []byte(strconv.FormatInt(4096-info.Size(), 10)+" to spare")) {
				t.Fatalf("%v\n%s", err, out)
			}
			for _, program := range []string{"plain", "mine-4k"} {
				if box, _ := lit(nthFrame(t, filepath.Join(dir, program), 30), 64); box.Dx() < 50 {
					t.Errorf("%s lights only %v", program, box)
				}
			}
		})
	}
}
