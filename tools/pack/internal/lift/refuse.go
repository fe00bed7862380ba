package lift

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A rule explains the symbols whose names begin in one of several ways.
type rule struct{ prefixes, what, instead string }

var rules = []rule{
	{"runtime.newproc", "start a goroutine", "call the function in the frame loop"},
	{"runtime.map runtime.makemap internal/runtime/maps maps.", "use a map", "index an array, or search a slice"},
	{"runtime.chan runtime.makechan runtime.closechan runtime.select runtime.block", "use a channel", "keep the values in a slice"},
	{"runtime.newcoro runtime.coroswitch", "pull from an iterator", "range over it, or collect it with slices.Collect"},
	{"runtime.gorecover", "recover from a panic", "test for the error before it happens; a panic ends a packed program"},
	{"runtime.defer", "defer a call in a loop, or in a function with very many returns", "move the loop's body into a function of its own, or make the call where the function returns"},
	{"runtime.print fmt. log. log/", "print or format text", "join strings, with strconv.Itoa for numbers, and draw them with " + gobuild.Module + "/psys/shape"},
	{"crypto/rand. internal/chacha8rand. internal/godebug.", "use this source of random numbers", "use psys.Rand, or rand.New(rand.NewPCG(1, 2)) of math/rand/v2"},
	{"time.", "read the clock", "count steps: there are 60 to the second"},
	{"sync. sync/ internal/sync", "synchronise", "use a plain variable: a packed program has one thread"},
	{"os. io. io/ bufio. syscall.", "use files or the system", "take a file in with //go:embed, and end by Show.Steps"},
	{"reflect. internal/reflectlite. internal/abi. errors.", "use reflection", "use generic functions, such as slices.SortFunc and errors.AsType"},
	{"", "use what needs Go's runtime, assembly or a package that is not linked", "write it in plain Go, or use --plain"},
}

// A refusal is a reference to what cannot be linked.
type refusal struct {
	reference
	what, detail, instead string
}

// refuseSymbol notes that the symbol of that name cannot be linked.
func (l *lifter) refuseSymbol(by reference, name string) {
	if inC, isC := parseCName(name); isC {
		l.refusals = append(l.refusals, refusal{by, "use a C function as a value", inC.function, "call it from a function of your own"})
		return
	}
	bare := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(name, "go:itab."), "type:"), "*")
	i := slices.IndexFunc(rules, func(r rule) bool {
		return slices.ContainsFunc(strings.Split(r.prefixes, " "), func(prefix string) bool { return strings.HasPrefix(bare, prefix) })
	})
	l.refusals = append(l.refusals, refusal{by, rules[i].what, name, rules[i].instead})
}

// explain returns an error with each of the user's lines that leads to a refusal.
func (l *lifter) explain() error {
	type message struct {
		at         asm.Pos
		what, text string
	}
	var messages []message
	for _, r := range l.refusals {
		for _, chain := range l.chainsTo(r.reference) {
			at, steps := l.describeChain(chain)
			m := message{asm.Pos{File: at.File, Line: at.Line}, r.what, fmt.Sprintf("a packed program cannot %s (%s)%s\n  instead: %s", r.what, r.detail, steps, r.instead)}
			if at.File != "" {
				m.text = fmt.Sprintf("%v: %s", at, m.text)
			}
			if !slices.ContainsFunc(messages, func(old message) bool { return old.at == m.at && old.what == m.what }) {
				messages = append(messages, m)
			}
		}
	}
	slices.SortStableFunc(messages, func(a, b message) int { return cmp.Or(cmp.Compare(a.at.File, b.at.File), a.at.Line-b.at.Line) })
	var errs []error
	for _, m := range messages {
		errs = append(errs, errors.New(m.text))
	}
	return errors.Join(errs...)
}

// chainsTo returns ways from main to a reference: one through each line at
// which the user's own code sets out for it, and at least one.
func (l *lifter) chainsTo(last reference) (chains [][]reference) {
	seen := map[*asm.Symbol]bool{nil: true}
	for todo := [][]reference{{last}}; len(todo) > 0; todo = todo[1:] {
		if r := todo[0][0]; r.pos != nil && l.object.Source.IsUsers(r.pos.File) {
			chains = append(chains, l.fromMain(todo[0]))
		} else if !seen[r.from] {
			seen[r.from] = true
			for _, before := range l.references[r.from] {
				todo = append(todo, append([]reference{before}, todo[0]...))
			}
		}
	}
	if chains == nil {
		chains = append(chains, l.fromMain([]reference{last}))
	}
	return chains
}

// fromMain completes a chain, by the first mention of each symbol.
func (l *lifter) fromMain(chain []reference) []reference {
	for chain[0].from != nil {
		chain = slices.Insert(chain, 0, l.references[chain[0].from][0])
	}
	return chain
}

// describeChain returns the last line of a chain that the user wrote, and its steps.
func (l *lifter) describeChain(chain []reference) (at asm.Pos, steps string) {
	for _, r := range chain {
		if r.pos == nil || !filepath.IsAbs(r.pos.File) {
			continue
		}
		steps += fmt.Sprintf("\n    %s (%v)", r.from.Name, r.pos)
		if at.File == "" || l.object.Source.IsUsers(r.pos.File) {
			at = *r.pos
		}
	}
	if steps != "" {
		steps = "\n  reached through:" + steps
	}
	return at, steps
}
