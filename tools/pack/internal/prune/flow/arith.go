package flow

import (
	"cmp"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strconv"

	"github.com/mote4k/mote/tools/internal/source"
)

// is reports whether t is a basic type with any of the given properties.
func is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

func width(t types.Type) int { return 8 * int(source.Sizes.Sizeof(types.Default(t))) }

// integer wraps n as type t does. Signed integers are kept sign-extended.
func integer(n uint64, t types.Type) Value {
	spare := 64 - width(t)
	if is(t, types.IsUnsigned) {
		return only(atom{n: n << spare >> spare})
	}
	return only(atom{n: uint64(int64(n) << spare >> spare)})
}

// float rounds x as type t does. For one operation on float32s, rounding
// twice gives the same as rounding once.
func float(x float64, t types.Type) Value {
	if width(t) == 32 {
		x = float64(float32(x))
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return unknown
	}
	return only(atom{n: math.Float64bits(x)})
}

// anyFloat returns the floats of type t that are, but for rounding, at most limit in size.
func anyFloat(limit float64, negZero bool, t types.Type) Value {
	if limit *= 1.001; !(limit < math.MaxFloat32) || !is(t, types.IsFloat) {
		limit = math.Inf(1)
	}
	return Value{open: true, limit: limit, negZero: negZero}
}

// Of returns the set that holds just one constant.
func Of(c constant.Value, t types.Type) Value {
	switch {
	case is(t, types.IsBoolean):
		return boolean(!constant.BoolVal(c), constant.BoolVal(c))
	case is(t, types.IsString):
		return only(atom{s: constant.StringVal(c)})
	case is(t, types.IsInteger):
		if n, exact := constant.Int64Val(constant.ToInt(c)); exact {
			return only(atom{n: uint64(n)})
		}
		n, _ := constant.Uint64Val(constant.ToInt(c))
		return only(atom{n: n})
	case is(t, types.IsFloat):
		x, _ := constant.Float64Val(constant.ToFloat(c))
		if narrow, _ := constant.Float32Val(constant.ToFloat(c)); width(t) == 32 && narrow != float32(x) {
			return unknown // generic code may round it once or twice
		}
		return float(x+0, t) // no constant is -0
	}
	return unknown
}

func (a atom) literal(t *types.Basic) (string, bool) {
	switch {
	case is(t, types.IsBoolean):
		return strconv.FormatBool(a.n == 1), true
	case is(t, types.IsString):
		return strconv.Quote(a.s), true
	case is(t, types.IsUnsigned):
		return strconv.FormatUint(a.n, 10), true
	case is(t, types.IsInteger):
		return strconv.FormatInt(int64(a.n), 10), true
	case is(t, types.IsFloat):
		return strconv.FormatFloat(a.float(), 'g', -1, width(t)), a.n != 1<<63
	}
	return "", false
}

// arithmetic returns x op y, where x is of type t and y of type yType.
func arithmetic(op token.Token, x, y Value, t, yType types.Type) Value {
	if x.empty() || y.empty() {
		return Value{}
	}
	if is(t, types.IsFloat) {
		return floatArithmetic(op, x, y, t)
	}
	a, oneA := x.single()
	b, oneB := y.single()
	switch {
	case !oneA || !oneB || !is(t, types.IsInteger):
		return unknown
	case op == token.SHL || op == token.SHR:
		if !is(yType, types.IsInteger) {
			return unknown
		}
	case (op == token.QUO || op == token.REM) && b.n == 0:
		return unknown
	}
	if is(t, types.IsUnsigned) {
		return integer(operate(op, a.n, b.n), t)
	}
	return integer(uint64(operate(op, int64(a.n), int64(b.n))), t)
}

func operate[T int64 | uint64](op token.Token, a, b T) T {
	switch op {
	case token.REM:
		return a % b
	case token.AND:
		return a & b
	case token.OR:
		return a | b
	case token.XOR:
		return a ^ b
	case token.AND_NOT:
		return a &^ b
	case token.SHL:
		return a << uint64(b)
	case token.SHR:
		return a >> uint64(b)
	}
	return calculate(op, a, b)
}

func calculate[T int64 | uint64 | float64](op token.Token, a, b T) T {
	switch op {
	case token.ADD:
		return a + b
	case token.SUB:
		return a - b
	case token.MUL:
		return a * b
	}
	return a / b
}

