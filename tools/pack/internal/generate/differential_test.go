package generate

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack"
	"github.com/mote4k/mote/tools/pack/internal/link"
)

// A system is somewhere that packed programs run.
type system struct {
	name    string
	output  string // the packed file's name
	emit    string // the rest of a file whose emit writes 8 bytes to standard output, low byte first
	command func(ctx context.Context, file string) *exec.Cmd
	prepare func(*testing.T) // may skip the test
}

var systems = []system{{
	name:   "linux",
	output: "packed",
	emit: `import _ "unsafe"
//go:linkname write C.write
func write(file int, data *uint64, bytes int)
var emitted uint64
func emit(n uint64) { emitted = n; write(1, &emitted, 8) }`,
	command: func(ctx context.Context, file string) *exec.Cmd { return exec.CommandContext(ctx, file) },
	prepare: func(*testing.T) {},
}, {
	name:   "windows",
	output: "packed.exe",
	emit: `import _ "unsafe"
//go:linkname standard C.kernel32.GetStdHandle
func standard(which int32) uintptr
//go:linkname write C.kernel32.WriteFile
func write(file uintptr, data *uint64, bytes uint32, written *uint32, overlapped uintptr)
var emitted uint64
var written uint32
func emit(n uint64) { emitted = n; write(standard(-11), &emitted, 8, &written, 0) }`,
	command: func(ctx context.Context, file string) *exec.Cmd { return exec.CommandContext(ctx, "wine", file) },
	prepare: clitest.Wine,
}}

const ordinaryEmit = `import ("encoding/binary"; "os")
func emit(n uint64) { os.Stdout.Write(binary.LittleEndian.AppendUint64(nil, n)) }`

// Starting the compiler costs more than a seed does, so seeds go together.
const seedsToABuild, seedsToAPack = 40, 8

// Each program must emit the same after "mote pack" as after "go build".
// MOTE_SEEDS=100-200 tries other programs, and -artifacts keeps those that fail.
func TestGeneratedPrograms(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("packed files run on linux/amd64")
	}
	for seeds := range slices.Chunk(chosenSeeds(t), seedsToABuild) {
		t.Run(span(seeds), func(t *testing.T) {
			want := BySeed(ordinary(t, seeds), seeds...)
			for _, s := range systems {
				t.Run(s.name, func(t *testing.T) {
					s.prepare(t)
					for seeds := range slices.Chunk(seeds, seedsToAPack) {
						t.Run(span(seeds), func(t *testing.T) { s.check(t, seeds, want) })
					}
				})
			}
		})
	}
}

func span(seeds []uint32) string { return fmt.Sprintf("%d-%d", seeds[0], seeds[len(seeds)-1]) }

func chosenSeeds(t *testing.T) (seeds []uint32) {
	usual := "0-15"
	if os.Getenv("MOTE_LONG") != "" {
		usual = "0-79"
	}
	var first, last uint32
	if _, err := fmt.Sscanf(cmp.Or(os.Getenv("MOTE_SEEDS"), usual), "%d-%d", &first, &last); err != nil || last < first {
		t.Fatal("MOTE_SEEDS must be a range, such as 100-200")
	}
	for i := range last - first + 1 {
		seeds = append(seeds, first+i)
	}
	return seeds
}

func withEmit(seeds []uint32, emit string) gobuild.Generated {
	files := Program(seeds...)
	files["emit.go"] = []byte("package main\n" + emit)
	return files
}

func ordinary(t *testing.T, seeds []uint32) []uint64 {
	file := filepath.Join(t.TempDir(), "ordinary.exe")
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), withEmit(seeds, ordinaryEmit))
	if err == nil {
		err = p.Build(t.Context(), file)
	}
	if err != nil {
		t.Fatal(err)
	}
	emitted, err := numbers(exec.CommandContext(t.Context(), file))
	if err != nil {
		t.Fatalf("the ordinary build, after %d seeds from %d: %v", len(BySeed(emitted, seeds...)), seeds[0], err)
	}
	return emitted
}

func numbers(cmd *exec.Cmd) (emitted []uint64, err error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	for ; len(out) >= 8; out = out[8:] {
		emitted = append(emitted, binary.LittleEndian.Uint64(out))
	}
	return emitted, err
}

// flagsFor has some packs leave out a pass, which may be hiding another's fault, and some search.
func flagsFor(seed uint32) []string {
	passes, n := link.Passes(), int(seed)/seedsToAPack
	switch {
	case n%25 == 24:
		return []string{"--effort=1"}
	case n%2 == 1:
		return []string{"--effort=0", "--without=search," + passes[n/2%len(passes)].Name}
	}
	return []string{"--effort=0"}
}

func (s system) check(t *testing.T, seeds []uint32, want map[uint32][]uint64) {
	dir, flags := t.ArtifactDir(), flagsFor(seeds[0])
	for name, text := range withEmit(seeds, s.emit) {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	// A module of its own, since the artifacts may be inside mote's.
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module program\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, s.output)
	result := clitest.Run(pack.Command, append(flags, dir, "-o", file, "--budget=0")...)
	if result.Status != 0 || strings.Contains(result.Stderr, "not pruned") {
		t.Fatalf("mote pack %s: %s", flags, result.Stderr)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	emitted, err := numbers(s.command(ctx, file))
	got := BySeed(emitted, seeds...)
	for _, seed := range seeds {
		if !slices.Equal(got[seed], want[seed]) {
			t.Fatalf("with %s, seed %d: %s, and the program ended with %v", flags, seed, firstDifference(got[seed], want[seed]), err)
		}
	}
	if err != nil {
		t.Errorf("with %s: %v", flags, err)
	}
}

func firstDifference(got, want []uint64) string {
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("number %d is %#x, not %#x", i, got[i], want[i])
		}
	}
	return fmt.Sprintf("%d numbers came, not %d", len(got), len(want))
}
