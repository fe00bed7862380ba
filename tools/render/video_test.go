package render

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func TestVideoKeepsItsColoursThroughTheManualsLine(t *testing.T) {
	clitest.Need(t, "ffmpeg")
	manual, _ := os.ReadFile(filepath.Join(clitest.Root, "docs/render.md"))
	line := regexp.MustCompile(`-o - \| ffmpeg (.* (\S+\.mp4))\n`).FindStringSubmatch(string(manual))
	if line == nil {
		t.Fatal("the manual has no line for ffmpeg")
	}
	nothing := writeEffect(t, "[[emitter]]\nemit.rate = 9\nlook.alpha = 0")
	for height, assumed := range map[int]string{360: "bt601", 720: "bt709", 1080: "bt709"} {
		for _, want := range []string{"\x00\xc0\x00", "\xc0\x30\x80"} {
			dir := t.TempDir()
			encoder := exec.Command("ffmpeg", strings.Fields(line[1])...)
			video := clitest.Run(Command, nothing, "-o", "-", "--frames=1", fmt.Sprint("--size=16x", height), fmt.Sprintf("--background=#%x", want))
			encoder.Dir, encoder.Stdin = dir, strings.NewReader(video.Stdout)
			if out, err := encoder.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			got, err := exec.Command("ffmpeg", "-i", filepath.Join(dir, line[2]), "-f", "rawvideo", "-pix_fmt", "rgb24",
				"-vf", "scale=flags=accurate_rnd+full_chroma_int:in_color_matrix="+assumed, "-").Output()
			if err != nil {
				t.Fatal(err)
			}
			for i := range 3 {
				if max(got[i], want[i])-min(got[i], want[i]) > 2 {
					t.Errorf("at %d lines, #%x comes out as #%x", height, want, got[:3])
				}
			}
		}
	}
}
