// Package asm assembles the little x86-64 that the unpacker is written in.
//
// The syntax is Intel's: one label, instruction or directive a line, and
// comments after a semicolon. Each instruction gets its shortest encoding.
// Jumps are always short, so that one which grows is an error and not a
// silent cost. The directives are db, dw, dd and dq for numbers, "bytes NAME"
// for a block given by the caller, "at N", which checks the offset, and "if N"
// to "endif", whose lines are left out if N is 0.
package asm

import (
	"encoding/binary"
	"fmt"
	"maps"
	"strings"
)

// A Program is a listing and the values of the names that it leaves open.
type Program struct {
	Listing   string
	Constants map[string]int
	Blocks    map[string][]byte
}

// Assemble returns the machine code and the offset of each label.
func (p Program) Assemble() (code []byte, labels map[string]int, err error) {
	// Sizes depend on labels and labels on sizes, so repeat until they settle.
	const maxPasses = 10
	for range maxPasses {
		a := assembler{Program: p, known: labels, labels: map[string]int{}}
		err = a.pass()
		if maps.Equal(a.labels, labels) {
			return a.code, labels, err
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
	line   int
	absent bool // within an if that does not hold
	err    error
}

// fail notes the first error. The pass goes on, since a later one may mend it.
func (a *assembler) fail(format string, args ...any) {
	if a.err == nil {
		a.err = fmt.Errorf("line %d: %s", a.line, fmt.Sprintf(format, args...))
	}
}

func (a *assembler) pass() error {
	for text := range strings.Lines(a.Listing) {
		a.line++
		text, _, _ = strings.Cut(text, ";")
		if label, rest, ok := strings.Cut(text, ":"); ok {
			a.labels[strings.TrimSpace(label)], text = len(a.code), rest
		}
		name, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
		if name != "" {
			a.statement(name, strings.FieldsFunc(rest, func(r rune) bool { return r == ',' }))
		}
	}
	return a.err
}

var numberSizes = map[string]int{"db": 1, "dw": 2, "dd": 4, "dq": 8}

func (a *assembler) statement(name string, args []string) {
	switch {
	case name == "if" && len(args) == 1:
		a.absent = a.operand(args[0]).value == 0
	case name == "endif":
		a.absent = false
	case a.absent:
	case numberSizes[name] > 0:
		for _, arg := range args {
			a.code = appendNumber(a.code, a.operand(arg).value, numberSizes[name])
		}
	case name == "bytes" && len(args) == 1:
		a.code = append(a.code, a.Blocks[strings.TrimSpace(args[0])]...)
	case name == "at" && len(args) == 1:
		if want := a.operand(args[0]).value; len(a.code) != want {
			a.fail("at offset %#x, not %#x", len(a.code), want)
		}
	default:
		var operands []operand
		for _, arg := range args {
			operands = append(operands, a.operand(arg))
		}
		a.instruction(name, operands)
	}
}

func appendNumber(code []byte, n, size int) []byte {
	return binary.LittleEndian.AppendUint64(code, uint64(n))[:len(code)+size]
}
