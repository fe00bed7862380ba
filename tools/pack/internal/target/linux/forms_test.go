//go:build linux && amd64

package linux

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// A small dynamic executable that shows its arguments and environment.
func printenv(t *testing.T) []byte {
	t.Helper()
	program, err := os.ReadFile("/usr/bin/printenv")
	if err != nil || len(program) > 64<<10 {
		t.Skip("no small /usr/bin/printenv to pack")
	}
	return program
}

func pack(t *testing.T, program []byte, form target.Form, want compress.Method) compress.Packed {
	t.Helper()
	last := 0.0
	p, err := form.Pack(t.Context(), program, 0, func(share float64) {
		if share < last {
			t.Errorf("progress fell from %g to %g", last, share)
		}
		last = share
	})
	if err != nil || p.Method != want || last != 1 {
		t.Fatalf("packed by %q, want %q; progress %g, error %v", p.Method, want, last, err)
	}
	var sum float64
	for _, part := range p.Overhead {
		sum += float64(part.Size)
	}
	for _, bits := range p.Bits {
		sum += bits / 8
	}
	if math.Abs(sum-float64(len(p.File))) > 1e-6 || len(p.Bits) != len(program) {
		t.Errorf("the parts sum to %f bytes of %d", sum, len(p.File))
	}
	return p
}

// run starts a file as a user who is not root, through a shell if one is named.
func run(t *testing.T, file []byte, shell []string, args ...string) ([]byte, error) {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "packed")
	if err := errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o777), os.WriteFile(path, file, 0o755)); err != nil {
		t.Fatal(err)
	}
	line := append(append(shell, path), args...)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Env = []string{"GREETING=hello", "PATH=/usr/bin:/bin", "TMPDIR=" + dir}
	if os.Getuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd.CombinedOutput()
}

func TestMixedFileStartsByPlainExec(t *testing.T) {
	p := pack(t, printenv(t), executable, compress.Mixing)
	if out, err := run(t, p.File, nil, "GREETING"); err != nil || string(out) != "hello\n" {
		t.Errorf("printed %q, error %v", out, err)
	}
}

func TestDropperStartsByAShell(t *testing.T) {
	for _, tool := range []string{"lzcat", "ld.so"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	p := pack(t, printenv(t), dropper, compress.Dropper)
	if out, err := run(t, p.File, []string{"/bin/sh"}); err != nil || !bytes.Contains(out, []byte("GREETING=hello\n")) || bytes.Contains(out, []byte("lzcat")) {
		t.Errorf("printed %q, error %v", out, err)
	}
}

func TestTheSmallestMethodWinsEveryTime(t *testing.T) {
	program := bytes.Repeat([]byte("particle"), 30)
	pack(t, program, executable, compress.None)
	pack(t, program, dropper, compress.Dropper)

	program = bytes.Repeat(program, 3)
	first := pack(t, program, executable, compress.Mixing)
	if !bytes.Equal(first.File, pack(t, program, executable, compress.Mixing).File) {
		t.Error("two runs differ")
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for i, form := range []target.Form{executable, dropper} {
		if _, err := form.Pack(ctx, make([]byte, 1000), 0, func(float64) {}); !errors.Is(err, context.Canceled) {
			t.Errorf("form %d: got %v", i, err)
		}
	}
}
