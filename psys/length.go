//go:build !motepack

package psys

// Length returns the square root of v.Dot(v), to the same bit as package math.
func (v Vec) Length() float32 {
	square := float64(v.Dot(v))
	if square+square == square {
		return float32(square) // zero or infinite
	}
	// Newton's method. The guess is at most √3 too large, so five rounds settle it.
	root := float64(max(v.X, -v.X) + max(v.Y, -v.Y) + max(v.Z, -v.Z))
	for range 5 {
		root = (root + square/root) / 2
	}
	return float32(root)
}
