package psys

// A Vec is a point or a direction. Leave Z at zero to work in 2D.
type Vec struct{ X, Y, Z float32 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Mul returns v times w, axis by axis.
func (v Vec) Mul(w Vec) Vec {
	// The conversions forbid a fused multiply-add, which rounds differently.
	return Vec{float32(v.X * w.X), float32(v.Y * w.Y), float32(v.Z * w.Z)}
}

// Scale returns v times k.
func (v Vec) Scale(k float32) Vec { return v.Mul(Vec{k, k, k}) }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float32 {
	p := v.Mul(w)
	return p.X + p.Y + p.Z
}

// Cross returns the cross product, which is at right angles to v and w.
func (v Vec) Cross(w Vec) Vec { return v.Mul(w.turn()).Sub(v.turn().Mul(w)).turn() }

func (v Vec) turn() Vec { return Vec{v.Y, v.Z, v.X} }

// Normalize returns v at length 1, or zero if it has no direction.
func (v Vec) Normalize() Vec {
	if length := v.Length(); length > 0 {
		return v.Scale(1 / length)
	}
	return Vec{}
}
