package web

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// write makes files in a new folder, from names and texts in turn.
func write(t testing.TB, namesAndTexts ...string) (dir string) {
	dir = t.TempDir()
	for pair := range slices.Chunk(namesAndTexts, 2) {
		path := filepath.Join(dir, pair[0])
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(pair[1]), 0o666))
	}
	return dir
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWrongRequestsAreRefusedAtOnce(t *testing.T) {
	t.Chdir(write(t, "course/1/main.go", "package main", "empty/notes.txt", "", "dot.toml", "version = 1\n[[emitter]]\n"))
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"-o x.html", 2, "needs an argument"},
		{"fountain", 2, "needs -o"},
		{"--lessons --viewer -o x.html", 2, "choose one"},
		{"--viewer fire -o x.html", 2, "takes no argument"},
		{"--viewer --seed 2 -o x.html", 2, "--seed does not apply"},
		{"fountian -o x.html", 1, `did you mean "fountain"`},
		{"--lessons absent -o x.html", 1, "absent: no such folder"},
		{"--lessons empty -o x.html", 1, "empty: no lesson here"},
		{"--lessons course -o course/1/main.go", 1, "would be lost"},
		{"dot.toml -o dot.toml", 1, "would be lost"},
		{"--viewer -o course", 1, "is a folder"},
	} {
		if got := clitest.Run(Command, strings.Fields(c.args)...); got.Status != c.status || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.want)
		}
	}
}

func TestAMissingNpmIsExplained(t *testing.T) {
	for _, name := range []string{"PATH", "XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	got := clitest.Run(Command, "--lessons", "-o", filepath.Join(t.TempDir(), "class.html"))
	if got.Status != 1 || !strings.Contains(got.Stderr, "no npm command") {
		t.Errorf("got %+v", got)
	}
}

func TestTheLockFileNamesNoRegistry(t *testing.T) {
	if lock := sourceText("package-lock.json"); !strings.Contains(lock, `"integrity"`) || strings.Contains(lock, `"resolved"`) {
		t.Error("want a hash and no address for each package")
	}
}

func TestTheViewerOffersEveryFormatThatCanBeWritten(t *testing.T) {
	for _, name := range format.WritableNames() {
		if !slices.ContainsFunc(exports, func(e export) bool { return e.Format == name }) {
			t.Errorf("%s is missing", name)
		}
	}
}
