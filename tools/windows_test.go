//go:build linux && amd64

package tools

import (
	"bytes"
	"context"
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/render"
)

// worksUnderWine tries the commands of a mote.exe that need no Go.
func worksUnderWine(t *testing.T, mote string) {
	file, err := pe.Open(mote)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	imports, _ := file.ImportedSymbols()
	if i := slices.IndexFunc(imports, func(s string) bool { return matches(`(?i):(sdl|lib)`, s) }); i >= 0 || len(imports) == 0 {
		t.Fatalf("it needs a library of its own: %v", imports[max(i, 0):])
	}
	clitest.WineForGo(t)
	dir := filepath.Join(t.TempDir(), "mes effets")
	os.MkdirAll(filepath.Join(dir, "é"), 0o777)
	wine := func(args ...string) string {
		return string(run(t, dir, append([]string{"LANG=C.UTF-8", "wine", mote}, args...)...))
	}

	wine("convert", "fire", "-o", `é\fire.toml`)
	wine("convert", "smoke", "-o", `é\fire.toml`) // over a file that is there
	if out := wine("check", `é\fire.toml`); !strings.Contains(out, "ok: toml") {
		t.Error(out)
	}
	wine("render", `é\fire.toml`, "-o", "there.png")
	clitest.Run(render.Command, "smoke", "-o", filepath.Join(dir, "here.png"))
	here, _ := os.ReadFile(filepath.Join(dir, "here.png"))
	if there, _ := os.ReadFile(filepath.Join(dir, "there.png")); len(here) == 0 || !bytes.Equal(here, there) {
		t.Error("its picture differs from this system's")
	}
	wine("new", `é\mine`)
	run(t, filepath.Join(dir, "é/mine"), "GOOS=windows", "CGO_ENABLED=0", "GOWORK=off", "go", "build", "-trimpath", "-o", "mine.exe", ".")

	for quit, args := range map[string][]string{"Escape": {"é/mine/mine.exe"}, "q": {mote, "play", `é\fire.toml`}, "ctrl+q": {mote, "edit", `é\fire.toml`}} {
		t.Run(quit, func(t *testing.T) {
			clitest.StopWine()
			picture := clitest.Display(t)
			t.Setenv("SDL_VIDEODRIVER", "windows")
			defer clitest.StopWine()
			ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
			defer cancel()
			window := exec.CommandContext(ctx, "wine", args...)
			window.Dir, window.Env = dir, append(window.Environ(), "LANG=C.UTF-8")
			if err := window.Start(); err != nil {
				t.Fatal(err)
			}
			last, changes := picture(), 0
			clitest.Await(t, "the picture to move", func() bool {
				if now := picture(); !bytes.Equal(now, last) {
					last, changes = now, changes+1
				}
				return changes >= 20
			})
			clitest.Xdotool("mousemove 640 360 click 1 sleep 0.5 key " + quit)
			if err := window.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
}
