//go:build motepack

// Package standin holds what ordinary Go code expects of the runtime, in a few
// bytes each. The linker takes only what a program reaches.
package standin

import (
	"math"
	"unicode/utf8"
	"unsafe"
)

// The linker writes these as single instructions.

//go:linkname exit x86.exit
func exit(status int)

//go:linkname copyForward x86.copy
func copyForward(to, from unsafe.Pointer, n uintptr)

//go:linkname fill x86.fill
func fill(to unsafe.Pointer, b byte, n uintptr)

// Every x86-64 processor since 2009 has these.

//go:linkname hasSSE41 runtime.x86HasSSE41
var hasSSE41 = true

//go:linkname hasPOPCNT runtime.x86HasPOPCNT
var hasPOPCNT = true

// With SSE4.1 the compiler's own instruction does the work, and these replace
// the assembly that it would otherwise fall back on.

//go:linkname floor math.Floor
func floor(x float64) float64 { return math.Floor(x) }

//go:linkname ceil math.Ceil
func ceil(x float64) float64 { return math.Ceil(x) }

//go:linkname trunc math.Trunc
func trunc(x float64) float64 { return math.Trunc(x) }

// panicked ends the program with the status that Go gives a panic. The linker
// sends all of the runtime's panics here.
//
//go:linkname panicked runtime.gopanic
func panicked() { exit(2) }

// A typeInfo is the part of a type's description that the linker keeps.
type typeInfo struct{ size uintptr }

// The heap only grows. Pages that are never touched cost nothing.
var (
	heap     [1 << 28]byte
	heapUsed uintptr
)

//go:linkname zeroBase runtime.zerobase
var zeroBase uintptr

//go:linkname zeroValue runtime.zeroVal
var zeroValue [1024]byte

//go:linkname allocate runtime.mallocgc
//go:noinline
func allocate(size uintptr) unsafe.Pointer {
	p := unsafe.Pointer(&heap[heapUsed])
	if heapUsed += size; heapUsed > uintptr(len(heap)) {
		panicked()
	}
	return p
}

//go:linkname newObject runtime.newobject
func newObject(t *typeInfo) unsafe.Pointer { return allocate(t.size) }

//go:linkname makeSlice runtime.makeslice
func makeSlice(t *typeInfo, _, capacity uintptr) unsafe.Pointer { return allocate(t.size * capacity) }

//go:linkname makeSliceCopy runtime.makeslicecopy
func makeSliceCopy(t *typeInfo, length, fromLength uintptr, from unsafe.Pointer) unsafe.Pointer {
	p := allocate(t.size * length)
	copyForward(p, from, t.size*min(length, fromLength))
	return p
}

//go:linkname growSlice runtime.growslice
func growSlice(old unsafe.Pointer, length, _, added uintptr, t *typeInfo) (unsafe.Pointer, uintptr, uintptr) {
	return makeSliceCopy(t, 2*length, length-added, old), length, 2 * length
}

// The compiler may begin a slice on the stack, and move it if it escapes.

//go:linkname growSliceBuf runtime.growsliceBuf
func growSliceBuf(old unsafe.Pointer, length, _, added uintptr, t *typeInfo) (unsafe.Pointer, uintptr, uintptr) {
	return growSlice(old, length, 0, added, t)
}

//go:linkname moveSlice runtime.moveSlice
func moveSlice(t *typeInfo, old unsafe.Pointer, length, capacity uintptr) (unsafe.Pointer, uintptr, uintptr) {
	return makeSliceCopy(t, capacity, capacity, old), length, capacity
}

//go:linkname moveSliceNoScan runtime.moveSliceNoScan
func moveSliceNoScan(size uintptr, old unsafe.Pointer, length, capacity uintptr) (unsafe.Pointer, uintptr, uintptr) {
	return moveSlice(&typeInfo{size}, old, length, capacity)
}

//go:linkname moveSliceNoCap runtime.moveSliceNoCap
func moveSliceNoCap(t *typeInfo, old unsafe.Pointer, length uintptr) (unsafe.Pointer, uintptr, uintptr) {
	return moveSlice(t, old, length, length)
}

//go:linkname moveSliceNoCapNoScan runtime.moveSliceNoCapNoScan
func moveSliceNoCapNoScan(size uintptr, old unsafe.Pointer, length uintptr) (unsafe.Pointer, uintptr, uintptr) {
	return moveSlice(&typeInfo{size}, old, length, length)
}

// These put a value in an interface.

//go:linkname box runtime.convT
func box(t *typeInfo, value unsafe.Pointer) unsafe.Pointer { return makeSliceCopy(t, 1, 1, value) }

//go:linkname box16 runtime.convT16
func box16(value uint16) *uint16 { return &value }

//go:linkname box32 runtime.convT32
func box32(value uint32) *uint32 { return &value }

//go:linkname box64 runtime.convT64
func box64(value uint64) *uint64 { return &value }

//go:linkname boxString runtime.convTstring
func boxString(value string) *string { return &value }

//go:linkname boxSlice runtime.convTslice
func boxSlice(value []byte) *[]byte { return &value }

//go:linkname clearBytes runtime.memclrNoHeapPointers
func clearBytes(to unsafe.Pointer, n uintptr) { fill(to, 0, n) }

//go:linkname move runtime.memmove
func move(to, from *[1 << 30]byte, n uintptr) {
	if uintptr(unsafe.Pointer(to))-uintptr(unsafe.Pointer(from)) >= n {
		copyForward(unsafe.Pointer(to), unsafe.Pointer(from), n)
		return
	}
	for ; n > 0; n-- {
		to[n-1] = from[n-1]
	}
}

//go:linkname moveElements runtime.typedslicecopy
func moveElements(t *typeInfo, to *[1 << 30]byte, room uintptr, from *[1 << 30]byte, n uintptr) uintptr {
	n = min(n, room)
	move(to, from, n*t.size)
	return n
}

//go:linkname equal runtime.memequal
func equal(a, b *[1 << 30]byte, n uintptr) bool {
	for i := range n {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}

//go:linkname compare runtime.cmpstring
func compare(a, b string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return int(a[i]) - int(b[i])
		}
	}
	return len(a) - len(b)
}

// decodeRune serves a range over a string, beyond ASCII.
//
//go:linkname decodeRune runtime.decoderune
func decodeRune(s string, at int) (r rune, next int) {
	r, size := utf8.DecodeRuneInString(s[at:])
	return r, at + size
}
