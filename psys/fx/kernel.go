package fx

import "github.com/mote4k/mote/psys/fmath"

// The kernels are the loops that run over whole columns. Those here define
// them; a processor's vector versions give the same bits.

// blockRows go through all the kernels while they are in the nearest cache.
const blockRows = 1024

// A table is some of a pool's rows.
type table struct {
	data         []float32 // from the first row's first column on
	rows, stride int
}

func (t table) column(c column) []float32 { return t.data[int(c)*t.stride:][:t.rows] }

// hash scrambles x, so that consecutive numbers give unrelated ones.
func hash(x uint32) uint32 {
	x = (x ^ x>>16) * 0x7feb352d
	return (x ^ x>>15) * 0x846ca68b
}

// uniform returns a random number from 0 up to 1 that depends on key alone.
func uniform(key uint32) float32 { return float32(float32(hash(key)>>8) / (1 << 24)) }

// scatterPlain fills a column with random numbers from low to low+width.
func scatterPlain(column []float32, key uint32, low, width float32) {
	for i := range column {
		column[i] = low + float32(width*uniform(key+uint32(i)))
	}
}

// flyPlain makes particles a step older, adds gain to their velocities and moves them.
func flyPlain(t table, gain Vec) {
	for axis, gain := range [...]float32{gain.X, gain.Y, gain.Z} {
		pos, vel := t.column(colPos+column(axis)), t.column(colVel+column(axis))
		for i := range pos {
			vel[i] += gain
			pos[i] += float32(vel[i] * dt)
		}
	}
	ages := t.column(colAge)
	for i := range ages {
		ages[i]++
	}
}

// dampPlain applies a step of each particle's friction plus more, and adds gain.
func dampPlain(vel, friction []float32, more, gain float32) {
	for i := range vel {
		vel[i] = bounded(damped(vel[i], friction[i]+more) + gain)
	}
}

func damped(vel, friction float32) float32 { return float32(vel * (1 - float32(friction*dt))) }

// nearest is added to the square of a distance, so that it is never zero.
const nearest = 1e-20

// swirlPlain applies radial and tangential acceleration, given the first of the
// swirl columns.
func swirlPlain(t table, first column) {
	data, stride := t.data, t.stride
	for pos := range t.rows {
		vel, own := pos+int(colVel)*stride, pos+int(first)*stride
		x, y, z := data[pos]-data[own], data[pos+stride]-data[own+stride], data[pos+2*stride]-data[own+2*stride]
		scale := dt / fmath.Sqrt(float32(x*x)+float32(y*y)+float32(z*z)+nearest)
		radial, tangential := data[own+3*stride]*scale, data[own+4*stride]*scale
		data[vel] += float32(x*radial) - float32(y*tangential)
		data[vel+stride] += float32(y*radial) + float32(x*tangential)
		data[vel+2*stride] += float32(z * radial)
	}
}

// stagePlain rounds each particle's progress to a stage.
func stagePlain(out []uint8, ages, lives []float32) {
	for i := range out {
		out[i] = uint8(float32(fmath.Clamp(ages[i]/lives[i], 0, 1)*LastStage) + 0.5)
	}
}

// An eight tells of eight rows of which some are dead: its high byte counts
// eights from the start of a table, and its low byte has a bit for each row.
type eight uint16

// flyListingPlain is flyPlain for the rows from first on, a multiple of 8. It lists
// the deaths among them, and returns the length of the list.
func flyListingPlain(t table, gain Vec, first int, deaths []eight) (n int) {
	flyPlain(table{t.data[first:], t.rows - first, t.stride}, gain)
	ages, lives := t.column(colAge), t.column(colLife)
	for ; first < t.rows; first += 8 {
		var dead eight
		for row := first; row < min(first+8, t.rows); row++ {
			if ages[row] >= lives[row] {
				dead |= 1 << (row & 7)
			}
		}
		if dead != 0 {
			deaths[n] = eight(first/8)<<8 | dead
			n++
		}
	}
	return n
}
