//go:build linux && amd64

package tools

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// copyCheckout returns a git repository of the project as it is on disk.
func copyCheckout(t *testing.T) string {
	clitest.Need(t, "git", "make", "tar")
	if exec.Command("git", "-C", clitest.Root, "rev-parse").Run() != nil {
		t.Skip("needs a git checkout")
	}
	dir := filepath.Join(t.TempDir(), "checkout")
	os.Mkdir(dir, 0o777)
	run(t, clitest.Root, "sh", "-c", `git ls-files -z -co --exclude-standard | tar -c --null -T - --ignore-failed-read | tar -x -C "$0"`, dir)
	run(t, dir, "sh", "-c", "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test")
	return dir
}

// worksAlone plays, renders and packs with a mote whose checkout is gone.
func worksAlone(t *testing.T, mote string) {
	dir := t.TempDir()
	run(t, dir, mote, "render", "fire", "-o", "fire.png")
	run(t, dir, mote, "pack", "fountain", "-o", "fountain")
	for _, player := range [][]string{{mote, "play", "fountain"}, {"./fountain"}} {
		const untilItShowsFrames = `"$@" & for i in $(seq 600); do [ -e SDL_window*-00000005.bmp ] && break; sleep 0.1; done
			kill $!; wait; rm SDL_window*-00000005.bmp && rm *.bmp`
		run(t, dir, append([]string{"SDL_VIDEODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1", "sh", "-c", untilItShowsFrames, "sh"}, player...)...)
	}
}

func TestArchiveWorksWithTheCheckoutGone(t *testing.T) {
	clitest.NeedLong(t)
	clitest.Need(t, "unzip")
	checkout, elsewhere := copyCheckout(t), t.TempDir()
	run(t, checkout, "make", "dist")
	const name = "mote-linux-amd64"
	run(t, elsewhere, "tar", "-xzf", filepath.Join(checkout, "dist", name+".tar.gz"))
	run(t, elsewhere, "unzip", "-q", filepath.Join(checkout, "dist", "mote-windows-amd64.zip"))
	os.RemoveAll(checkout)
	run(t, filepath.Join(elsewhere, name), "ls", "LICENSE", "README.md", "docs/architecture.md", "class.html", "viewer.html")
	worksAlone(t, filepath.Join(elsewhere, name, "mote"))
	t.Run("Windows", func(t *testing.T) { worksUnderWine(t, filepath.Join(elsewhere, "mote-windows-amd64", "mote.exe")) })
}

func TestInstallFromAGitURL(t *testing.T) {
	clitest.NeedLong(t)
	origin, dir := copyCheckout(t), t.TempDir()
	run(t, dir, "git", "clone", "-q", "file://"+origin, "clone")
	run(t, filepath.Join(dir, "clone"), "GOBIN="+dir, "go", "install", "-trimpath", ".")
	os.RemoveAll(origin)
	os.RemoveAll(filepath.Join(dir, "clone"))
	worksAlone(t, filepath.Join(dir, "mote"))
}

func TestWithoutCgoOnlyTheWindowIsMissing(t *testing.T) {
	clitest.NeedLong(t)
	dir := t.TempDir()
	mote := filepath.Join(dir, "mote")
	run(t, clitest.Root, "CGO_ENABLED=0", "go", "build", "-o", mote, ".")
	run(t, dir, mote, "render", "fire", "-o", "fire.gif", "--frames=2")
	run(t, dir, "CGO_ENABLED=0", mote, "pack", "fountain", "-o", "fountain")
	for _, name := range []string{"play", "edit"} {
		command := exec.Command(mote, name)
		out, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "CGO_ENABLED=0") {
			t.Errorf("mote %s: %v: %s", name, command.ProcessState, out)
		}
	}
}
