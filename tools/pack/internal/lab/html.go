package lab

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
)

//go:embed report.html
var layout string

// A page is what report.html shows.
type page struct {
	Name, Summary, Text string
	Packages, Functions []bar
	Files               []file
}

type bar struct {
	Row
	Share  float64 // in per cent of the longest bar
	Anchor string  // of its first line, if it has one
}

type file struct {
	Name string
	Cost
	Lines []line
}

type line struct {
	Cost
	Number       int // 0 stands for lines that are left out
	Text, Anchor string
	Heat         int // from 0 to hottest
}

// Bits is the line's packed cost.
func (l line) Bits() int { return int(math.Round(float64(l.Packed) * 0.8)) }

// heat grows by one as a line's cost doubles, from 16 bits or less to over 256.
func (l line) heat() int {
	const hottest = 6
	if l.Raw == 0 {
		return 0
	}
	return min(max(int(math.Ceil(math.Log2(float64(l.Bits()+1))))-3, 1), hottest)
}

// WriteHTML writes one page, which needs no other file, with the source shaded
// by what each line costs. Package main comes first.
func (l *Ledger) WriteHTML(w io.Writer) error {
	p := page{Name: l.Name, Summary: l.summary(), Text: l.text()}
	costs := map[string]map[int]Cost{}
	first, own := map[string]place{}, map[string]bool{}
	for _, e := range l.entries {
		if e.line == 0 {
			continue
		}
		if costs[e.file] == nil {
			costs[e.file] = map[int]Cost{}
		}
		costs[e.file][e.line] = costs[e.file][e.line].plus(e.Cost)
		own[shortFile(e.file)] = own[shortFile(e.file)] || strings.HasPrefix(e.symbol, "main.")
		if at, seen := first[e.symbol]; !seen || at.file == e.file && e.line < at.line {
			first[e.symbol] = e.place
		}
	}
	for _, path := range slices.Sorted(maps.Keys(costs)) {
		p.Files = append(p.Files, l.shade(path, costs[path]))
	}
	slices.SortStableFunc(p.Files, func(a, b file) int {
		if own[a.Name] == own[b.Name] {
			return cmp.Compare(b.Packed, a.Packed)
		} else if own[a.Name] {
			return -1
		}
		return 1
	})
	p.Packages, p.Functions = bars(l.Packages(), nil), bars(l.Functions(), first)
	return template.Must(template.New("").Parse(layout)).Execute(w, p)
}

func anchor(path string, line int) string { return fmt.Sprintf("%s:%d", shortFile(path), line) }

func bars(table Table, places map[string]place) (list []bar) {
	for _, row := range table {
		b := bar{Row: row, Share: math.Round(100 * float64(row.Packed) / float64(table[0].Packed))}
		if at, ok := places[row.Name]; ok {
			b.Anchor = anchor(at.file, at.line)
		}
		list = append(list, b)
	}
	return list
}

// shade returns the lines of a file that cost something, with a few around them.
func (l *Ledger) shade(path string, costs map[int]Cost) file {
	const around = 3
	source, _ := l.Source(path) // without it, the costs still stand by their numbers
	texts := strings.Split(string(source), "\n")
	f, shown := file{Name: shortFile(path)}, 0
	for _, costly := range slices.Sorted(maps.Keys(costs)) {
		f.Cost = f.plus(costs[costly])
		if shown > 0 && costly-around > shown+1 {
			f.Lines = append(f.Lines, line{})
		}
		for n := max(shown+1, costly-around); n <= max(costly, min(costly+around, len(texts))); n++ {
			next := line{Cost: costs[n], Number: n, Anchor: anchor(path, n)}
			if n <= len(texts) {
				next.Text = texts[n-1]
			}
			next.Heat = next.heat()
			f.Lines, shown = append(f.Lines, next), n
		}
	}
	return f
}
