package toml

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// write returns e as a file. If there is an old one, only its lines that differ change.
func write(e *fx.Effect, old *codec.Input) (data []byte, lost []string, err error) {
	if err := e.Validate(); err != nil {
		return nil, nil, err
	}
	text := fresh(e)
	if old == nil {
		return []byte(text), nil, nil
	}
	if updated, ok := update(old, e); ok {
		text = updated
	} else {
		text = commentsIn(old.Text) + text
	}
	if bytes.Contains(old.Data, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text), nil, nil
}

// fresh writes e as a change to the empty effect's file.
func fresh(e *fx.Effect) string {
	first := statement{key: "version = ", value: strconv.Itoa(version), path: "version"}
	return rewrite(&outline{statements: []statement{first}}, new(fx.Effect), e)
}

// update fails if the old file is broken, or so laid out that the new one would be.
func update(old *codec.Input, e *fx.Effect) (text string, ok bool) {
	was, o, err := read(old)
	if err != nil {
		return "", false
	}
	if was.Name == "" && e.Name == old.Stem() { // the loader named it after its file
		e = param.Clone(e)
		e.Name = ""
	}
	text = rewrite(o, was, e)
	back, _, err := read(codec.NewInput(old.Name, []byte(text)))
	return text, err == nil && literal(param.Of(back)) == literal(param.Of(e))
}

func rewrite(o *outline, was, now *fx.Effect) string {
	var w writer
	w.block(blocksOf(o), param.Of(was), param.Of(now))
	return w.String() + o.rest
}

// A block is the text of the effect, or of one item of a list.
type block struct {
	path     string
	sections []*section
}

// A section is a header, which the first of a file lacks, and its assignments.
// Or else it holds the place of the blocks of a list.
type section struct {
	path       string // within its block
	statements []statement
	items      []*block
}

// blocksOf groups statements by the item that they belong to, and makes their paths start there.
func blocksOf(o *outline) *block {
	current := &section{}
	root := &block{sections: []*section{current}}
	blocks, owner := map[string]*block{"": root}, root
	for _, s := range o.statements {
		if s.header {
			path := s.path
			for blocks[path] == nil {
				path = parentOf(path)
			}
			if owner = blocks[path]; s.item {
				list := owner.section(below(owner.path, parentOf(s.path)))
				owner = &block{path: s.path}
				blocks[s.path], list.items = owner, append(list.items, owner)
			}
			current = owner.section(below(owner.path, s.path))
		}
		s.path = below(owner.path, s.path)
		current.statements = append(current.statements, s)
	}
	return root
}

// section returns the section with a path, which it adds if need be.
func (b *block) section(path string) *section {
	if i := slices.IndexFunc(b.sections, func(s *section) bool { return s.path == path }); i >= 0 {
		return b.sections[i]
	}
	b.sections = append(b.sections, &section{path: path})
	return b.sections[len(b.sections)-1]
}

// below returns what a path adds to outer, which it is within.
func below(outer, path string) string { return strings.TrimPrefix(path[len(outer):], ".") }

type writer struct{ strings.Builder }

// block writes an item's old text, changed from what it was to what it is now.
func (w *writer) block(b *block, was, now param.Value) {
	for _, s := range b.sections {
		for i := range s.statements {
			s.statements[i].revise(was, now)
		}
	}
	for _, member := range setMembers(now) {
		b.add(below(now.Path, member.Path), member)
	}
	for _, s := range b.sections {
		for _, line := range s.statements {
			if w.WriteString(line.lead); line.key != "" {
				w.WriteString(line.key + line.value + line.tail + "\n")
			}
		}
		if len(s.statements) == 0 {
			w.list(s.items, itemsAt(was, s.path), itemsAt(now, s.path))
		}
	}
}

func itemsAt(v param.Value, path string) []param.Value {
	if list, ok := v.Find(path); ok && path != "" {
		return list.Members()
	}
	return nil
}

// list writes each item with the text that it had, wherever it has moved to.
func (w *writer) list(old []*block, was, now []param.Value) {
	origins := match(was[:len(old)], now)
	for i, item := range now {
		if from, ok := origins[i]; ok {
			w.block(old[from], was[from], item)
			old[from] = nil
			continue
		}
		header := statement{lead: "\n", key: "[[" + keyOf(item.Path) + "]]", header: true}
		w.block(&block{sections: []*section{{statements: []statement{header}}}}, item, item)
	}
	for _, removed := range old {
		if removed != nil {
			w.WriteString(removed.comments())
		}
	}
}

func (b *block) comments() (comments string) {
	for _, s := range b.sections {
		for _, line := range s.statements {
			comments += commentsIn(line.lead + line.value + line.tail)
		}
		for _, item := range s.items {
			comments += item.comments()
		}
	}
	return comments
}

// match finds the old item that each new one comes from: an equal one, or
// else its namesake, or else the first that is left.
func match(was, now []param.Value) map[int]int {
	name := func(item param.Value) string {
		if name, ok := item.Find("name"); ok && !isDefault(name) {
			return literal(name)
		}
		return ""
	}
	origins, taken := map[int]int{}, map[int]bool{}
	for _, likeness := range []func(param.Value) string{literal, name, func(param.Value) string { return "any" }} {
		free := map[string][]int{}
		for i, item := range was {
			if like := likeness(item); !taken[i] && like != "" {
				free[like] = append(free[like], i)
			}
		}
		for i, item := range now {
			like := likeness(item)
			if _, done := origins[i]; !done && len(free[like]) > 0 {
				origins[i], free[like] = free[like][0], free[like][1:]
				taken[origins[i]] = true
			}
		}
	}
	return origins
}
