// Package wat assembles WebAssembly's text format, as much of it as a vector
// kernel needs: functions of folded instructions over one imported memory.
// Every call is inlined, since a browser that does not is three times as slow.
package wat

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// A node is a word, or a list that starts with one.
type node struct {
	line  int
	word  string
	items []*node
}

func (n *node) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s: %s", n.line, n.word, fmt.Sprintf(format, args...))
}

// all returns the items of n that start with word.
func (n *node) all(word string) []*node {
	return slices.DeleteFunc(slices.Clone(n.items), func(item *node) bool { return item.word != word })
}

// at returns the word of an item, or "" if there is none.
func (n *node) at(i int) string {
	if i >= len(n.items) {
		return ""
	}
	return n.items[i].word
}

func parse(text string) (*node, error) {
	open, number := []*node{{}}, 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, ";;")
		for _, word := range strings.Fields(strings.NewReplacer("(", " (", ")", " ) ").Replace(line)) {
			inner, n := open[len(open)-1], &node{line: number, word: strings.Trim(word, `("`)}
			if word != ")" {
				inner.items = append(inner.items, n)
			} else if open = open[:len(open)-1]; len(open) == 0 {
				return nil, n.errorf("closes nothing")
			}
			if word[0] == '(' {
				open = append(open, n)
			}
		}
	}
	if len(open) != 1 || open[0].at(0) != "module" {
		return nil, fmt.Errorf("line %d: want one whole module", number)
	}
	return open[0].items[0], nil
}

// A vector is a counted list, which is what each section holds.
type vector [][]byte

func (v vector) bytes() []byte { return append(unsigned(len(v)), slices.Concat(v...)...) }

func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func sized(data []byte) []byte { return append(unsigned(len(data)), data...) }

// Assemble returns the binary form of a module.
func Assemble(text string) ([]byte, error) {
	const typeSection, importSection, funcSection, exportSection, codeSection = 1, 2, 3, 7, 10
	const isFunc, isMemory, noMaximum, funcType = 0, 2, 0, 0x60
	module, err := parse(text)
	if err != nil {
		return nil, err
	}
	var sections [codeSection + 1]vector
	add := func(section int, parts ...[]byte) {
		sections[section] = append(sections[section], slices.Concat(parts...))
	}
	for _, n := range module.all("import") {
		add(importSection, sized([]byte(n.at(0))), sized([]byte(n.at(1))), []byte{isMemory, noMaximum, 0})
	}
	earlier := map[string]*node{}
	for _, n := range module.all("func") {
		if exports := n.all("export"); len(exports) > 0 {
			f, index := &function{callable: earlier}, unsigned(len(sections[funcSection]))
			if err := f.read(n, false); err != nil {
				return nil, err
			}
			add(typeSection, []byte{funcType}, f.params.bytes(), f.results.bytes())
			add(funcSection, index)
			add(exportSection, sized([]byte(exports[0].at(0))), []byte{isFunc}, index)
			add(codeSection, sized(slices.Concat(f.locals.bytes(), f.code, []byte{end})))
		}
		earlier[n.at(0)] = n
	}
	out := []byte("\x00asm\x01\x00\x00\x00")
	for id, section := range sections {
		if section != nil {
			out = append(append(out, byte(id)), sized(section.bytes())...)
		}
	}
	return out, nil
}
