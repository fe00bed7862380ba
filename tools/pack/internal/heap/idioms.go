package heap

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// These know the ways of writing Go that leave no garbage. What they do not
// know gets a collector, which costs bytes and is never wrong.

// every reports whether a line has statements, and all of them pass a test.
func (u *usage) every(at *asm.Pos, test func(inspector.Cursor) bool) bool {
	if at == nil || !u.IsUsers(at.File) {
		return false
	}
	statements := u.statementsAt(at.File, at.Line)
	return statements != nil && !slices.ContainsFunc(statements, func(s inspector.Cursor) bool { return !test(s) })
}

// isSettled reports whether a call on a line soon stops allocating, however often it runs.
func (u *usage) isSettled(at *asm.Pos, callee string) bool {
	return u.every(at, func(statement inspector.Cursor) bool {
		return u.isGuarded(statement) || callee == "runtime.growslice" && u.appendsInPlace(statement)
	})
}

// isGuarded knows "if x == nil { x = … }", where nothing else sets x.
func (u *usage) isGuarded(statement inspector.Cursor) bool {
	for around := range statement.Enclosing((*ast.IfStmt)(nil), (*ast.FuncLit)(nil)) {
		guard, ok := around.Node().(*ast.IfStmt)
		if !ok {
			return false
		}
		test, ok := guard.Cond.(*ast.BinaryExpr)
		within := func(at inspector.Cursor) bool {
			return guard.Body.Pos() <= at.Node().Pos() && at.Node().End() <= guard.Body.End()
		}
		if !ok || test.Op != token.EQL || !u.Info.Types[test.Y].IsNil() || u.lasting(test.X) == nil || !within(statement) {
			continue
		}
		if stores := u.stores[u.lasting(test.X)]; stores != nil && !slices.ContainsFunc(stores, func(s store) bool { return !within(s.at) }) {
			return true
		}
	}
	return false
}

// appendsInPlace knows "x = append(x[:0], …)" and its kin, where x never loses
// its room. Its garbage is then less than what it holds.
func (u *usage) appendsInPlace(statement inspector.Cursor) bool {
	keepsRoom := func(s store) bool {
		from := s.value
		if first := u.appended(from); first != nil {
			from = first
		}
		if slice, ok := from.(*ast.SliceExpr); ok && slice.Low == nil && !slice.Slice3 {
			from = slice.X
		}
		return runsOnce(s.at) && s.value != nil || u.objectOf(from) == u.objectOf(s.to)
	}
	for call := range statement.Preorder((*ast.CallExpr)(nil)) {
		if u.appended(call.Node().(ast.Expr)) == nil {
			continue
		}
		stores := storesOf(call.Parent())
		if len(stores) != 1 || u.lasting(stores[0].to) == nil || slices.ContainsFunc(u.stores[u.lasting(stores[0].to)], func(s store) bool { return !keepsRoom(s) }) {
			return false
		}
	}
	return true
}

// isKept reports whether the loops around a line keep what each turn makes: by
// appending it, or in an element that their own variables pick.
func (u *usage) isKept(at *asm.Pos) bool {
	return u.every(at, func(statement inspector.Cursor) bool {
		loops := slices.Collect(statement.Enclosing((*ast.ForStmt)(nil), (*ast.RangeStmt)(nil)))
		for _, loop := range loops {
			if plain, ok := loop.Node().(*ast.ForStmt); ok && plain.Cond == nil || !u.keeps(loop, statement, loops[len(loops)-1].Node()) {
				return false
			}
		}
		return loops != nil
	})
}

func (u *usage) keeps(loop, maker inspector.Cursor, outermost ast.Node) bool {
	for assignment := range loop.Preorder((*ast.AssignStmt)(nil)) {
		for _, s := range storesOf(assignment) {
			if assignment != maker && u.isScratch(maker, s) {
				continue
			}
			if to := u.objectOf(s.to); to != nil && to == u.objectOf(u.appended(s.value)) && (to.Pos() < outermost.Pos() || to.Pos() > outermost.End()) {
				return true
			}
			if t := u.Info.TypeOf(s.to); t != nil && hasPointers(t) && u.isPickedBy(loop.Node(), s.to) {
				return true
			}
		}
	}
	return false
}

// isScratch reports whether a statement declares a variable that a store does not hold on to.
func (u *usage) isScratch(statement inspector.Cursor, s store) bool {
	return slices.ContainsFunc(storesOf(statement), func(made store) bool {
		return u.declares(made) && !u.mentions(s.value, u.objectOf(made.to))
	})
}

// isPickedBy reports whether an index in an expression uses a variable that a loop's own clause declares.
func (u *usage) isPickedBy(loop ast.Node, e ast.Expr) bool {
	var body *ast.BlockStmt
	switch loop := loop.(type) {
	case *ast.ForStmt:
		body = loop.Body
	case *ast.RangeStmt:
		body = loop.Body
	}
	for node := range ast.Preorder(e) {
		if element, ok := node.(*ast.IndexExpr); ok {
			for part := range ast.Preorder(element.Index) {
				if id, ok := part.(*ast.Ident); ok && loop.Pos() <= u.objectOf(id).Pos() && u.objectOf(id).Pos() < body.Pos() {
					return true
				}
			}
		}
	}
	return false
}

// makesNew reports whether a call of the engine may take new memory each time.
// One that returns no pointer only fills buffers, which last if their owner does.
func (u *usage) makesNew(at *asm.Pos, callee string) bool {
	return !u.every(at, func(statement inspector.Cursor) (fillsBuffers bool) {
		for at := range statement.Preorder((*ast.CallExpr)(nil)) {
			call := at.Node().(*ast.CallExpr)
			f, ok := u.objectOf(call.Fun).(*types.Func)
			if !ok || !strings.HasSuffix(callee, "."+f.Name()) {
				continue
			}
			method, isSelector := ast.Unparen(call.Fun).(*ast.SelectorExpr)
			if hasPointers(f.Signature().Results()) || f.Signature().Recv() != nil && !(isSelector && u.outlives(method.X)) {
				return false
			}
			fillsBuffers = true
		}
		return fillsBuffers
	})
}
