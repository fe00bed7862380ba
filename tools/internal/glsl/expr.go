package glsl

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strconv"
)

func (t *translator) expr(e ast.Expr) *node {
	n := t.bareExpr(e)
	n.pos = e.Pos()
	return n
}

func (t *translator) bareExpr(e ast.Expr) *node {
	e = ast.Unparen(e)
	if value := t.info.Types[e].Value; value != nil {
		return t.constant(e, value, t.typeOf(e, t.info.TypeOf(e)))
	}
	if p := t.pathTo(e); p != nil {
		return t.read(e, *p)
	}
	switch e := e.(type) {
	case *ast.Ident:
		if v, ok := t.info.Uses[e].(*types.Var); ok {
			return of(variable, t.locals[v])
		}
	case *ast.SelectorExpr:
		if selection := t.info.Selections[e]; selection != nil && selection.Kind() == types.FieldVal {
			return t.selectFields(e, t.object(e.X), selection.Recv(), selection.Index())
		}
	case *ast.IndexExpr:
		t.typeOf(e, t.info.TypeOf(e.X))
		return newNode(element, "", t.expr(e.X), t.expr(e.Index))
	case *ast.CompositeLit:
		return t.composite(e)
	case *ast.CallExpr:
		return t.call(e)
	case *ast.UnaryExpr:
		switch e.Op {
		case token.ADD:
			return t.expr(e.X)
		case token.SUB, token.NOT:
			t.arithmetic(e, t.info.TypeOf(e))
			return newNode(prefix, e.Op.String(), t.expr(e.X))
		case token.XOR:
			return newNode(prefix, "~", t.expr(e.X))
		}
	case *ast.BinaryExpr:
		return t.binary(e, t.expr(e.X), t.info.TypeOf(e.X), e.Op, e.Y)
	case *ast.StarExpr:
		return t.object(e.X)
	}
	t.typeOf(e, t.info.TypeOf(e)) // which has a better message for most
	t.cannot(e, "use "+types.ExprString(e), "numbers, vectors, structs and arrays")
	return nil
}

// value is expr for what must not be a method's pointer to its receiver.
func (t *translator) value(e ast.Expr) *node {
	t.typeOf(e, t.info.TypeOf(e))
	return t.expr(e)
}

// object is expr for what may be. Such a method is given a copy, and may not change it.
func (t *translator) object(e ast.Expr) *node {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok && t.pathTo(name) == nil {
		return t.expr(e)
	}
	return t.value(e)
}

func pointee(goType types.Type) types.Type {
	if pointer, ok := goType.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return goType
}

// selectFields follows fields by their numbers, through any embedded structs.
func (t *translator) selectFields(at ast.Node, n *node, goType types.Type, path []int) *node {
	for _, i := range path {
		goType = pointee(goType)
		if typ := t.typeOf(at, goType); typ.record != nil {
			n = field(n, typ, i)
		} else {
			n = newNode(swizzle, axes[i:i+1], n)
		}
		goType = goType.Underlying().(*types.Struct).Field(i).Type()
	}
	return n
}

const axes = "xyzw"

func field(n *node, typ *glType, i int) *node {
	typ.record.fields[i].used = true
	return of(member, typ.record.fields[i], n)
}

func (t *translator) composite(e *ast.CompositeLit) *node {
	goType := t.info.TypeOf(e)
	typ := t.typeOf(e, goType)
	n, i := zero(typ), 0
	for _, part := range e.Elts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			part, i = pair.Value, t.keyIndex(goType, pair.Key)
		}
		if typ.record != nil {
			typ.record.fields[i].used = true
		}
		n.args[i] = t.value(part)
		i++
	}
	return n
}

func (t *translator) keyIndex(goType types.Type, key ast.Expr) int {
	if value := t.info.Types[key].Value; value != nil {
		i, _ := constant.Int64Val(constant.ToInt(value))
		return int(i)
	}
	_, path, _ := types.LookupFieldOrMethod(goType, false, t.info.Uses[key.(*ast.Ident)].Pkg(), key.(*ast.Ident).Name)
	return path[0]
}

// arithmetic refuses to work on an int, which has 64 bits in Go and 32 on a GPU.
func (t *translator) arithmetic(at ast.Node, goType types.Type) {
	if isInt(goType) {
		t.cannot(at, "calculate with an int, which may only count and be compared", "convert it first, as in int32(i) or float32(i)")
	}
}

func isInt(goType types.Type) bool { return types.Identical(goType.Underlying(), types.Typ[types.Int]) }

// binary translates x op y.
func (t *translator) binary(at ast.Node, x *node, goType types.Type, op token.Token, y ast.Expr) *node {
	typ := t.typeOf(at, goType)
	switch op {
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		if typ.lanes == 0 {
			t.cannot(at, "compare structs or arrays", "compare their parts")
		}
		return operate(x, op.String(), t.value(y))
	}
	t.arithmetic(at, goType)
	switch {
	case op == token.SHL || op == token.SHR:
		// A GPU takes the count modulo 32, where Go shifts every bit out.
		count := uint64(32)
		if value := t.info.Types[y].Value; value != nil {
			count, _ = constant.Uint64Val(constant.ToInt(value))
		}
		if count >= 32 {
			t.cannot(at, "shift by anything but a constant below 32", "multiply or divide, or shift by 1 in a loop")
		}
		return operate(x, op.String(), number(strconv.Itoa(int(count))))
	case op == token.AND_NOT:
		return operate(x, "&", newNode(prefix, "~", t.value(y)))
	case op == token.REM && typ == intType: // GLSL's is undefined below zero
		return operate(x, "-", operate(operate(x.clone(), "/", t.value(y)), "*", t.value(y)))
	}
	return operate(x, op.String(), t.value(y))
}
