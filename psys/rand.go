package psys

// A Rand is a random number generator whose whole state is its value, so any
// number is a seed: Rand(7). It is good enough for pictures, and no more.
type Rand uint32

// next steps a linear congruential generator. Only its high bits are good.
func (r *Rand) next() uint32 {
	*r = *r*0x915f77f5 + 1
	return uint32(*r)
}

// Float returns a number from 0 up to, but not including, 1.
func (r *Rand) Float() float32 { return float32(float32(r.next()>>8) / (1 << 24)) }

// Signed returns a number from -1 to 1.
func (r *Rand) Signed() float32 { return float32(float32(int32(r.next())) / (1 << 31)) }

// Between returns a whole number from a to b, both included, in either order.
func (r *Rand) Between(a, b int32) int32 {
	if a > b {
		a, b = b, a
	}
	choices := uint64(uint32(b-a)) + 1
	return a + int32(uint64(r.next())*choices>>32)
}

// InBox returns a point that is at most half away from the origin on each axis.
func (r *Rand) InBox(half Vec) Vec {
	return half.Mul(Vec{r.Signed(), r.Signed(), r.Signed()})
}

// InBall returns a point inside the ball of radius 1.
func (r *Rand) InBall() Vec {
	for {
		if v := r.InBox(Vec{1, 1, 1}); v.Dot(v) <= 1 {
			return v
		}
	}
}
