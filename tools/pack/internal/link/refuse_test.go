package link

import (
	"errors"
	"os/exec"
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

func TestWhatNeedsTheRuntimeIsRefused(t *testing.T) {
	for _, c := range []struct{ imports, body, want string }{
		{"", "go step(n)", "goroutine"},
		{"", "m := map[int]int{}; m[n]++", "map"},
		{"", "c := make(chan int, 1); c <- n", "channel"},
		{`"fmt"`, "fmt.Println(n)", "print or format"},
		{"", "println(n)", "print or format"},
		{"", "defer func() { recover() }()", "recover"},
		{"", "for range n { defer step(0) }", "defer"},
		{"", "text += text", "join strings"},
		{"", "value.(interface{ M() }).M()", "has methods"},
		{`"math"`, "kept[0] = int(math.Exp(float64(n)))", "psys/fmath"},
		{`"math/rand"`, "kept[0] = rand.Intn(n)", "psys.Rand"},
		{`"time"`, "time.Sleep(1)", "count frames"},
		{"", "kept = make([]int, n)", "every frame"},
		{"", "for i := range n { value = &[9]int{i} }", "every frame"},
	} {
		_, err := Link(t.Context(), read(t, prepare(t, show(c.imports, c.body))), forLinux(Options{}))
		if err == nil {
			t.Errorf("%s was linked", c.body)
			continue
		}
		head, chain, _ := strings.Cut(err.Error(), "\n")
		if !strings.Contains(head, "main.go:6: ") || !strings.Contains(err.Error(), c.want) ||
			!strings.Contains(chain, "main.frame (") || !strings.Contains(chain, "main.step (") || !strings.Contains(chain, "instead: ") {
			t.Errorf("%s: want line 6, the calls, and %q:\n%v", c.body, c.want, err)
		}
	}
}

func TestAllocationThatEndsIsAccepted(t *testing.T) {
	body := "if kept == nil { kept = make([]int, n) }; kept = append(kept[:0], n); for range n { if value == nil { value = &[9]int{} } }"
	if _, err := Link(t.Context(), read(t, prepare(t, show("", body))), forLinux(without("search"))); err != nil {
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
	for _, body := range []string{`panic("no")`, "for { kept = make([]int, 1<<20) }"} {
		image, err := Link(t.Context(), read(t, prepare(t, gobuild.Main("package main\nvar kept []int\nfunc main() {"+body+"}"))), forLinux(Options{}))
		if err != nil {
			t.Fatal(err)
		}
		err = command(t, image.Bytes).Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
			t.Errorf("%s: %v", body, err)
		}
	}
}
