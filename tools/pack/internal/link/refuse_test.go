package link

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/target/linux"
)

// show returns a program whose frame calls a function with a body, on line 6.
func show(imports, body string) gobuild.Source {
	return gobuild.Main(`package main
import ("github.com/mote4k/mote/draw"; "github.com/mote4k/mote/draw/screen"; ` + imports + `)
func main() { screen.Run("", frame) }
func frame(c *draw.Canvas) { step(c.W) }
func step(n int) {
	` + body + `
}
var (kept []int; text string; value any)`)
}

func TestOneRunListsAllThatNeedsTheRuntime(t *testing.T) {
	lines := []struct{ code, want string }{
		{"go step(n)", "start a goroutine"},
		{"m := map[int]int{}; m[n]++", "use a map"},
		{"c := make(chan int, 1); c <- n", "use a channel"},
		{"fmt.Println(n)", "print or format"},
		{"println(n)", "print or format"},
		{"func() { defer func() { recover() }() }()", "recover"},
		{"func() { for range n { defer step(0) } }()", "defer"},
		{"time.Sleep(1)", "read the clock"},
		{"atomic.AddInt32(new(int32), 1)", "synchronise"},
		{"atomic.StoreInt32(new(int32), 1)", "synchronise"},
		{"sort.Slice(kept, nil)", "use reflection"},
		{"sort.Slice(kept[1:], nil)", "use reflection"},
		{"iter.Pull(slices.Values(kept))", "pull from an iterator"},
	}
	var body string
	for _, line := range lines {
		body += line.code + "\n"
	}
	_, err := Link(t.Context(), read(t, prepare(t, show(`"fmt"; "iter"; "slices"; "sort"; "sync/atomic"; "time"`, body))), forLinux(Options{}))
	for i, line := range lines {
		want := fmt.Sprintf(`main.go:%d: a packed program cannot %s.*\n  reached through:\n(    .*\n)*    main.frame .*\n    main.step .*\n(    .*\n)*  instead: `, 6+i, line.want)
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Fatalf("%s: want line %d, the calls, and %q:\n%v", line.code, 6+i, line.want, err)
		}
	}
}

func TestGosEnvFileDoesNotLeakIn(t *testing.T) {
	file := filepath.Join(t.TempDir(), "env")
	own, _ := exec.Command("go", "env", "GOENV").Output()
	settings, _ := os.ReadFile(strings.TrimSpace(string(own)))
	os.WriteFile(file, append(settings, "\nGOEXPERIMENT=nonsense\nGO111MODULE=off\nGOAMD64=v3\nGOFLAGS=-race\n"...), 0o644)
	t.Setenv("GOENV", file)
	if _, err := Link(t.Context(), read(t, prepare(t, show("", "kept[0] = n"))), forLinux(without("search"))); err != nil {
		t.Error(err)
	}
}

func TestACompileErrorIsTheCompilersOwn(t *testing.T) {
	_, err := load.Source(t.Context(), prepare(t, show("", "nothing()")), linux.Target)
	if err == nil || !strings.HasSuffix(err.Error(), "main.go:6:2: undefined: nothing") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %.300v", err)
	}
}

func TestAPanicOrAFullHeapEndsWithStatus2(t *testing.T) {
	needLinux(t)
	for _, body := range []string{`panic("no")`, "for { kept = append(kept, make([]int, 1<<20)) }", "for { kept = append(kept[:len(kept):len(kept)], make([]int, 1<<20)) }"} {
		image, err := Link(t.Context(), read(t, prepare(t, gobuild.Main("package main\nvar kept [][]int\nfunc main() {"+body+"}"))), forLinux(Options{}))
		if err != nil {
			t.Fatal(err)
		}
		err = command(t, image.Bytes).Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
			t.Errorf("%s: %v", body, err)
		}
	}
}
