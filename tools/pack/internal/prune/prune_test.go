package prune

import (
	"errors"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
	"github.com/mote4k/mote/tools/pack/internal/source"
)

func prepare(t *testing.T, text string) *source.Program {
	t.Helper()
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), gobuild.Main(text))
	if err != nil {
		t.Fatal(err)
	}
	src, err := source.Load(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return src
}

// printed returns what a program writes with println.
func printed(t *testing.T, p *gobuild.Program) string {
	t.Helper()
	_, out, err := p.Go(t.Context(), "run", p.Package)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// lines returns the code of a file by the line numbers that the compiler will give it.
func lines(text []byte) map[int]string {
	fset := token.NewFileSet()
	var s scanner.Scanner
	s.Init(fset.AddFile("main.go", -1, len(text)), text, nil, 0)
	code := map[int]string{}
	for {
		pos, tok, literal := s.Scan()
		if tok == token.EOF {
			return code
		}
		if literal == "" {
			literal = tok.String()
		}
		code[fset.Position(pos).Line] += literal
	}
}

func TestPruningKeepsTheOutputAndDropsTheRest(t *testing.T) {
	text, err := os.ReadFile("testdata/tricky/main.go")
	if err != nil {
		t.Fatal(err)
	}
	whole := prepare(t, string(text))
	pruned, err := Program(t.Context(), whole)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := printed(t, pruned.Build), printed(t, whole.Build); got != want || want == "" {
		t.Errorf("the pruned program printed\n%s\nand the whole one\n%s", got, want)
	}
	code := lines(pruned.Text[filepath.Join(whole.Main().Dir, "main.go")])
	for i, line := range strings.Split(string(text), "\n") {
		for verdict, want := range map[string]bool{"// gone:": false, "// stays:": true} {
			_, words, _ := strings.Cut(line, verdict)
			for word := range strings.FieldsSeq(words) {
				if strings.Contains(code[i+1], word) != want {
					t.Errorf("line %d became %s, against %s %s", i+1, code[i+1], verdict, word)
				}
			}
		}
	}
}

func TestWhatCannotBeFollowedIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		"go main()":                         "this statement",
		"m := map[int]int{}; m[1]++":        "a map",
		"var x any = 1; print(x.(int))":     "a type assertion",
		"print([1]int([]int{1})[0])":        "a slice that becomes an array",
		"for range func(func() bool) {} {}": "an iterator",
	} {
		_, err := Program(t.Context(), prepare(t, "package main\n\nfunc main() { "+body+" }"))
		if limit, ok := errors.AsType[*flow.LimitError](err); !ok || limit.Position.Line != 3 || !strings.Contains(limit.What, want) {
			t.Errorf("%s: got %v, want line 3 and %q", body, err, want)
		}
	}
}
