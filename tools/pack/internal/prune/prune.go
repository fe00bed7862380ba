// Package prune cuts a program's source down to what the program uses, before
// it is compiled.
//
// An engine tests its settings as it runs: if there is drag, if there is a
// floor. In one program most settings never change. Package flow finds those,
// and the code that they shut off. Then a sweep writes constants in their
// place, and takes out each statement, variable, parameter and struct field
// that nothing reads any more. The result is still Go, on the same lines, and
// does the same, to the bit, in every run that does not panic.
package prune

import (
	"context"
	"fmt"
	"go/ast"
	"maps"
	"slices"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// maxRounds bounds how often the result is pruned again. A round can turn a
// call into one with no effects, which the next may then remove.
const maxRounds = 4

// Program returns p with its pruned files in its overlay. An error other than
// ctx's means only that p must be built as it is: it does not compile, which
// the compiler will explain, or it does something that cannot be followed.
func Program(ctx context.Context, p *gobuild.Program) (*gobuild.Program, error) {
	src, err := list(ctx, p)
	if err != nil {
		return nil, err
	}
	if err := src.prune(ctx); err != nil {
		return nil, err
	}
	pruned := *p
	pruned.Overlay = map[string][]byte{}
	maps.Copy(pruned.Overlay, p.Overlay)
	maps.Copy(pruned.Overlay, src.text)
	return &pruned, nil
}

// prune changes the text of the program's own files.
func (src *source) prune(ctx context.Context) error {
	program, err := src.check()
	if err != nil {
		return err
	}
	for range maxRounds {
		facts, err := flow.Analyze(ctx, program)
		if err != nil {
			return err
		}
		src.text = sweep(program, facts, src.text)
		next, err := src.check()
		if err != nil {
			return fmt.Errorf("the pruned program does not compile: %w", err)
		}
		if !sameInitOrder(program, next) {
			return fmt.Errorf("pruning would change the order in which package variables are set")
		}
		if len(next.Info.Uses) >= len(program.Info.Uses) {
			break
		}
		program = next
	}
	return nil
}

// sameInitOrder reports whether the initialisers that make calls keep their
// places among those that are left. Go orders them by what they mention.
func sameInitOrder(before, after *flow.Program) bool {
	for i, pkg := range after.Packages {
		was, _ := initOrder(before, before.Packages[i])
		now, calls := initOrder(after, pkg)
		was = slices.DeleteFunc(was, func(line string) bool { return !slices.Contains(now, line) })
		if calls && !slices.Equal(was, now) {
			return false
		}
	}
	return true
}

// initOrder lists the initialisers that call or read something, by their positions.
func initOrder(p *flow.Program, pkg flow.Package) (lines []string, calls bool) {
	for _, init := range pkg.InitOrder {
		active := false
		ast.Inspect(init.Rhs, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				calls = calls || p.Info.Types[n].Value == nil && !p.Info.Types[n.Fun].IsType()
				active = true
			case *ast.Ident:
				active = active || isGlobal(p.Info.Uses[n])
			}
			_, isFunc := n.(*ast.FuncLit)
			return !isFunc
		})
		if at := p.Fset.Position(init.Lhs[0].Pos()); active {
			lines = append(lines, fmt.Sprint(at.Filename, at.Line))
		}
	}
	return lines, calls
}
