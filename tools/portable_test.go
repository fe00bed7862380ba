package tools

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/list"
	"github.com/mote4k/mote/tools/render"
)

// run runs a command in dir, and returns all that it printed. Leading
// arguments of the form NAME=VALUE go into its environment.
func run(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), "env", args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", strings.Join(args, " "), err, out)
	}
	return out
}

// The arm64 compiler fuses a product into a sum, which rounds differently,
// unless the product is wrapped in a conversion.
func TestNoFusedMultiplyAddMakesFrames(t *testing.T) {
	clitest.NeedLong(t)
	// Shaders are not listed: no two GPUs round alike, so they promise no exact frames.
	listing := run(t, clitest.Root, slices.Concat([]string{"CGO_ENABLED=0", "GOARCH=arm64", "go", "build",
		"-gcflags=-S", "-gcflags=./draw/gpu/...=", "-gcflags=./demos/odyssey=", "-gcflags=./demos/lessons/10-gpu/...=",
		"./draw/stage", "./tools/internal/scene"}, engine)...)
	for _, match := range regexp.MustCompile(`\((\S+)\)\s+FN?M(ADD|SUB)[SD]\s`).FindAllSubmatch(listing, -1) {
		if place := string(match[1]); !strings.Contains(place, "/lessons/") && !strings.Contains(place, "/hosts/") {
			t.Errorf("%s: wrap the product in float32(…) or float64(…)", place)
		}
	}
}

func TestSameFramesOnEveryProcessor(t *testing.T) {
	clitest.NeedLong(t)
	clitest.Need(t, "qemu-aarch64")
	if runtime.GOARCH != "amd64" {
		t.Skip("compares amd64 with the others")
	}
	dir := t.TempDir()
	arm, plain := filepath.Join(dir, "arm64"), filepath.Join(dir, "purego")
	run(t, clitest.Root, "CGO_ENABLED=0", "GOARCH=arm64", "go", "build", "-o", arm, ".")
	run(t, clitest.Root, "CGO_ENABLED=0", "go", "build", "-tags=purego", "-o", plain, ".")

	var subjects []string
	for line := range strings.Lines(clitest.Run(list.Command).Stdout) {
		if name := strings.Fields(line)[0]; name != "odyssey" { // which is shaders
			subjects = append(subjects, name)
		}
	}
	files, _ := filepath.Glob(filepath.Join(clitest.Root, "../shared/corpus/*/*.*"))
	for i := 0; i < len(files); i += 7 {
		if clitest.Run(list.Command, files[i]).Status == 0 {
			subjects = append(subjects, files[i])
		}
	}
	for _, subject := range subjects {
		args := []string{subject, "--size=160x90", "--from=45", "--frames=2", "--seed=5", "-o", filepath.Join(dir, "out.png")}
		frames := func() []byte {
			data, _ := os.ReadFile(args[len(args)-1])
			os.Remove(args[len(args)-1])
			return data
		}
		if result := clitest.Run(render.Command, args...); result.Status != 0 {
			t.Fatalf("%s: %+v", subject, result)
		}
		want := frames()
		for _, other := range [][]string{{"qemu-aarch64", arm, "render"}, {plain, "render"}} {
			if run(t, dir, append(other, args...)...); !bytes.Equal(frames(), want) {
				t.Errorf("%s differs under %s", subject, filepath.Base(other[len(other)-2]))
			}
		}
	}
}
