package new

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func paths(t *testing.T, dir string) (found []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		found = append(found, path)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestModuleBuildsByItself(t *testing.T) {
	for _, args := range [][]string{{`my "first" $(intro)`}, {"deep/er/math", "--intro"}} {
		t.Chdir(t.TempDir())
		if got := clitest.Run(Command, args...); got.Status != 0 || !strings.Contains(got.Stdout, "go run .") {
			t.Fatalf("new %q: %+v", args, got)
		}
		// Without cgo and paths the build is quick, and needs the same go.mod.
		vet := exec.Command("go", "vet", "-trimpath", ".")
		vet.Dir, vet.Env = args[0], append(os.Environ(), "GOFLAGS=", "GOWORK=off", "CGO_ENABLED=0")
		if out, err := vet.CombinedOutput(); err != nil {
			t.Errorf("new %q: go vet: %v\n%s", args, err, out)
		}
		main, err := os.ReadFile(filepath.Join(args[0], "main.go"))
		if hasSong := strings.Contains(string(main), "synth.Song"); err != nil || hasSong != slices.Contains(args, "--intro") {
			t.Errorf("new %q wrote the wrong program: %v", args, err)
		}
	}
}

func TestTheNameOfABuiltInGetsAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	if got := clitest.Run(Command, "fire"); got.Status != 0 || !strings.Contains(got.Stderr, "./fire") {
		t.Errorf("%+v", got)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	for _, mine := range []string{"Makefile", "main.go", "size_test.go", "go.mod", "engine"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, mine), []byte("mine"), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := clitest.Run(Command, dir); got.Status != 1 || !strings.Contains(got.Stderr, filepath.Join(dir, mine)) {
			t.Errorf("over %s: %+v", mine, got)
		}
		if text, _ := os.ReadFile(filepath.Join(dir, mine)); string(text) != "mine" {
			t.Errorf("%s now holds %q", mine, text)
		}
		if left := paths(t, dir); !slices.Equal(left, []string{".", mine}) {
			t.Errorf("beside %s it left %v", mine, left)
		}
	}
}

func TestLinksAreNotWrittenThrough(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(filepath.Join(elsewhere, "missing.go"), filepath.Join(dir, "main.go")); err != nil {
		t.Skip(err)
	}
	if got := clitest.Run(Command, dir); got.Status != 1 || len(paths(t, elsewhere)) != 1 {
		t.Errorf("%+v, and wrote %v", got, paths(t, elsewhere))
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("README", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	got := clitest.Run(Command, ".")
	if found := paths(t, "."); got.Status != 0 || !slices.Contains(found, "README") || !slices.Contains(found, "main.go") {
		t.Errorf("%+v, and the folder holds %v", got, found)
	}
}

func TestWrongUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{}, {""}, {"a", "b"}} {
		if got := clitest.Run(Command, args...); got.Status != 2 {
			t.Errorf("new %q: %+v", args, got)
		}
	}
}

func TestNames(t *testing.T) {
	for folder, want := range map[string]string{
		"sparks": "example.com/sparks", "My Intro (2)": "example.com/My-Intro-2", "-rf": "example.com/rf",
		"火花": "example.com/untitled", "aux": "example.com/untitled", "v1": "example.com/untitled",
	} {
		if got := modulePath(plainName(folder)); got != want {
			t.Errorf("the module in %q is %q, want %q", folder, got, want)
		}
	}
}
