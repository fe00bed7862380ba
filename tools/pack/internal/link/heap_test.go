package link

import (
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

func TestOnlyWhatAllocatesAgainAndAgainGetsACollector(t *testing.T) {
	const collects, warns = 1, 2
	for _, c := range []struct {
		setUp, frame string
		want         int
	}{
		{"kept = make([]int, n)", "kept[0]++", 0},
		{"for i := range all { all[i] = &node{} }", "", 0},
		{"for range n { p := &node{}\n nodes = append(nodes, p) }", "", 0},
		{"", "if kept == nil { kept = make([]int, n) }", 0},
		{"", "kept = kept[:0]\n for i := range n { kept = append(kept, i) }", 0},
		{"", "for _, x := range slices.Backward(kept) { n += x }", 0},
		{"", "n += newNode().value", 0},
		{"", "film.Develop(c)", 0},
		{"", "if len(kept) < 99 { kept = append(kept, n) }", 0},

		{"for range n { kept = make([]int, n) }", "", collects},
		{"for range n { row := make([]int, n)\n kept = append(kept, row[1]) }", "", collects},
		{"for range n { for i := range all { all[i] = &node{} } }", "", collects},
		{"", "var list []int\n for i := range n { list = append(list, i) }\n n += list[1]", collects},
		{"", "if n++; n%60 == 0 { all[0] = newNode() }", collects},
		{"", "if kept == nil { kept = make([]int, n) }\n kept = nil", collects},
		{"", "kept = append(kept[1:], n)", collects},
		{"", "draw.NewCanvas(n, n).Fade(0)", collects},
		{"", "fresh := finish.Film{}\n fresh.Develop(c)", collects},
		{"", "nodes = append(nodes, newNode())\n nodes = slices.DeleteFunc(nodes, func(p *node) bool { return p.value > n })", collects},

		{"", "var fresh bag\n fresh.add()", collects},
		{"", "rows[n] = append(rows[n], n)\n rows[0] = rows[0][:0]", collects},
		{"", "rows[n] = append(rows[n], n)\n clear(rows[:])", collects},
		{"", "if len(rows[n]) < 99 { rows[n] = append(rows[n], n) }", collects},

		{"", "kept = append(kept, n)", warns},
		{"", "rows[n] = append(rows[n], n)", collects | warns},
		{"", "b := &bags[n]; b.items = append(b.items, n)", collects | warns},
		{"", "bags[n].add()", collects | warns},
		{"screen.Run(\"\", scene())", "", collects | warns},
		{"", `text += "!"`, collects | warns},
		{"", "head = &node{next: head}", collects | warns},
		{"", "p := newNode()\n p.next = head\n head = p", collects | warns},
	} {
		t.Run(c.setUp+c.frame, func(t *testing.T) {
			t.Parallel()
			src := read(t, prepare(t, gobuild.Main(`package main
import ("slices"; "github.com/mote4k/mote/draw"; "github.com/mote4k/mote/draw/finish"; "github.com/mote4k/mote/draw/screen")
type node struct { next *node; value int }
func newNode() *node { return &node{value: n} }
func frame(c *draw.Canvas) {
	`+c.frame+`
}
func main() {
	`+c.setUp+`
	screen.Run("", frame)
}
type bag struct { items []int }
func (b *bag) add() { b.items = append(b.items, n) }
func scene() func(*draw.Canvas) {
	trail := []int{1}
	return func(c *draw.Canvas) { trail = append(trail, n); c.W = trail[n] }
}
var (rows [10][]int; bags [10]bag; n = 9; kept []int; text string; head *node; nodes []*node; all [9]*node; film finish.Film; _ = slices.Index[[]int])`)))
			var image Image
			if _, err := newBuilder(forLinux(Options{})).starts(t.Context(), src, &image); err != nil {
				t.Fatal(err)
			}
			if (image.Collects != "") != (c.want&collects != 0) {
				t.Errorf("collects for %q", image.Collects)
			}
			line := "main.go:6: "
			switch {
			case strings.Contains(c.frame, "add()"):
				line = ": b.items grows"
			case strings.Contains(c.setUp, "scene()"):
				line = ": trail grows"
			}
			if warning := strings.Join(image.Warnings, ""); strings.Contains(warning, line) != (c.want&warns != 0) {
				t.Errorf("warns %q", warning)
			}
		})
	}
}
