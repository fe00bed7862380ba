package lab

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	rowLayout = "%7v %8v  %s\n"
	mostLines = 40 // listed one by one
)

// WriteText writes the costs by package, by function and by line. Each table
// sums to the size of the file.
func (l *Ledger) WriteText(w io.Writer) error {
	_, err := io.WriteString(w, l.text())
	return err
}

func (l *Ledger) text() string {
	lines := l.Lines()
	if len(lines) > mostLines+1 {
		rest := lines[mostLines:]
		lines = append(lines[:mostLines], Row{fmt.Sprintf("(%d others)", len(rest)), rest.Total()})
	}
	var hints string
	for _, hint := range l.Hints {
		hints += "hint: " + hint + "\n"
	}
	return l.Name + ": " + l.summary() + "\n" + hints + l.Packages().text("package") + l.Functions().text("function") + lines.text("line")
}

func (l *Ledger) summary() string {
	total := l.Packages().Total()
	return fmt.Sprintf("%d bytes, from a program of %d, %s", total.Packed/10, total.Raw, l.Method)
}

func (t Table) text(heading string) string {
	text := "\n" + fmt.Sprintf(rowLayout, "raw", "packed", heading)
	for _, row := range append(slices.Clip(t), Row{"total", t.Total()}) {
		text += fmt.Sprintf(rowLayout, row.Raw, row.Packed, row.Name)
	}
	return text
}

var (
	functionTable = regexp.MustCompile(`(?s)raw +packed  function\r?\n(.*?\n) *\d+ +\d+\.\d  total\r?\n`)
	tableRow      = regexp.MustCompile(`(?m)^ *(\d{1,9}) +(\d{1,9})\.(\d)  (.*?)\r?$`)
)

// ReadFunctions finds the table of functions in a report, text or HTML.
func ReadFunctions(report []byte) (table Table, ok bool) {
	text := string(report)
	if strings.HasPrefix(text, "<!doctype html>") {
		text = html.UnescapeString(text)
	}
	found := functionTable.FindStringSubmatch(text)
	if found == nil {
		return nil, false
	}
	for _, row := range tableRow.FindAllStringSubmatch(found[1], -1) {
		raw, _ := strconv.Atoi(row[1])
		tenths, _ := strconv.Atoi(row[2] + row[3])
		table = append(table, Row{row[4], Cost{raw, Tenths(tenths)}})
	}
	return table, table != nil
}

// Compare writes what each row has gained or lost, the largest change first.
// A change anywhere moves the odds for all that follows, so rows that moved
// by less than a byte are summed in one.
func Compare(w io.Writer, before, after Table) error {
	type change struct {
		name     string
		was, now Cost
	}
	var changes []change
	for _, row := range after {
		changes = append(changes, change{name: row.Name, now: row.Cost})
	}
	for _, row := range before {
		if i := slices.IndexFunc(changes, func(c change) bool { return c.name == row.Name }); i >= 0 {
			changes[i].was = row.Cost
		} else {
			changes = append(changes, change{name: row.Name, was: row.Cost})
		}
	}
	size := func(c change) Tenths { return max(c.now.Packed-c.was.Packed, c.was.Packed-c.now.Packed) }
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(size(b), size(a)) })

	const layout = "%7v %8v %8v %8v  %s\n"
	text := fmt.Sprintf(layout, "raw", "packed", "old", "new", "function")
	list := func(c change) {
		text += fmt.Sprintf(layout, fmt.Sprintf("%+d", c.now.Raw-c.was.Raw),
			fmt.Sprintf("%+.1f", float64(c.now.Packed-c.was.Packed)/10), c.was.Packed, c.now.Packed, c.name)
	}
	rest := change{name: "(the rest)"}
	for _, c := range changes {
		if size(c) >= 10 {
			list(c)
		} else {
			rest.was, rest.now = rest.was.plus(c.was), rest.now.plus(c.now)
		}
	}
	list(rest)
	list(change{"total", before.Total(), after.Total()})
	_, err := io.WriteString(w, text)
	return err
}
