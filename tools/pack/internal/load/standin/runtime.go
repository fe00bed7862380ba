//go:build motepack

// Package standin holds what ordinary Go code expects of the runtime and of
// assembly, in a few bytes each. A linkname gives each function the name of
// the one that it stands in for. The linker takes only what a program reaches.
package standin

import "unsafe"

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

// panicked ends the program with the status that Go gives a panic. The linker
// sends all of the runtime's panics here.
//
//go:linkname panicked runtime.gopanic
func panicked() { exit(2) }

//go:linkname zeroBase runtime.zerobase
var zeroBase uintptr

//go:linkname zeroValue runtime.zeroVal
var zeroValue [1024]byte

//go:linkname clearBytes runtime.memclrNoHeapPointers
func clearBytes(to unsafe.Pointer, n uintptr) { fill(to, 0, n) }

//go:linkname clearPointers runtime.memclrHasPointers
func clearPointers(to unsafe.Pointer, n uintptr) { fill(to, 0, n) }

// bytes is any run of memory.
type bytes = *[1 << 30]byte

//go:linkname move runtime.memmove
func move(to, from bytes, n uintptr) {
	if uintptr(unsafe.Pointer(to))-uintptr(unsafe.Pointer(from)) >= n {
		copyForward(unsafe.Pointer(to), unsafe.Pointer(from), n)
		return
	}
	for ; n > 0; n-- {
		to[n-1] = from[n-1]
	}
}

//go:linkname moveValue runtime.typedmemmove
func moveValue(t *typeInfo, to, from bytes) { move(to, from, t.size) }

//go:linkname moveElements runtime.typedslicecopy
func moveElements(t *typeInfo, to bytes, room uintptr, from bytes, n uintptr) uintptr {
	n = min(n, room)
	move(to, from, n*t.size)
	return n
}

//go:linkname equal runtime.memequal
func equal(a, b bytes, n uintptr) bool {
	for i := range n {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