// floatArithmetic tracks how large a float may be for the sake of one rule:
// zero times a finite number is zero. That is how an unused spread or axis dies.
func floatArithmetic(op token.Token, x, y Value, t types.Type) Value {
	if !x.open && !y.open {
		exact := x.each(func(a atom) Value {
			return y.each(func(b atom) Value { return float(calculate(op, a.float(), b.float()), t) })
		})
		if _, one := exact.single(); one || exact.size() == 0 {
			return exact
		}
		return anyFloat(exact.size(), exact.MayBeNegativeZero(), t)
	}
	switch divisor, known := y.single(); {
	case op == token.ADD:
		return anyFloat(x.size()+y.size(), x.MayBeNegativeZero() && y.MayBeNegativeZero(), t)
	case op == token.SUB:
		return anyFloat(x.size()+y.size(), x.MayBeNegativeZero(), t)
	case op == token.MUL && min(x.size(), y.size()) == 0 && !math.IsInf(x.size()+y.size(), 0):
		return Value{atoms: []atom{{}, {n: 1 << 63}}}
	case op == token.MUL:
		return anyFloat(max(x.size()*y.size(), math.SmallestNonzeroFloat32), true, t)
	case known:
		return anyFloat(max(x.size()/math.Abs(divisor.float()), math.SmallestNonzeroFloat32), true, t)
	}
	return unknown
}

// convertNumber returns x, of one numeric type, as another.
func convertNumber(x Value, from, to types.Type) Value {
	if x.open && is(from, types.IsInteger) {
		return anyFloat(math.Ldexp(1, width(from)), false, to)
	}
	if x.open {
		return anyFloat(x.size(), x.negZero || width(to) < width(from), to)
	}
	return x.each(func(a atom) Value {
		const safe = 1 << 24 // every type but the narrowest holds this exactly
		switch {
		case is(from, types.IsInteger) && is(to, types.IsInteger):
			return integer(a.n, to)
		case is(from, types.IsInteger) && (a.n <= safe || -a.n <= safe && !is(from, types.IsUnsigned)):
			return float(float64(int64(a.n)), to)
		case is(from, types.IsInteger):
			return anyFloat(math.Ldexp(1, width(from)), false, to)
		case is(to, types.IsFloat):
			return float(a.float(), to)
		case math.Abs(a.float()) <= safe && width(to) >= 32 && (a.float() >= 0 || !is(to, types.IsUnsigned)):
			return integer(uint64(int64(a.float())), to)
		}
		return unknown // the result may depend on the processor
	})
}

// compare returns the booleans that x op y may be, for operands of type t.
func compare(op token.Token, x, y Value, t types.Type) Value {
	if x.empty() || y.empty() {
		return Value{}
	}
	if op == token.NEQ {
		return not(compare(token.EQL, x, y, t))
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		differ, agree := false, true
		for i := range t.NumFields() {
			if t.Field(i).Name() != "_" {
				same := compare(op, x.Part(i), y.Part(i), t.Field(i).Type())
				differ, agree = differ || same.mayBeFalse(), agree && same.mayBeTrue()
			}
		}
		return boolean(differ, agree)
	case *types.Array:
		return unknown
	}
	return x.each(func(a atom) Value {
		return y.each(func(b atom) Value {
			var order int
			switch {
			case a.refers() && b.refers():
				return unknown // a cell stands for many
			case a.refers() || b.refers():
				order = 1
			case is(t, types.IsFloat):
				order = cmp.Compare(a.float(), b.float())
			case is(t, types.IsInteger) && !is(t, types.IsUnsigned):
				order = cmp.Compare(int64(a.n), int64(b.n))
			default:
				order = cmp.Or(cmp.Compare(a.n, b.n), cmp.Compare(a.s, b.s))
			}
			holds := constant.Compare(constant.MakeInt64(int64(order)), op, constant.MakeInt64(0))
			return boolean(!holds, holds)
		})
	})
}

func not(v Value) Value { return boolean(v.mayBeTrue(), v.mayBeFalse()) }

// equal reports whether two values of type t are always equal.
func equal(x, y Value, t types.Type) bool {
	same := compare(token.EQL, x, y, t)
	return same.mayBeTrue() && !same.mayBeFalse()
}

// Neutral reports whether x op y is always x, for floats of type t.
func Neutral(op token.Token, x, y Value, t types.Type) bool {
	switch op {
	case token.ADD, token.SUB:
		return op == token.SUB && y.IsZero() || equal(y, zero, t) && !x.empty() && !x.MayBeNegativeZero()
	case token.MUL, token.QUO:
		return equal(y, float(1, t), t)
	}
	return false
}
