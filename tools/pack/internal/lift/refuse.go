package lift

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

// A rule explains the symbols whose names begin in one of several ways.
type rule struct{ prefixes, what, instead string }

var rules = []rule{
	{"runtime.newproc", "start a goroutine", "call the function in the frame loop"},
	{"runtime.map runtime.makemap runtime.rand internal/runtime/maps", "use a map", "index an array, or search a slice"},
	{"runtime.chan runtime.makechan runtime.closechan runtime.select runtime.block", "use a channel", "keep the values in an array, with a count"},
	{"runtime.gorecover", "recover from a panic", "test for the error before it happens; a panic ends a packed program"},
	{"runtime.defer", "defer a call in a loop, or in a function with very many returns", "make the call where the function returns"},
	{"runtime.concat", "join strings as it runs", "join constants, or fill an array of bytes"},
	{"runtime.slicebytetostring runtime.slicerunetostring runtime.stringtoslice runtime.intstring", "convert to or from a string", "index the string, or range over it"},
	{"runtime.typeAssert runtime.assertE2I runtime.interfaceSwitch", "ask whether a value has methods", "assert a concrete type, or keep a func in a field"},
	{"runtime.ifaceeq runtime.efaceeq", "compare interfaces", "compare concrete values, or compare with nil"},
	{"runtime.print fmt. log. log/", "print or format text", "draw it, with " + gobuild.Module + "/psys/shape"},
	{"math/rand. math/rand/ crypto/rand.", "use the standard random numbers", "use psys.Rand"},
	{"time.", "read the clock", "count frames: there are 60 to the second"},
	{"sync. sync/", "synchronise", "leave it out: a packed program has one thread"},
	{"os. io. io/ bufio. syscall.", "use files or the system", "put the data in the source, and set Show.Steps to end"},
	{"math.", "use this part of package math, which needs assembly", "use " + gobuild.Module + "/psys/fmath, or the built-in min and max"},
	{"", "use what needs Go's runtime or assembly", "write it as plain loops over arrays, or use --plain"},
}

// refuse explains why the symbol of that name cannot be linked.
func (l *lifter) refuse(by reference, name string) error {
	bare := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(name, "go:itab."), "type:"), "*")
	i := slices.IndexFunc(rules, func(r rule) bool {
		return slices.ContainsFunc(strings.Split(r.prefixes, " "), func(prefix string) bool { return strings.HasPrefix(bare, prefix) })
	})
	return l.explain(by, fmt.Sprintf("a packed program cannot %s (%s)", rules[i].what, name), rules[i].instead)
}

// explain returns an error that leads from main to a reference.
func (l *lifter) explain(last reference, problem, instead string) error {
	var chain []reference
	for r := last; r.from != nil; r = l.first[r.from] {
		chain = append(chain, r)
	}
	slices.Reverse(chain)
	return l.explainChain(chain, problem, instead)
}

// explainChain heads the error with the last line that the user wrote.
func (l *lifter) explainChain(chain []reference, problem, instead string) error {
	var head, steps string
	for _, r := range chain {
		if r.pos == nil || !filepath.IsAbs(r.pos.File) {
			continue
		}
		place := fmt.Sprintf("%s:%d", r.pos.File, r.pos.Line)
		steps += fmt.Sprintf("\n    %s (%s)", r.from.Name, place)
		if head == "" || l.object.Source.IsUsers(r.pos.File) {
			head = place + ": "
		}
	}
	if steps != "" {
		steps = "\n  reached through:" + steps
	}
	return errors.New(head + problem + steps + "\n  instead: " + instead)
}
