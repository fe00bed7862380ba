//go:build !amd64 || purego

package fx

func scatter(column []float32, key uint32, low, width float32) { scatterPlain(column, key, low, width) }
func damp(vel, friction []float32, more, gain float32)         { dampPlain(vel, friction, more, gain) }
func swirl(t table, first column)                              { swirlPlain(t, first) }
func fly(t table, gain Vec, _ bool, deaths []eight) int        { return flyListingPlain(t, gain, 0, deaths) }
func stage(out []uint8, ages, lives []float32)                 { stagePlain(out, ages, lives) }
