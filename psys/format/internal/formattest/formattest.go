// Package formattest holds what the tests of all formats share.
package formattest

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// Corpus returns the path of a folder or file among the public test files,
// which lie beside the project. It skips the test where they are absent.
func Corpus(t testing.TB, parts ...string) string {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(self), "../../../../../shared/corpus")
	if _, err := os.Stat(root); err != nil {
		t.Skip("the public test files are not in ../shared/corpus")
	}
	return filepath.Join(append([]string{root}, parts...)...)
}

// Files returns the paths of the effect files in a folder of the corpus.
func Files(t testing.TB, folder string) []string {
	t.Helper()
	paths, _ := filepath.Glob(Corpus(t, folder, "*"))
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".tsv" })
	if len(paths) == 0 {
		t.Fatalf("the corpus has no files in %s", folder)
	}
	return paths
}

// Text returns the content of a file.
func Text(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A Row is a line of a table, by the names of its columns.
type Row map[string]string

// Number returns a cell that holds one, or NaN.
func (r Row) Number(column string) float64 {
	v, err := strconv.ParseFloat(r[column], 64)
	if err != nil {
		return math.NaN()
	}
	return v
}

// Expected returns the rows of the reference table in a folder of the corpus.
func Expected(t testing.TB, folder string) (rows []Row) {
	t.Helper()
	r := csv.NewReader(strings.NewReader(Text(t, Corpus(t, folder, "expected.tsv"))))
	r.Comma, r.Comment, r.LazyQuotes = '\t', '#', true
	lines, err := r.ReadAll()
	if err != nil || len(lines) < 2 {
		t.Fatalf("%d lines: %v", len(lines), err)
	}
	for _, line := range lines[1:] {
		row := Row{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// Read returns the effects in text, which must be valid, and the notes on it.
func Read(t testing.TB, f codec.Format, text string) ([]*fx.Effect, []codec.Note) {
	t.Helper()
	in := codec.NewInput("test", []byte(text))
	effects, err := f.Read(in)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range effects {
		if err := e.Validate(); err != nil {
			t.Fatal(err)
		}
	}
	return effects, in.Notes
}

// First returns the first effect in text.
func First(t testing.TB, f codec.Format, text string) *fx.Effect {
	t.Helper()
	effects, _ := Read(t, f, text)
	return effects[0]
}

// Refuses checks that text gives an error that contains want.
func Refuses(t testing.TB, f codec.Format, text, want string) {
	t.Helper()
	if _, err := f.Read(codec.NewInput("test", []byte(text))); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// Notes checks that text loads, with a note that contains want.
func Notes(t testing.TB, f codec.Format, text, want string) {
	t.Helper()
	if _, notes := Read(t, f, text); !strings.Contains(fmt.Sprint(notes), want) {
		t.Errorf("got the notes %v, want one with %q", notes, want)
	}
}

// Near checks that got is within tolerance of want.
func Near[F float32 | float64](t testing.TB, what string, got F, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}
