package fx

import "github.com/mote4k/mote/psys/fmath"

// polar returns the point of the xy plane at an angle and a distance.
func polar(angle, radius float32) Vec {
	return Vec{X: float32(fmath.Cos(angle) * radius), Y: float32(fmath.Sin(angle) * radius)}
}

// bounded keeps a number that feeds on itself from growing to infinity.
func bounded(x float32) float32 { return fmath.Clamp(x, -MaxValue, MaxValue) }

func boundedVec(v Vec) Vec { return Vec{X: bounded(v.X), Y: bounded(v.Y), Z: bounded(v.Z)} }

// tilt returns v in axes whose z lies along aim. Their x is the world's axis
// that is farthest from aim, so an aim along z changes nothing.
func tilt(v, aim Vec) Vec {
	z := aim.Normalize()
	if z == (Vec{}) {
		return v
	}
	x := Vec{Z: 1}
	switch ax, ay, az := fmath.Abs(z.X), fmath.Abs(z.Y), fmath.Abs(z.Z); {
	case ax <= ay && ax <= az:
		x = Vec{X: 1}
	case ay <= az:
		x = Vec{Y: 1}
	}
	x = x.Sub(z.Scale(x.Dot(z))).Normalize()
	return x.Scale(v.X).Add(z.Cross(x).Scale(v.Y)).Add(z.Scale(v.Z))
}

// turn returns v as it lies for a source that points along aim.
func (s Space) turn(v, aim Vec) Vec {
	if s == SpaceZUp {
		return tilt(v, aim)
	}
	x := Vec{X: aim.X, Y: aim.Y}.Normalize()
	if x == (Vec{}) {
		return v
	}
	return x.Scale(v.X).Add(Vec{X: -x.Y, Y: x.X}.Scale(v.Y)).Add(Vec{Z: v.Z})
}

// forward returns aim or, if that is zero, the aim that turns nothing.
func (s Space) forward(aim Vec) Vec {
	switch {
	case aim != Vec{}:
		return aim
	case s == SpaceZUp:
		return Vec{Z: 1}
	}
	return Vec{X: 1}
}
