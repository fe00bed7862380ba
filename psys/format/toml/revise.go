package toml

import (
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/param"
)

// revise brings one statement of an item up to date. If its parameter is gone,
// its key is emptied, and only its comments stay.
func (s *statement) revise(was, now param.Value) {
	before, known := was.Find(s.path)
	if !known { // the item's own header, or the version
		return
	}
	switch after, ok := now.Find(s.path); {
	case !ok || after.Absent():
		*s = statement{lead: s.lead + commentsIn(s.value+s.tail)}
	case !s.header && literal(after) != literal(before):
		s.lead += commentsIn(s.value)
		s.value = literal(after)
	}
}

// add writes whatever the block does not yet say of v, which lies at path.
func (b *block) add(path string, v param.Value) {
	opened := false
	for _, s := range b.sections {
		for _, line := range s.statements {
			if line.key != "" && !line.header && line.path == path {
				return
			}
			opened = opened || line.key != "" && within(path, line.path)
		}
	}
	switch members := setMembers(v); {
	case v.Kind == param.List:
		b.section(path)
	case opened || isTable(v) && len(members) > 0:
		for _, member := range members {
			b.add(param.Join(path, member.Key), member)
		}
	default:
		b.assign(path, literal(v))
	}
}

// assign adds a line to the deepest section that can hold it.
func (b *block) assign(path, value string) {
	home := b.sections[0]
	for _, s := range b.sections {
		if len(s.statements) > 0 && within(s.path, path) && len(s.path) > len(home.path) {
			home = s
		}
	}
	after, mostShared := -1, 0
	for i, line := range home.statements {
		if shared := sharedKeys(line.path, path); line.key != "" && shared >= mostShared {
			after, mostShared = i, shared
		}
	}
	added := statement{path: path, key: below(home.path, path) + " = ", value: value}
	if after >= 0 {
		key := home.statements[after].key
		added.key = key[:len(key)-len(strings.TrimLeft(key, " \t"))] + added.key
	}
	home.statements = slices.Insert(home.statements, after+1, added)
}

// sharedKeys counts the keys that two paths start with in common.
func sharedKeys(a, b string) (shared int) {
	for a = parentOf(a); a != ""; a = parentOf(a) {
		if within(a, b) {
			shared++
		}
	}
	return shared
}
