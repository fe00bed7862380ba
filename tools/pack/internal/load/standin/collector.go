//go:build motepack

package standin

import "unsafe"

// The collector marks and sweeps. It is conservative: a number that looks like
// a pointer keeps a value alive, since the linker has forgotten which are which.

const (
	grain     = 32 // bytes, by which memory is dealt out
	grains    = heapBytes / grain
	leastRoom = 8 << 20 / grain // that is filled between two collections
)

// The state of a grain. One that is free has none of these.
const (
	taken     = 1 << iota
	continues // the value in the grain before
	pointing  // it may hold pointers
	reached
)

// In this order the memory lies above the small numbers that programs are full of.
var space struct {
	pending [grains]uint32 // grains that are reached, and have yet to be scanned
	states  [grains + grain]uint8
	memory  [grains][grain]byte
}

var (
	next, limit uintptr // grains: where to look for room, and where to stop and collect
	pending     uintptr
	registers   [512 / 8]unsafe.Pointer // as an array it is aligned, and is scanned
)

// roots is filled in by the linker: the image and its small variables come
// first, then the arrays that may hold pointers, and then the rest.
//
//go:linkname roots runtime.roots
var roots struct{ image, arrays, rest unsafe.Pointer }

//go:linkname stackTop runtime.stackTop
var stackTop unsafe.Pointer

// saveRegisters returns the stack pointer, and stores all the others.
//
//go:linkname saveRegisters x86.registers
func saveRegisters(to *[512 / 8]unsafe.Pointer) unsafe.Pointer

//go:linkname allocateCollected runtime.mallocCollected
func allocateCollected(size uintptr, t *typeInfo) unsafe.Pointer {
	// Rounding up even a whole number of grains keeps a pointer to a value's end inside it.
	need, collected := size/grain+1, false
	for free := uintptr(0); free < need; next++ {
		if next >= limit && !collected {
			collect()
			collected, free = true, 0
		}
		if next == grains {
			panicked()
		}
		if free++; space.states[next] != 0 {
			free = 0
		}
	}
	state := uint8(taken | continues)
	if t != nil && t.flags&hasPointers != 0 {
		state |= pointing
	}
	first := next - need
	fill(unsafe.Pointer(&space.states[first]), state, need)
	space.states[first] &^= continues
	p := unsafe.Pointer(&space.memory[first])
	fill(p, 0, need*grain)
	return p
}

// collect frees what nothing points to, and leaves at least as much room as is in use.
//
//go:linkname collect runtime.collect
func collect() {
	limit = max(limit, next)
	scan(saveRegisters(&registers), stackTop, 1)
	scan(roots.image, roots.arrays, 1) // the linker aligns nothing there
	scan(roots.arrays, roots.rest, 8)
	for pending > 0 {
		pending--
		p := unsafe.Pointer(&space.memory[space.pending[pending]])
		scan(p, unsafe.Add(p, grain), 8)
	}
	room := uintptr(leastRoom)
	for g := range limit {
		if space.states[g]&reached != 0 {
			space.states[g] &^= reached
			room += 2
		} else {
			space.states[g] = 0
		}
	}
	next, limit = 0, min(max(limit, room), grains)
}

// scan marks each value that some memory points into.
//
//go:linkname scan runtime.scan
//go:noinline
func scan(from, to unsafe.Pointer, stride uintptr) {
	for ; uintptr(from) < uintptr(to); from = unsafe.Add(from, stride) {
		g := (*(*uintptr)(from) - uintptr(unsafe.Pointer(&space.memory))) / grain
		if g >= limit || space.states[g]&(taken|reached) != taken {
			continue
		}
		for space.states[g]&continues != 0 {
			g--
		}
		for more := true; more; more = space.states[g]&continues != 0 {
			if space.states[g] |= reached; space.states[g]&pointing != 0 {
				space.pending[pending] = uint32(g)
				pending++
			}
			g++
		}
	}
}
