// Package listing assembles the little x86-64 that is written by hand.
//
// The syntax is Intel's: one label, instruction or directive a line, and
// comments after a semicolon. Package asm gives each instruction its shortest
// encoding. Jumps are always short, so that one which grows is an error and not
// a silent cost. The directives are:
//
//	db, dw, dd, dq  numbers
//	NAME equ N      a name for a number
//	bytes NAME      a block that the caller gives
//	include NAME    lines that the caller gives
//	at N            checks the offset
//	if N … endif    lines that are left out if N is 0
package listing

import (
	"encoding/binary"
	"fmt"
	"maps"
	"strings"
)

// A Program is a listing and the values of the names that it leaves open.
type Program struct {
	Text      string
	Constants map[string]int
	Blocks    map[string][]byte
	Includes  map[string]string
}

// Assemble returns the machine code and the offset of each label.
func (p Program) Assemble() (code []byte, labels map[string]int, err error) {
	// Sizes depend on labels and labels on sizes, so repeat until they settle.
	const maxPasses = 10
	for range maxPasses {
		a := assembler{Program: p, known: labels, labels: map[string]int{}}
		a.lines("", p.Text)
		if maps.Equal(a.labels, labels) {
			return a.code, labels, a.err
		}
		labels = a.labels
	}
	return nil, nil, fmt.Errorf("labels still move after %d passes", maxPasses)
}

// An assembler makes one pass over a listing.
type assembler struct {
	Program
	known  map[string]int // the labels of the last pass
	labels map[string]int
	code   []byte
	part   string // the name of what is being included
	line   int
	absent bool // within an if that does not hold
	err    error
}

// fail notes the first error. The pass goes on, since a later one may mend it.
func (a *assembler) fail(format string, args ...any) {
	if a.err == nil {
		a.err = fmt.Errorf("%sline %d: %s", a.part, a.line, fmt.Sprintf(format, args...))
	}
}

func (a *assembler) lines(part, text string) {
	for i, line := range strings.Split(text, "\n") {
		a.part, a.line = part, i+1
		line, _, _ = strings.Cut(line, ";")
		if label, rest, ok := strings.Cut(line, ":"); ok {
			a.labels[strings.TrimSpace(label)], line = len(a.code), rest
		}
		if name, rest, _ := strings.Cut(strings.TrimSpace(line), " "); name != "" {
			a.statement(name, strings.TrimSpace(rest))
		}
	}
}

var numberSizes = map[string]int{"db": 1, "dw": 2, "dd": 4, "dq": 8}

func (a *assembler) statement(name, rest string) {
	args := strings.FieldsFunc(rest, func(r rune) bool { return r == ',' })
	switch value, equates := strings.CutPrefix(rest, "equ "); {
	case name == "if":
		a.absent = a.operand(rest).Off == 0
	case name == "endif":
		a.absent = false
	case a.absent:
	case equates:
		a.labels[name] = int(a.operand(value).Off)
	case numberSizes[name] > 0:
		for _, arg := range args {
			a.code = binary.LittleEndian.AppendUint64(a.code, uint64(a.operand(arg).Off))[:len(a.code)+numberSizes[name]]
		}
	case name == "bytes":
		a.code = append(a.code, a.Blocks[rest]...)
	case name == "include":
		a.lines(rest+", ", a.Includes[rest])
	case name == "at":
		if want := int(a.operand(rest).Off); len(a.code) != want {
			a.fail("at offset %#x, not %#x", len(a.code), want)
		}
	default:
		a.instruction(name, args)
	}
}
