//go:build linux

package packtest

import (
	"bytes"
	"cmp"
	"debug/elf"
	"debug/gosym"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack"
	"github.com/mote4k/mote/tools/pack/internal/lab"
)

// A File is an executable that a test has made.
type File struct {
	Path string
	Size int

	args      []string  // of mote pack
	functions lab.Table // nil for an ordinary build
}

const forWindows = "--os=windows"

// Pack runs "mote pack" with these arguments and no budget.
func Pack(t *testing.T, args ...string) *File {
	t.Helper()
	path := filepath.Join(sharedDir(t), "packed")
	if slices.Contains(args, forWindows) {
		path += ".exe"
	}
	more := []string{"-o", path, "--budget=0"}
	if !slices.Contains(args, "--plain") {
		more = append(more, "--report")
	}
	result := clitest.Run(pack.Command, append(more, args...)...)
	if result.Status != 0 || strings.Contains(result.Stderr, "not pruned") {
		t.Fatalf("mote pack %s: %s", strings.Join(args, " "), result.Stderr)
	}
	f := measure(t, path)
	f.args = args
	f.functions, _ = lab.ReadFunctions([]byte(result.Stdout))
	return f
}

// Build makes the ordinary stripped build of a main package of one file.
func Build(t *testing.T, text string) *File { return build(t, gobuild.Main(text)) }

// Tool makes the stripped mote command.
func Tool(t *testing.T) *File { return build(t, gobuild.Folder(clitest.Root)) }

func build(t *testing.T, source gobuild.Source) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program")
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), source)
	if err == nil {
		err = p.Build(t.Context(), path)
	}
	check(t, err)
	return measure(t, path)
}

func measure(t *testing.T, path string) *File {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	return &File{Path: path, Size: int(info.Size())}
}

// Code returns the bytes, before compression, of a packed file's functions
// whose names begin with prefix.
func (f *File) Code(prefix string) (size int) {
	for _, row := range f.functions {
		if strings.HasPrefix(row.Name, prefix) {
			size += row.Raw
		}
	}
	return size
}

// Largest lists the symbols that take most of the file.
func (f *File) Largest() (text string) {
	const most = 12
	table := f.functions
	if table == nil {
		table = ordinaryFunctions(f.Path)
	}
	for _, row := range table[:min(most, len(table))] {
		text += fmt.Sprintf("%10v  %s\n", row.Packed, row.Name)
	}
	return text
}

// ordinaryFunctions reads the table that even a stripped Go program keeps for its tracebacks.
func ordinaryFunctions(path string) (table lab.Table) {
	file, err := elf.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := file.Section(".gopclntab").Data()
	symbols, err := gosym.NewTable(nil, gosym.NewLineTable(data, file.Section(".text").Addr))
	if err != nil {
		return nil
	}
	for _, f := range symbols.Funcs {
		table = append(table, lab.Row{Name: f.Name, Cost: lab.Cost{Packed: lab.Tenths(10 * (f.End - f.Entry))}})
	}
	slices.SortFunc(table, func(a, b lab.Row) int { return cmp.Compare(b.Packed, a.Packed) })
	return table
}

// IsELF reports whether a plain exec can start the file.
func (f *File) IsELF() bool {
	data, _ := os.ReadFile(f.Path)
	return bytes.HasPrefix(data, []byte(elf.ELFMAG))
}

// sharedDir returns a temporary folder that any user may write in.
func sharedDir(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.Chmod(filepath.Dir(dir), 0o755))
	check(t, os.Chmod(dir, 0o777))
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
