package rewrite

import (
	"math"
	"math/bits"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// fold computes a formula whose operands are numbers.
func fold(f *formula) (n int64, ok bool) {
	if f.op == asm.FADD && f.b.isNumber() && isNeverMinusZero(f.b) && isZeroOfAnySign(f.a, f.size) {
		return asm.Unsigned(f.b.off, f.size), !math.IsNaN(toFloat(f.b.off, f.size))
	}
	if f.flags != nil || f.a != nil && !f.a.isNumber() || f.b != nil && !f.b.isNumber() {
		return 0, false
	}
	var a, b int64
	if f.a != nil {
		a = f.a.off
	}
	if f.b != nil {
		b = f.b.off
	}
	count := b & 31
	if f.size == 8 {
		count = b & 63
	}
	switch f.op {
	case asm.MOVZX:
		n = asm.Unsigned(b, f.srcSize)
	case asm.MOVSX:
		n = asm.Signed(b, f.srcSize)
	case asm.ADD:
		n = a + b
	case asm.SUB:
		n = a - b
	case asm.AND, asm.FAND:
		n = a & b
	case asm.OR, asm.FOR:
		n = a | b
	case asm.XOR, asm.FXOR:
		n = a ^ b
	case asm.NOT:
		n = ^a
	case asm.NEG:
		n = -a
	case asm.IMUL:
		n = a * b
	case asm.IMUL3:
		n = b * int64(f.constant)
	case asm.SHL:
		n = a << count
	case asm.SHR:
		n = int64(uint64(asm.Unsigned(a, f.size)) >> count)
	case asm.SAR:
		n = asm.Signed(a, f.size) >> count
	case asm.BTR:
		n = a &^ (1 << count)
	case asm.BTS:
		n = a | 1<<count
	default:
		return foldFloat(f, a, b)
	}
	return asm.Unsigned(n, f.size), true
}

func toFloat(n int64, size uint8) float64 {
	if size == 4 {
		return float64(math.Float32frombits(uint32(n)))
	}
	return math.Float64frombits(uint64(n))
}

func fromFloat(x float64, size uint8) int64 {
	if size == 4 {
		return int64(math.Float32bits(float32(x)))
	}
	return int64(math.Float64bits(x))
}

// foldFloat works in float64, which is so much wider than float32 that to round
// twice gives the same as to round once. It leaves NaNs to the processor.
func foldFloat(f *formula, a, b int64) (n int64, ok bool) {
	x, y := toFloat(a, f.size), toFloat(b, f.srcSize)
	switch f.op {
	case asm.FADD:
		x += y
	case asm.FSUB:
		x -= y
	case asm.FMUL:
		x *= y
	case asm.FDIV:
		x /= y
	case asm.FMIN:
		if !(x < y) {
			x = y
		}
	case asm.FMAX:
		if !(x > y) {
			x = y
		}
	case asm.FSQRT:
		x = math.Sqrt(y)
	case asm.FTOF:
		x = y
	case asm.ITOF:
		whole := asm.Signed(b, f.srcSize)
		return fromFloat(float64(whole), f.size), -1<<53 < whole && whole < 1<<53
	case asm.FTOI:
		return asm.Unsigned(int64(y), f.size), math.Abs(y) < 1<<31
	default:
		return 0, false
	}
	return fromFloat(x, f.size), !math.IsNaN(x)
}

// compare reports whether a condition holds after a comparison, if that is known.
func compare(f *formula, cond asm.Cond) (holds, known bool) {
	var zero, carry, sign, overflow, parity bool
	a, b := f.a, f.b
	switch {
	case f.op != asm.CMP && f.op != asm.TEST && f.op != asm.FCMP:
		return false, false
	case f.op == asm.CMP && a == b:
		zero = true
	case f.op == asm.CMP && b.isNumber() && b.off == 0 && !a.isNumber():
		return compareWithZero(a, f.size, cond)
	case !a.isNumber() || !b.isNumber():
		return false, false
	case f.op == asm.FCMP:
		x, y := toFloat(a.off, f.size), toFloat(b.off, f.size)
		zero, carry, parity = !(x < y || x > y), !(x >= y), math.IsNaN(x) || math.IsNaN(y)
	case f.op == asm.TEST:
		n := asm.Signed(a.off&b.off, f.size)
		zero, sign, parity = n == 0, n < 0, bits.OnesCount8(uint8(n))%2 == 0
	default:
		x, y := asm.Signed(a.off, f.size), asm.Signed(b.off, f.size)
		zero, carry, sign = x == y, uint64(x) < uint64(y), asm.Signed(x-y, f.size) < 0
		overflow = sign != (x < y)
	}
	less := sign != overflow
	return [...]bool{overflow, carry, zero, carry || zero, sign, parity, less, less || zero}[cond/2] == (cond%2 == 0), true
}

func compareWithZero(v *value, size uint8, cond asm.Cond) (holds, known bool) {
	switch cond &^ 1 {
	case asm.Equal:
		return cond == asm.NotEqual, v.isConstant() // an address
	case asm.Less, asm.Sign:
		return cond%2 == 1, v.bits < 8*int(size)
	}
	return false, false
}

// isIdentity reports whether a formula leaves its first operand as it is.
func isIdentity(f *formula) bool {
	if f.a == nil || !f.b.isNumber() {
		return false
	}
	switch n := f.b.off; f.op {
	case asm.ADD, asm.SUB, asm.OR, asm.XOR, asm.SHL, asm.SHR, asm.SAR, asm.FSUB:
		return n == 0
	case asm.AND:
		used := uint64(1)<<min(f.a.bits, 8*int(f.size)) - 1
		return uint64(n)&used == used
	case asm.FMUL, asm.FDIV:
		return toFloat(n, f.size) == 1
	case asm.FADD:
		// Adding 0 turns -0 into 0, and does nothing else.
		return n == 0 && isNeverMinusZero(f.a)
	}
	return false
}

func isNeverMinusZero(v *value) bool {
	switch v.op {
	case asm.MOV:
		return v.off != 1<<31 && v.off != -1<<63
	case asm.FADD:
		return isNeverMinusZero(v.a) || isNeverMinusZero(v.b)
	case asm.FSUB:
		return isNeverMinusZero(v.a)
	}
	return isScaledWhole(v, v.size, 2)
}

// isScaledWhole reports whether v is a whole number times at most so many
// positive constants, of which two can neither overflow nor vanish. That is how
// a random number is made.
func isScaledWhole(v *value, size uint8, factors int) bool {
	if v.size != size {
		return false
	}
	if v.op != asm.FMUL || factors == 0 || !v.b.isNumber() {
		return v.op == asm.ITOF
	}
	factor := toFloat(v.b.off, size)
	return 0x1p-40 <= factor && factor <= 0x1p30 && isScaledWhole(v.a, size, factors-1)
}

func isZeroOfAnySign(v *value, size uint8) bool {
	return v.op == asm.FMUL && v.size == size && v.b.isNumber() && v.b.off == 0 && isScaledWhole(v.a, size, 2)
}
