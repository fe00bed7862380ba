package link

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/target"
	"github.com/mote4k/mote/tools/pack/internal/target/linux"
)

// reporting gives a test program the functions report and whole.
var reporting = gobuild.Generated{
	"report.go": []byte(`package main
import "math"
func report[T int8 | uint8 | int16 | uint16 | int32 | uint32 | int | uint64 | float32 | float64](x T) {
	switch {
	case x != x:
		emit(1)
	case T(1)/2 != 0:
		emit(math.Float64bits(float64(x)))
	default:
		emit(uint64(x))
	}
}
func whole(x float64) int {
	if x > -1e9 && x < 1e9 {
		return int(x)
	}
	return 0
}
var line = [17]byte{16: '\n'}
func emit(n uint64) {
	for i := range 16 {
		line[i] = "0123456789abcdef"[n>>(60-4*i)&15]
	}
	write(1, &line, len(line))
}`),
	"write_packed.go": []byte(`//go:build motepack
package main
import _ "unsafe"
//go:linkname write C3.write
func write(file int, text *[17]byte, n int)`),
	"write.go": []byte(`//go:build !motepack
package main
import "syscall"
func write(file int, text *[17]byte, n int) { syscall.Write(file, text[:n]) }`),
}

func prepare(t *testing.T, main gobuild.Source) *gobuild.Program {
	t.Helper()
	p, err := gobuild.Prepare(t.Context(), os.DirFS("../../../.."), main)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func withReporting(t *testing.T, main string) *gobuild.Program {
	files := gobuild.Main(main)
	for name, text := range reporting {
		files[name] = text
	}
	return prepare(t, files)
}

func read(t *testing.T, p *gobuild.Program, tags ...string) *source.Program {
	t.Helper()
	src, err := load.Source(t.Context(), p, linux.Target, tags...)
	if err != nil {
		t.Fatal(err)
	}
	return src
}

// forLinux completes some options.
func forLinux(o Options) Options {
	forms, _ := linux.Target.Forms(target.Wishes{})
	o.Target, o.Form = linux.Target, forms[0]
	return o
}

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("a packed program runs only on linux/amd64")
	}
}

// command returns the command that runs a linked file.
func command(t *testing.T, elf []byte) *exec.Cmd {
	t.Helper()
	file := filepath.Join(t.TempDir(), "packed")
	if err := os.WriteFile(file, elf, 0o755); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, file)
}

func ordinaryOutput(t *testing.T, p *gobuild.Program) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "ordinary")
	if err := p.Build(t.Context(), file); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command(file).Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("the ordinary build printed %d bytes: %v", len(out), err)
	}
	return string(out)
}
