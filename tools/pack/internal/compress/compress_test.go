//go:build linux && amd64

package compress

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

func pack(t *testing.T, program []byte, o Options, want Method) Packed {
	t.Helper()
	p, err := Smallest(t.Context(), program, o)
	if err != nil || p.Method != want {
		t.Fatalf("packed by %q, want %q; error %v", p.Method, want, err)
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
	p := pack(t, printenv(t), Options{}, Mixing)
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
	p := pack(t, printenv(t), Options{Dropper: true}, Dropper)
	if out, err := run(t, p.File, []string{"/bin/sh"}); err != nil || !bytes.Contains(out, []byte("GREETING=hello\n")) || bytes.Contains(out, []byte("lzcat")) {
		t.Errorf("printed %q, error %v", out, err)
	}
}

func TestTheSmallestMethodWinsEveryTime(t *testing.T) {
	program := bytes.Repeat([]byte("particle"), 30)
	pack(t, program, Options{}, None)
	pack(t, program, Options{Dropper: true}, Dropper)

	program, last := bytes.Repeat(program, 3), 0.0
	first := pack(t, program, Options{Progress: func(done, total int) {
		share := float64(done) / float64(total)
		if share < last {
			t.Errorf("progress fell from %g to %g", last, share)
		}
		last = share
	}}, Mixing)
	if last != 1 {
		t.Errorf("progress ended at %g", last)
	}
	if !bytes.Equal(first.File, pack(t, program, Options{}, Mixing).File) {
		t.Error("two runs differ")
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, o := range []Options{{}, {Dropper: true}} {
		if _, err := Smallest(ctx, make([]byte, 1000), o); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}
