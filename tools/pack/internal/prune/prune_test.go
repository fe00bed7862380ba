package prune

import (
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

func prepare(t *testing.T, folder string) *source.Program {
	t.Helper()
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), gobuild.Folder(folder))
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

// Each program in testdata prints the same, pruned or not. What a comment calls
// gone must not be in the pruned source, and what it says stays must be.
func TestPruningKeepsTheOutputAndDropsTheRest(t *testing.T) {
	folders, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			whole := prepare(t, filepath.Join("testdata", folder.Name()))
			checkPruning(t, whole)
			facts, _ := flow.Analyze(t.Context(), whole)
			if _, err := whole.Edited(sweep(whole, facts, nil)); (err != nil) != (folder.Name() == "spared") {
				t.Errorf("with nothing spared, the type checker says %v", err)
			}
		})
	}
}

func checkPruning(t *testing.T, whole *source.Program) {
	pruned, err := Program(t.Context(), whole)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := printed(t, pruned.Build), printed(t, whole.Build); got != want || want == "" {
		t.Errorf("the pruned program printed\n%s\nand the whole one\n%s", got, want)
	}
	file := filepath.Join(whole.Main().Dir, "main.go")
	code := lines(pruned.Text[file])
	for i, line := range strings.Split(string(whole.Text[file]), "\n") {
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

func TestAFaultIsAnErrorAndNoPanic(t *testing.T) {
	src := prepare(t, "testdata/spared")
	clear(src.Info.Defs)
	if _, err := Program(t.Context(), src); err == nil || !strings.Contains(err.Error(), "a fault in mote") {
		t.Errorf("got %v", err)
	}
}
