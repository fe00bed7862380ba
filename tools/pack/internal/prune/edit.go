package prune

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
)

// An edit replaces a stretch of a file.
type edit struct {
	from, to token.Pos
	text     string
	names    []types.Object // the types and imports in text
}

type edits []edit

func (e *edits) between(from, to token.Pos, text string) {
	*e = append(*e, edit{from: from, to: to, text: text})
}
func (e *edits) replace(n ast.Node, text string) { e.between(n.Pos(), n.End(), text) }

// dropItem takes an item out of a list that closes at end, with the separator after it.
func dropItem[N ast.Node](e *edits, list []N, i int, end token.Pos) {
	if i+1 < len(list) {
		end = list[i+1].Pos()
	}
	e.between(list[i].Pos(), end, "")
}

// outermost returns the edits that are not within another, in order.
func (e edits) outermost() (outer edits) {
	slices.SortStableFunc(e, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.to, a.to)) })
	for _, x := range e {
		if len(outer) == 0 || outer[len(outer)-1].to <= x.from {
			outer = append(outer, x)
		}
	}
	return outer
}

// covers reports whether outermost edits replace all of n.
func (e edits) covers(n ast.Node) bool {
	i := sort.Search(len(e), func(i int) bool { return e[i].to >= n.End() })
	return i < len(e) && e[i].from <= n.Pos()
}

// apply returns the text after outermost edits. All that is left keeps its
// line number, for the sake of messages and of the report.
func (e edits) apply(file *token.File, text []byte) []byte {
	var out []byte
	done := 0
	for _, x := range e {
		from, to := file.Offset(x.from), file.Offset(x.to)
		out = append(append(out, text[done:from]...), x.text...)
		if old := text[from:to]; bytes.Contains(old, []byte("\n")) || bytes.Contains(old, []byte("/*line ")) {
			out = fmt.Appendf(out, " /*line :%d:1*/", file.Position(x.to).Line)
		}
		done = to
	}
	return append(out, text[done:]...)
}
