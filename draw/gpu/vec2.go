package gpu

// A Vec2 is a place on the picture, or any pair of numbers.
type Vec2 struct{ X, Y float32 }

// V2 returns the vector (x, y).
func V2(x, y float32) Vec2 { return Vec2{x, y} }

// Add returns v + w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X - w.X, v.Y - w.Y} }

// Mul returns v times w, axis by axis.
func (v Vec2) Mul(w Vec2) Vec2 { return Vec2{v.X * w.X, v.Y * w.Y} }

// Div returns v over w, axis by axis.
func (v Vec2) Div(w Vec2) Vec2 { return Vec2{v.X / w.X, v.Y / w.Y} }

// Scale returns v times k.
func (v Vec2) Scale(k float32) Vec2 { return Vec2{v.X * k, v.Y * k} }

// Plus returns v with k added to each axis.
func (v Vec2) Plus(k float32) Vec2 { return Vec2{v.X + k, v.Y + k} }

// Dot returns the dot product of v and w.
func (v Vec2) Dot(w Vec2) float32 { return v.X*w.X + v.Y*w.Y }

// Length returns how long v is.
func (v Vec2) Length() float32 { return Sqrt(v.Dot(v)) }

// Normalize returns v, which must not be zero, at length 1.
func (v Vec2) Normalize() Vec2 { return v.Scale(1 / v.Length()) }

// Mix returns v at t = 0, w at t = 1, and the line through them elsewhere.
func (v Vec2) Mix(w Vec2, t float32) Vec2 { return v.Add(w.Sub(v).Scale(t)) }

// Min returns the lesser of v and w on each axis.
func (v Vec2) Min(w Vec2) Vec2 { return Vec2{min(v.X, w.X), min(v.Y, w.Y)} }

// Max returns the greater of v and w on each axis.
func (v Vec2) Max(w Vec2) Vec2 { return Vec2{max(v.X, w.X), max(v.Y, w.Y)} }

// Abs returns [Abs] of each axis.
func (v Vec2) Abs() Vec2 { return Vec2{Abs(v.X), Abs(v.Y)} }

// Floor returns [Floor] of each axis.
func (v Vec2) Floor() Vec2 { return Vec2{Floor(v.X), Floor(v.Y)} }

// Fract returns [Fract] of each axis.
func (v Vec2) Fract() Vec2 { return Vec2{Fract(v.X), Fract(v.Y)} }

// Sin returns [Sin] of each axis.
func (v Vec2) Sin() Vec2 { return Vec2{Sin(v.X), Sin(v.Y)} }

// Cos returns [Cos] of each axis.
func (v Vec2) Cos() Vec2 { return Vec2{Cos(v.X), Cos(v.Y)} }

// Exp returns [Exp] of each axis.
func (v Vec2) Exp() Vec2 { return Vec2{Exp(v.X), Exp(v.Y)} }

// Sqrt returns [Sqrt] of each axis.
func (v Vec2) Sqrt() Vec2 { return Vec2{Sqrt(v.X), Sqrt(v.Y)} }

// Turn returns v turned about the origin, from X towards Y.
func (v Vec2) Turn(angle float32) Vec2 {
	return v.Scale(Cos(angle)).Add(Vec2{-v.Y, v.X}.Scale(Sin(angle)))
}
