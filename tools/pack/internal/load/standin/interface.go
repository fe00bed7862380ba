//go:build motepack

package standin

import "unsafe"

// A typeInfo is what package lift keeps of a type's description. It fills in
// only the fields that a program comes to read.
type typeInfo struct {
	size  uintptr
	equal func(a, b unsafe.Pointer) bool // nil if equal values have equal bytes
	hash  uint32
	flags uint8
}

const (
	hasPointers = 1 << iota
	isPointer   // so an interface holds the value itself
)

// An interfaceInfo is the typeInfo of an interface.
type interfaceInfo struct {
	_      uintptr
	tables *[1 << 20]*methodTable // of each type that has its methods, and then nil
}

type methodTable struct {
	_  uintptr
	of *typeInfo
}

// These put a value in an interface.

//go:linkname box runtime.convT
func box(t *typeInfo, value unsafe.Pointer) unsafe.Pointer { return makeSliceCopy(t, 1, 1, value) }

//go:linkname boxNumbers runtime.convTnoptr
func boxNumbers(t *typeInfo, value unsafe.Pointer) unsafe.Pointer { return box(t, value) }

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

// These find a type's methods for an interface. Compiled code first looks in a
// cache, which stays empty.

//go:linkname assertCache runtime.emptyTypeAssertCache
var assertCache [3]uintptr

//go:linkname switchCache runtime.emptyInterfaceSwitchCache
var switchCache [4]uintptr

//go:linkname findMethods runtime.assertE2I2
//go:noinline
func findMethods(wanted *interfaceInfo, t *typeInfo) *methodTable {
	for i := 0; ; i++ {
		if table := wanted.tables[i]; table == nil || table.of == t {
			return table
		}
	}
}

//go:linkname mustFindMethods runtime.assertE2I
func mustFindMethods(wanted *interfaceInfo, t *typeInfo) *methodTable { return findMethods(wanted, t) }

//go:linkname assertMethods runtime.typeAssert
func assertMethods(assertion *struct {
	_      uintptr
	wanted *interfaceInfo
}, t *typeInfo) *methodTable {
	return findMethods(assertion.wanted, t)
}

//go:linkname switchOnMethods runtime.interfaceSwitch
func switchOnMethods(statement *struct {
	_     uintptr
	count int
	cases [1 << 20]*interfaceInfo
}, t *typeInfo) (chosen int, table *methodTable) {
	for ; chosen < statement.count; chosen++ {
		if table = findMethods(statement.cases[chosen], t); table != nil {
			break
		}
	}
	return chosen, table
}

// These compare the values in two interfaces, which are of one type.

//go:linkname sameValue runtime.efaceeq
//go:noinline
func sameValue(t *typeInfo, a, b unsafe.Pointer) bool {
	switch {
	case t == nil || t.flags&isPointer != 0:
		return a == b
	case t.equal != nil:
		return t.equal(a, b)
	}
	return equal(bytes(a), bytes(b), t.size)
}

//go:linkname sameValueWithMethods runtime.ifaceeq
func sameValueWithMethods(table *methodTable, a, b unsafe.Pointer) bool {
	return table == nil || sameValue(table.of, a, b)
}

// These are a typeInfo's equal, where the compiler has not written one.

//go:linkname sameFloat32 runtime.f32equal
func sameFloat32(a, b *float32) bool { return *a == *b }

//go:linkname sameFloat64 runtime.f64equal
func sameFloat64(a, b *float64) bool { return *a == *b }

//go:linkname sameComplex64 runtime.c64equal
func sameComplex64(a, b *complex64) bool { return *a == *b }

//go:linkname sameComplex128 runtime.c128equal
func sameComplex128(a, b *complex128) bool { return *a == *b }

//go:linkname sameString runtime.strequal
func sameString(a, b *string) bool { return *a == *b }

//go:linkname sameInterface runtime.interequal
func sameInterface(a, b *error) bool { return *a == *b }

//go:linkname sameEmptyInterface runtime.nilinterequal
func sameEmptyInterface(a, b *any) bool { return *a == *b }

//go:linkname neverSame runtime.neverEqual
func neverSame(a, b unsafe.Pointer) bool { return false }

// The real errors.Is uses reflection, to skip a comparison that would panic.
// Here the types of such errors have neverSame.
//
//go:linkname isError errors.Is
func isError(err, target error) bool {
	return err == target || err != nil && target != nil && wraps(err, target, true)
}

//go:linkname wraps errors.is
func wraps(err, target error, comparable bool) bool

// An embed.FS returns these, which package io/fs would set as it starts.

type fileError struct{ text string }

func (e *fileError) Error() string { return e.text }

//go:linkname errNotExist io/fs.ErrNotExist
var errNotExist error = &fileError{"file does not exist"}

//go:linkname errInvalid io/fs.ErrInvalid
var errInvalid error = &fileError{"invalid argument"}
