package gpu

// These work in whole numbers, so they give the same bits in Go and on every
// GPU. The fraction of a large sine, which is often used instead, does not.

// Random returns a number from 0 up to 1 that looks random, and follows from n.
func Random(n uint32) float32 {
	for range 3 {
		n = (n ^ n>>15 + 1) * 747796405
	}
	return float32(n>>8) / (1 << 24)
}

// Random3 returns three such numbers. Each n has three of its own.
func Random3(n uint32) Vec3 { return Vec3{Random(n * 3), Random(n*3 + 1), Random(n*3 + 2)} }

// Noise returns smooth hills, from 0 to 1 high and about 1 apart, at a place
// within a thousand of the origin.
func Noise(at Vec2) float32 {
	cell := uint32(Floor(at.X)+1024) + uint32(Floor(at.Y)+1024)*2048
	x := Smoothstep(0, 1, Fract(at.X))
	return Mix(Mix(Random(cell), Random(cell+1), x), Mix(Random(cell+2048), Random(cell+2049), x), Smoothstep(0, 1, Fract(at.Y)))
}
