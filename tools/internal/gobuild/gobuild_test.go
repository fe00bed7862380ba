package gobuild

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const hello = `package main

import "` + Module + `/psys"

func main() { println(psys.Vec{X: 3, Y: 4}.Dot(psys.Vec{X: 3, Y: 4}) == 25) }
`

var checkout = os.DirFS("../../..")

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := install(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func build(t *testing.T, source Source) (string, error) {
	t.Helper()
	p, err := Prepare(t.Context(), checkout, source)
	if err != nil {
		return "", err
	}
	out := filepath.Join(t.TempDir(), "program.exe")
	return out, p.Build(t.Context(), out)
}

func TestEachKindOfSourceBuildsOffline(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	bare := folder(t, map[string]string{"main.go": hello})
	sources := map[string]Source{
		"generated": Main(hello),
		"no module": Folder(bare),
		"module that does not know the engine": Folder(filepath.Join(folder(t, map[string]string{
			"go.mod": "module mine\ngo 1.22\n", "cmd/main.go": hello}), "cmd")),
		"module whose checkout is gone": Folder(folder(t, map[string]string{
			"go.mod":  "module mine\ngo 1.26.0\nrequire " + Module + " v0.0.0\nreplace " + Module + " => ../gone\n",
			"main.go": hello})),
		"module with an engine of its own": Folder(folder(t, map[string]string{
			"go.mod":           "module mine\ngo 1.26.0\nrequire " + Module + " v0.0.0\nreplace " + Module + " => ./mote\n",
			"mote/go.mod":      "module " + Module + "\n",
			"mote/psys/own.go": "package psys\nconst Own = true\n",
			"main.go":          "package main\nimport \"" + Module + "/psys\"\nfunc main() { println(psys.Own) }\n"})),
	}
	for name, source := range sources {
		t.Run(name, func(t *testing.T) {
			exe, err := build(t, source)
			if err != nil {
				t.Fatal(err)
			}
			if out, err := exec.Command(exe).CombinedOutput(); err != nil || string(out) != "true\n" {
				t.Errorf("printed %q, %v; want true", out, err)
			}
		})
	}
	if entries, _ := os.ReadDir(bare); len(entries) != 1 {
		t.Errorf("the user's folder now holds %v", entries)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for want, source := range map[string]Source{
		"main.go:2:15: undefined: nope": Folder(folder(t, map[string]string{"main.go": "package main\nfunc main() { nope() }\n"})),
		"main.go:2:15: undefined: nada": Main("package main\nfunc main() { nada() }\n"),
		"holds no .go file":             Folder(t.TempDir()),
		"package lib, not a program":    Folder(folder(t, map[string]string{"lib.go": "package lib\n"})),
		"go.mod:1":                      Folder(folder(t, map[string]string{"main.go": hello, "go.mod": "nonsense\n"})),
	} {
		if _, err := build(t, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestMissingOrOldGo(t *testing.T) {
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	if _, err := build(t, Main(hello)); err == nil || !strings.Contains(err.Error(), "no go command") {
		t.Errorf("with no Go: %v", err)
	}
	if err := os.WriteFile(filepath.Join(bin, "go"), []byte("#!/bin/sh\necho go1.21.3\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := build(t, Main(hello)); err == nil || !strings.Contains(err.Error(), "go1.21.3, and mote needs") {
		t.Errorf("with an old Go: %v", err)
	}
}

func TestEngineFolderFollowsContentAndMendsItself(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	lay := func(engine fs.FS) string {
		dir, err := layOut(engine)
		if err != nil {
			t.Fatal(err)
		}
		return dir
	}
	engine := fstest.MapFS{"go.mod": {Data: []byte("module m")}, "psys/a.go": {Data: []byte("a")}}
	first := lay(engine)
	if err := os.Remove(filepath.Join(first, "psys/a.go")); err != nil {
		t.Fatal(err)
	}
	engine["psys/a_test.go"], engine["tools/b.go"] = &fstest.MapFile{}, &fstest.MapFile{}
	if again := lay(engine); again != first || !exists(filepath.Join(first, "psys/a.go")) {
		t.Errorf("the same engine gave %s, then %s, or stayed broken", first, again)
	}
	engine["psys/a.go"].Data = []byte("b")
	if lay(engine) == first {
		t.Error("a changed engine kept its folder")
	}
}
