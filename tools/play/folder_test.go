package play

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/scene"
)

// output returns a file for a program to print to, and a way to read it meanwhile.
func output(t *testing.T) (file *os.File, printed func() string) {
	file, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file, func() string {
		text, _ := os.ReadFile(file.Name())
		return string(text)
	}
}

func TestFolderRestartsOnSaveAndOutlivesErrors(t *testing.T) {
	dir := t.TempDir()
	program := func(body string) {
		save(t, filepath.Join(dir, "main.go"), fmt.Sprintf("package main\n\nimport \"time\"\n\nfunc main() {\n\t%s\n\ttime.Sleep(0)\n}\n", body))
	}
	save(t, filepath.Join(dir, "go.mod"), "module mine\n\ngo 1.26\n")
	program(`for { print("①"); time.Sleep(time.Second / 50) }`)

	file, printed := output(t)
	r := runner{env: &cli.Env{Stdout: file, Stderr: file, Engine: clitest.Engine()}, source: &scene.Source{}, dir: dir, temp: t.TempDir()}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- r.run(ctx); close(ended) }()
	defer func() { cancel(); <-ended }()
	after := func(mark string) string {
		_, rest, _ := strings.Cut(printed(), mark)
		return rest
	}

	clitest.Await(t, "the program", func() bool { return after("①") != "" })
	program("oops()")
	clitest.Await(t, "it to run on after the error", func() bool { return strings.Contains(after("main.go:6:2: undefined: oops"), "①①") })
	program(`print("②"); panic("crash")`)
	clitest.Await(t, "the crash", func() bool { return strings.Contains(after("②"), "waiting for the next save") })
	program(`print("③")`)
	if err := <-ended; err != nil || !strings.HasSuffix(printed(), "③") || strings.Contains(after("②"), "①") {
		t.Errorf("%v, after:\n%s", err, printed())
	}
}

func TestFolderWithoutAProgram(t *testing.T) {
	r := runner{dir: t.TempDir()}
	if err := r.run(t.Context()); err == nil || !strings.Contains(err.Error(), "mote new") {
		t.Errorf("got %v", err)
	}
}
