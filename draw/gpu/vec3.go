package gpu

// A Vec3 is a point, a direction or a colour. A psys.Vec converts to one, and back.
type Vec3 struct{ X, Y, Z float32 }

// V3 returns the vector (x, y, z).
func V3(x, y, z float32) Vec3 { return Vec3{x, y, z} }

// Add returns v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Mul returns v times w, axis by axis.
func (v Vec3) Mul(w Vec3) Vec3 { return Vec3{v.X * w.X, v.Y * w.Y, v.Z * w.Z} }

// Div returns v over w, axis by axis.
func (v Vec3) Div(w Vec3) Vec3 { return Vec3{v.X / w.X, v.Y / w.Y, v.Z / w.Z} }

// Scale returns v times k.
func (v Vec3) Scale(k float32) Vec3 { return Vec3{v.X * k, v.Y * k, v.Z * k} }

// Plus returns v with k added to each axis.
func (v Vec3) Plus(k float32) Vec3 { return Vec3{v.X + k, v.Y + k, v.Z + k} }

// Dot returns the dot product of v and w.
func (v Vec3) Dot(w Vec3) float32 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Length returns how long v is.
func (v Vec3) Length() float32 { return Sqrt(v.Dot(v)) }

// Normalize returns v, which must not be zero, at length 1.
func (v Vec3) Normalize() Vec3 { return v.Scale(1 / v.Length()) }

// Mix returns v at t = 0, w at t = 1, and the line through them elsewhere.
func (v Vec3) Mix(w Vec3, t float32) Vec3 { return v.Add(w.Sub(v).Scale(t)) }

// Min returns the lesser of v and w on each axis.
func (v Vec3) Min(w Vec3) Vec3 { return Vec3{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }

// Max returns the greater of v and w on each axis.
func (v Vec3) Max(w Vec3) Vec3 { return Vec3{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }

// Abs returns [Abs] of each axis.
func (v Vec3) Abs() Vec3 { return Vec3{Abs(v.X), Abs(v.Y), Abs(v.Z)} }

// Floor returns [Floor] of each axis.
func (v Vec3) Floor() Vec3 { return Vec3{Floor(v.X), Floor(v.Y), Floor(v.Z)} }

// Fract returns [Fract] of each axis.
func (v Vec3) Fract() Vec3 { return Vec3{Fract(v.X), Fract(v.Y), Fract(v.Z)} }

// Sin returns [Sin] of each axis.
func (v Vec3) Sin() Vec3 { return Vec3{Sin(v.X), Sin(v.Y), Sin(v.Z)} }

// Cos returns [Cos] of each axis.
func (v Vec3) Cos() Vec3 { return Vec3{Cos(v.X), Cos(v.Y), Cos(v.Z)} }

// Exp returns [Exp] of each axis.
func (v Vec3) Exp() Vec3 { return Vec3{Exp(v.X), Exp(v.Y), Exp(v.Z)} }

// Sqrt returns [Sqrt] of each axis.
func (v Vec3) Sqrt() Vec3 { return Vec3{Sqrt(v.X), Sqrt(v.Y), Sqrt(v.Z)} }

// Cross returns the cross product, which is at right angles to v and w.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// XY returns v without its Z.
func (v Vec3) XY() Vec2 { return Vec2{v.X, v.Y} }

// XZ returns v without its Y: its place on the ground.
func (v Vec3) XZ() Vec2 { return Vec2{v.X, v.Z} }

// TurnX returns v turned about the X axis, from Y towards Z.
func (v Vec3) TurnX(angle float32) Vec3 {
	p := Vec2{v.Y, v.Z}.Turn(angle)
	return Vec3{v.X, p.X, p.Y}
}

// TurnY returns v turned about the Y axis, from X towards Z.
func (v Vec3) TurnY(angle float32) Vec3 {
	p := v.XZ().Turn(angle)
	return Vec3{p.X, v.Y, p.Y}
}

// TurnZ returns v turned about the Z axis, from X towards Y.
func (v Vec3) TurnZ(angle float32) Vec3 {
	p := v.XY().Turn(angle)
	return Vec3{p.X, p.Y, v.Z}
}
