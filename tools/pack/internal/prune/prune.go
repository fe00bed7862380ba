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
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
	"github.com/mote4k/mote/tools/pack/internal/source"
)

// maxRounds bounds how often the result is pruned again. A round can turn a
// call into one with no effects, which the next may then remove.
const maxRounds = 4

// Program returns the pruned program. An error other than ctx's means only that
// src must be built as it is: it does something that cannot be followed.
func Program(ctx context.Context, src *source.Program) (*source.Program, error) {
	for _, pkg := range src.Packages {
		if len(pkg.SFiles) > 0 {
			return nil, fmt.Errorf("cannot follow the assembly in %s", pkg.ImportPath)
		}
	}
	for range maxRounds {
		program := forFlow(src)
		facts, err := flow.Analyze(ctx, program)
		if err != nil {
			return nil, err
		}
		if src, err = src.Edited(sweep(program, facts, src.Text)); err != nil {
			return nil, fmt.Errorf("the pruned program does not compile: %w", err)
		}
		if !sameInitOrder(program, forFlow(src)) {
			return nil, fmt.Errorf("pruning would change the order in which package variables are set")
		}
		if len(src.Info.Uses) >= len(program.Info.Uses) {
			break
		}
	}
	return src, nil
}

func forFlow(src *source.Program) *flow.Program {
	p := &flow.Program{Fset: src.Fset, Info: src.Info}
	for _, pkg := range src.Packages {
		p.Packages = append(p.Packages, flow.Package{Types: pkg.Types, Files: pkg.Files, InitOrder: pkg.InitOrder})
	}
	return p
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
