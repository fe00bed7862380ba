//go:build linux && amd64

package tools

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// eachPage runs a subtest with the text of each page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	root := os.DirFS(clitest.Root)
	pages := []string{"README.md"}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		found, _ := fs.Glob(root, pattern)
		pages = append(pages, found...)
	}
	for _, page := range pages {
		text, err := fs.ReadFile(root, page)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(page, func(t *testing.T) { test(t, filepath.Join(clitest.Root, page), string(text)) })
	}
}

// blocks returns a page's fenced blocks in one language.
func blocks(text, language string) (all []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestTheManualsProgramsCompile(t *testing.T) {
	eachPage(t, func(t *testing.T, _, text string) {
		for _, block := range blocks(text, "go") {
			if strings.Contains(block, "package main\n") {
				path := filepath.Join(t.TempDir(), "main.go")
				os.WriteFile(path, []byte(block), 0o666)
				run(t, clitest.Root, "go", "build", "-o", os.DevNull, path)
			}
		}
	})
}

// prelude makes a page's commands stop at a failure, but not at the Ctrl-C
// that closes a window. The checkout's own make targets would run this test
// again, so they are only looked up.
const prelude = `set -eo pipefail; trap : INT
make() { if [ -f size_test.go -a -d psys -a "$1" != -C ]; then command make -n "$@"; else command make "$@"; fi; }
set -x
`

func TestTheManualsCommandsRun(t *testing.T) {
	clitest.NeedLong(t)
	clitest.Need(t, "bash", "ffmpeg")
	bin := t.TempDir()
	run(t, clitest.Root, "go", "build", "-o", bin, ".")
	eachPage(t, func(t *testing.T, _, text string) {
		script := strings.Join(blocks(text, "sh"), "")
		if script == "" {
			return
		}
		dir := copyCheckout(t)
		os.Symlink(filepath.Join(bin, "mote"), filepath.Join(dir, "mote"))
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
		defer cancel()

		var out strings.Builder
		shell := exec.CommandContext(ctx, "bash", "-c", prelude+script)
		shell.Dir, shell.Stdout, shell.Stderr = dir, &out, &out
		shell.Env = append(shell.Environ(), "PATH="+bin+":"+os.Getenv("PATH"), "GOBIN="+t.TempDir(), "XDG_STATE_HOME="+t.TempDir(),
			"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1")
		shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		shell.Cancel = func() error { return syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) }
		if err := shell.Start(); err != nil {
			t.Fatal(err)
		}
		go closeWindows(ctx, dir, shell.Process.Pid)
		if err := shell.Wait(); err != nil {
			t.Errorf("%v\n%s", err, out.String()[max(out.Len()-3000, 0):])
		}
	})
}

// closeWindows presses Ctrl-C whenever a window has shown its third frame,
// which SDL's dummy driver saves in the program's folder.
func closeWindows(ctx context.Context, dir string, processGroup int) {
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if strings.HasSuffix(path, "-00000003.bmp") && os.Remove(path) == nil {
				syscall.Kill(-processGroup, syscall.SIGINT)
			}
			return nil
		})
	}
}
