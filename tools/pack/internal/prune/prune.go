// Package prune cuts a program's source down to what the program uses, before
// it is compiled.
//
// An engine tests its settings as it runs: if there is drag, if there is a
// floor. In one program most settings never change. Package flow finds those,
// and the code that they shut off. Then a sweep writes constants in their
// place, and takes out each statement, variable, parameter and struct field
// that nothing reads any more. The result is still Go, on the same lines, and
// does the same, to the bit, in every run that does not panic.
//
// What it does not understand, it keeps. Flow assumes the worst of whatever
// meets code that it cannot see. The sweep leaves alone any construct that it
// has no rule for, and keeps all that the remaining text names. A declaration
// that would not compile once swept, or that would be initialised at another
// time, stays as it was written.
package prune

import (
	"context"
	"errors"
	"fmt"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// maxRounds bounds how often the result is pruned again. A round can turn a
// call into one with no effects, which the next may then remove.
const maxRounds = 4

// Program returns the pruned program, which has passed the type checker. An
// error other than ctx's is a fault in this package, and src can still be built.
func Program(ctx context.Context, src *source.Program) (_ *source.Program, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in mote: %v", fault)
		}
	}()
	for range maxRounds {
		next, err := round(ctx, src)
		if err != nil || len(next.Info.Uses) >= len(src.Info.Uses) {
			return next, err
		}
		src = next
	}
	return src, nil
}

var errReordered = errors.New("package variables would be set in another order")

// round sweeps a program once, sparing more of it until the result is right.
func round(ctx context.Context, src *source.Program) (*source.Program, error) {
	facts, err := flow.Analyze(ctx, src)
	if err != nil {
		return nil, err
	}
	for spared := (declarations{}); ctx.Err() == nil; {
		before := len(spared) + len(facts.Kept)
		next, err := src.Edited(sweep(src, facts, spared))
		if err != nil {
			spared.addFaulty(src, err, facts.Kept)
		} else if pkg := reordered(src, next); pkg != nil {
			spared.addInitialisers(src, pkg)
			err = errReordered
		} else {
			return next, nil
		}
		if len(spared)+len(facts.Kept) == before {
			return nil, fmt.Errorf("a fault in mote: once pruned, %w", err)
		}
	}
	return nil, ctx.Err()
}
