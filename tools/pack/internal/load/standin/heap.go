//go:build motepack

package standin

import "unsafe"

const heapBytes = 1 << 28

// This heap only grows. Pages that are never touched cost nothing.
var (
	heap     [heapBytes]byte
	heapUsed uintptr
)

// allocate returns zeros for values of a type, which is nil if they hold no
// pointers. Where a program needs it, the linker puts allocateCollected here.
//
//go:linkname allocate runtime.mallocgc
//go:noinline
func allocate(size uintptr, _ *typeInfo) unsafe.Pointer {
	p := unsafe.Pointer(&heap[heapUsed])
	if heapUsed += size; heapUsed > heapBytes {
		panicked()
	}
	return p
}

//go:linkname newObject runtime.newobject
func newObject(t *typeInfo) unsafe.Pointer { return allocate(t.size, t) }

//go:linkname makeSlice runtime.makeslice
func makeSlice(t *typeInfo, _, capacity uintptr) unsafe.Pointer { return allocate(t.size*capacity, t) }

//go:linkname makeSliceCopy runtime.makeslicecopy
func makeSliceCopy(t *typeInfo, length, fromLength uintptr, from unsafe.Pointer) unsafe.Pointer {
	p := allocate(t.size*length, t)
	copyForward(p, from, t.size*min(length, fromLength))
	return p
}

//go:linkname growSlice runtime.growslice
func growSlice(old unsafe.Pointer, length, _, added uintptr, t *typeInfo) (unsafe.Pointer, uintptr, uintptr) {
	return makeSliceCopy(t, 2*length, length-added, old), length, 2 * length
}

//go:linkname makeBytes internal/bytealg.MakeNoZero
func makeBytes(n int) []byte { return make([]byte, n) }
