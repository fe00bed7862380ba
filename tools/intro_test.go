//go:build linux && amd64

package tools

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/demos/intro"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/pack"
)

// BenchmarkPackedIntro times every frame of the packed file. Of several runs
// each frame keeps its best time, which leaves out what other programs did to it.
func BenchmarkPackedIntro(b *testing.B) {
	file, timer := filepath.Join(b.TempDir(), "intro"), filepath.Join(b.TempDir(), "frametime.so")
	if result := clitest.Run(pack.Command, "intro", "-o", file); result.Status != 0 {
		b.Fatalf("%+v", result)
	}
	if out, err := exec.Command("cc", "-shared", "-fPIC", "-o", timer, "testdata/frametime.c").CombinedOutput(); err != nil {
		b.Fatalf("cc: %v\n%s", err, out)
	}
	best := slices.Repeat([]int{1e9}, intro.Steps)
	for b.Loop() {
		play := exec.Command(file)
		play.Env = append(os.Environ(), "LD_PRELOAD="+timer, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=absent")
		out, err := play.Output()
		times := strings.Fields(string(out))
		if err != nil || len(times) != len(best) {
			b.Fatalf("it ended after %d frames: %v", len(times), err)
		}
		for i, text := range times {
			microseconds, _ := strconv.Atoi(text)
			best[i] = min(best[i], microseconds)
		}
	}
	b.ReportMetric(float64(slices.Index(best, slices.Max(best))), "slowest-step")
	slices.Sort(best)
	b.ReportMetric(float64(best[len(best)-1])/1000, "slowest-ms")
	b.ReportMetric(float64(best[len(best)/2])/1000, "median-ms")
}
