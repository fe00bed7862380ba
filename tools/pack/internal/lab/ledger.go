// Package lab says where the bytes of a packed file went.
package lab

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/link"
)

// Tenths is a packed size in tenths of a byte. Being whole, they sum exactly.
type Tenths int

func (t Tenths) String() string { return fmt.Sprintf("%.1f", float64(t)/10) }

// A Cost is what a part of a program takes, before and after compression.
type Cost struct {
	Raw    int
	Packed Tenths
}

func (c Cost) plus(d Cost) Cost { return Cost{c.Raw + d.Raw, c.Packed + d.Packed} }

// A Ledger accounts for every byte of a packed file.
type Ledger struct {
	Name   string
	Method compress.Method
	Hints  []string                          // ways to make the file smaller
	Source func(path string) ([]byte, error) // reads a Go file, for WriteHTML

	entries []entry
}

// An entry is the cost of one line of a function, or of something that has no line.
type entry struct {
	place
	Cost
}

type place struct {
	pkg, symbol, file string
	line              int
}

// New returns the ledger of a packed program whose bytes spans describe.
func New(name string, packed compress.Packed, spans []link.Span) *Ledger {
	l := &Ledger{Name: name, Method: packed.Method}
	index := map[place]int{}
	var bits []float64
	add := func(at place, raw int, cost float64) {
		i, seen := index[at]
		if !seen {
			i, index[at] = len(bits), len(bits)
			l.entries, bits = append(l.entries, entry{place: at}), append(bits, 0)
		}
		l.entries[i].Raw += raw
		bits[i] += cost
	}
	for _, part := range packed.Overhead {
		add(place{pkg: "(unpacker)", symbol: "(unpacker's " + part.Name + ")"}, 0, float64(8*part.Size))
	}
	for _, span := range spans {
		for _, cost := range packed.Bits[span.Off:][:span.Size] {
			add(placeOf(span), 1, cost)
		}
	}
	// Rounding the running sum, not each part, keeps the total exact.
	sum, before := 0.0, Tenths(0)
	for i := range l.entries {
		sum += bits[i]
		upTo := Tenths(math.Round(sum * 10 / 8))
		l.entries[i].Packed, before = upTo-before, upTo
	}
	return l
}

func placeOf(span link.Span) place {
	pkg := strings.TrimPrefix(span.Package, gobuild.Module+"/")
	if pkg == "" {
		return place{pkg: "(" + span.Kind + ")", symbol: "(" + span.Kind + ")"}
	}
	symbol := span.Symbol
	if name, ok := strings.CutPrefix(symbol, span.Package+"."); ok {
		symbol = path.Base(pkg) + "." + name
	}
	return place{pkg, symbol, span.File, span.Line}
}

// A Row is a named cost.
type Row struct {
	Name string
	Cost
}

// A Table divides a file's bytes among rows, dearest first.
type Table []Row

// Total returns the size of the program and of its file.
func (t Table) Total() (total Cost) {
	for _, row := range t {
		total = total.plus(row.Cost)
	}
	return total
}

func (l *Ledger) by(name func(place) string) (table Table) {
	costs := map[string]Cost{}
	for _, e := range l.entries {
		key := name(e.place)
		costs[key] = costs[key].plus(e.Cost)
	}
	for name, cost := range costs {
		table = append(table, Row{name, cost})
	}
	slices.SortFunc(table, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Packed, a.Packed), cmp.Compare(a.Name, b.Name)) })
	return table
}

// Packages returns the cost of each package.
func (l *Ledger) Packages() Table { return l.by(func(p place) string { return p.pkg }) }

// Functions returns the cost of each function and variable.
func (l *Ledger) Functions() Table { return l.by(func(p place) string { return p.symbol }) }

// Lines returns the cost of each line of source, and of each thing that has none.
func (l *Ledger) Lines() Table {
	return l.by(func(p place) string {
		if p.line == 0 {
			return p.symbol
		}
		return fmt.Sprintf("%s:%d", shortFile(p.file), p.line)
	})
}

// shortFile names a file by its folder, which is nearly always its package's name.
func shortFile(file string) string {
	folder := filepath.Base(filepath.Dir(file))
	return folder + "/" + filepath.Base(file)
}
