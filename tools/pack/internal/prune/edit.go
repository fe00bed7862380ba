package prune

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
)

// An edit replaces a stretch of a file.
type edit struct {
	from, to token.Pos
	text     string
}

type edits []edit

func (e *edits) between(from, to token.Pos, text string) { *e = append(*e, edit{from, to, text}) }
func (e *edits) replace(n ast.Node, text string)         { e.between(n.Pos(), n.End(), text) }

// dropItem takes an item out of a list that closes at end, with the separator after it.
func dropItem[N ast.Node](e *edits, list []N, i int, end token.Pos) {
	if i+1 < len(list) {
		end = list[i+1].Pos()
	}
	e.between(list[i].Pos(), end, "")
}

// covers reports whether pos is in text that is replaced.
func (e edits) covers(pos token.Pos) bool {
	return slices.ContainsFunc(e, func(x edit) bool { return x.from <= pos && pos < x.to })
}

// apply returns the edited text. An edit within another has no effect. All that
// is left keeps its line number, for the sake of messages and of the report.
func (e edits) apply(file *token.File, text []byte) []byte {
	slices.SortStableFunc(e, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.to, a.to)) })
	var out []byte
	done := 0
	for _, x := range e {
		from, to := file.Offset(x.from), file.Offset(x.to)
		if from < done {
			continue
		}
		out = append(append(out, text[done:from]...), x.text...)
		if old := text[from:to]; bytes.Contains(old, []byte("\n")) || bytes.Contains(old, []byte("/*line ")) {
			out = fmt.Appendf(out, " /*line :%d:1*/", file.Position(x.to).Line)
		}
		done = to
	}
	return append(out, text[done:]...)
}
