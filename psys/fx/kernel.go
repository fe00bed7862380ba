package fx

import "github.com/mote4k/mote/psys/fmath"

// The kernels are the loops that run over whole columns. Those here define
// them; a processor's vector versions give the same bits.

// hash scrambles x, so that consecutive numbers give unrelated ones.
func hash(x uint32) uint32 {
	x = (x ^ x>>16) * 0x7feb352d
	return (x ^ x>>15) * 0x846ca68b
}

// uniform returns a random number from 0 up to 1 that depends on key alone.
func uniform(key uint32) float32 { return float32(float32(hash(key)>>8) / (1 << 24)) }

// scatterGo fills a column with random numbers from low to low+width.
func scatterGo(column []float32, key uint32, low, width float32) {
	for i := range column {
		column[i] = low + float32(width*uniform(key+uint32(i)))
	}
}

// fallGo adds gain to each velocity on one axis, and moves by it for a step.
func fallGo(pos, vel []float32, gain float32) {
	for i := range pos {
		vel[i] += gain
		pos[i] += float32(vel[i] * dt)
	}
}

// dampGo applies a step of each particle's friction plus more, and adds gain.
func dampGo(vel, friction []float32, more, gain float32) {
	for i := range vel {
		keep := 1 - float32((friction[i]+more)*dt)
		vel[i] = bounded(float32(vel[i]*keep) + gain)
	}
}

// swirlGo applies radial and tangential acceleration to the first rows of a
// table, whose swirl columns start at the given one.
func swirlGo(table []float32, rows, stride, first int) {
	for row := range rows {
		pos := table[row:]
		vel, own := pos[int(colVel)*stride:], pos[first*stride:]
		x, y, z := pos[0]-own[0], pos[stride]-own[stride], pos[2*stride]-own[2*stride]
		// The last term keeps a particle at the very centre from dividing by zero.
		scale := dt / fmath.Sqrt(float32(x*x)+float32(y*y)+float32(z*z)+1e-20)
		radial, tangential := own[3*stride]*scale, own[4*stride]*scale
		vel[0] += float32(x*radial) - float32(y*tangential)
		vel[stride] += float32(y*radial) + float32(x*tangential)
		vel[2*stride] += float32(z * radial)
	}
}
