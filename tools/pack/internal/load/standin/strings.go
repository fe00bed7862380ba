//go:build motepack

package standin

import (
	"unicode/utf8"
	"unsafe"
)

// scratch is room on the stack that the compiler offers for a short result.
// Taking none is less code.
type scratch = unsafe.Pointer

// frozen returns bytes that nothing else holds as a string.
func frozen(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

//go:linkname compare runtime.cmpstring
func compare(a, b string) int {
	order := len(a) - len(b)
	for i := min(len(a), len(b)) - 1; i >= 0; i-- {
		if a[i] != b[i] {
			order = int(a[i]) - int(b[i])
		}
	}
	return max(-1, min(order, 1))
}

//go:linkname compareBytes internal/bytealg.Compare
func compareBytes(a, b []byte) int { return compare(frozen(a), frozen(b)) }

//go:linkname least runtime.strmin
func least(a, b string) string {
	if b < a {
		return b
	}
	return a
}

//go:linkname greatest runtime.strmax
func greatest(a, b string) string {
	if b > a {
		return b
	}
	return a
}

//go:linkname join2Bytes runtime.concatbyte2
//go:noinline
func join2Bytes(_ scratch, a, b string) []byte {
	p := allocate(uintptr(len(a)+len(b)), nil)
	copyForward(p, unsafe.Pointer(unsafe.StringData(a)), uintptr(len(a)))
	copyForward(unsafe.Add(p, len(a)), unsafe.Pointer(unsafe.StringData(b)), uintptr(len(b)))
	return bytes(p)[: len(a)+len(b) : len(a)+len(b)]
}

//go:linkname join2 runtime.concatstring2
func join2(_ scratch, a, b string) string { return frozen(join2Bytes(nil, a, b)) }

//go:linkname join3 runtime.concatstring3
func join3(_ scratch, a, b, c string) string { return join2(nil, join2(nil, a, b), c) }

//go:linkname join4 runtime.concatstring4
func join4(_ scratch, a, b, c, d string) string { return join2(nil, join3(nil, a, b, c), d) }

//go:linkname join5 runtime.concatstring5
func join5(_ scratch, a, b, c, d, e string) string { return join2(nil, join4(nil, a, b, c, d), e) }

//go:linkname join runtime.concatstrings
func join(_ scratch, parts []string) (all string) {
	for _, part := range parts {
		all = join2(nil, all, part)
	}
	return all
}

//go:linkname join3Bytes runtime.concatbyte3
func join3Bytes(_ scratch, a, b, c string) []byte { return join2Bytes(nil, join2(nil, a, b), c) }

//go:linkname join4Bytes runtime.concatbyte4
func join4Bytes(_ scratch, a, b, c, d string) []byte { return join2Bytes(nil, join3(nil, a, b, c), d) }

//go:linkname join5Bytes runtime.concatbyte5
func join5Bytes(_ scratch, a, b, c, d, e string) []byte {
	return join2Bytes(nil, join4(nil, a, b, c, d), e)
}

//go:linkname joinBytes runtime.concatbytes
func joinBytes(_ scratch, parts []string) []byte { return toBytes(nil, join(nil, parts)) }

//go:linkname toBytes runtime.stringtoslicebyte
func toBytes(_ scratch, s string) []byte { return join2Bytes(nil, s, "") }

//go:linkname fromBytes runtime.slicebytetostring
func fromBytes(_ scratch, s string) string { return join2(nil, s, "") }

//go:linkname toRunes runtime.stringtoslicerune
func toRunes(_ scratch, s string) []rune {
	runes := make([]rune, 0, len(s))
	for _, r := range s {
		runes = runes[:len(runes)+1]
		runes[len(runes)-1] = r
	}
	return runes
}

//go:linkname fromRunes runtime.slicerunetostring
func fromRunes(_ scratch, runes []rune) string {
	text, n := make([]byte, utf8.UTFMax*len(runes)), 0
	for _, r := range runes {
		n += utf8.EncodeRune(text[n:], r)
	}
	return frozen(text[:n])
}

//go:linkname fromRune runtime.intstring
func fromRune(_ scratch, n uint64) string {
	return fromRunes(nil, []rune{rune(min(n, utf8.MaxRune+1))})
}

//go:linkname countRunes runtime.countrunes
func countRunes(s string) (n int) {
	for range s {
		n++
	}
	return n
}

// decodeRune serves a range over a string, beyond ASCII.
//
//go:linkname decodeRune runtime.decoderune
func decodeRune(s string, at int) (r rune, next int) {
	r, size := utf8.DecodeRuneInString(s[at:])
	return r, at + size
}

// Packages strings and bytes search with these.

//go:linkname longestPart internal/bytealg.MaxLen
var longestPart = 1 << 30

//go:linkname index internal/stringslite.Index
func index(s, part string) int {
	for i := 0; i+len(part) <= len(s); i++ {
		if s[i:i+len(part)] == part {
			return i
		}
	}
	return -1
}

//go:linkname indexInBytes bytes.Index
func indexInBytes(s, part []byte) int { return index(frozen(s), frozen(part)) }

//go:linkname indexByte internal/bytealg.indexByteInString
func indexByte(s string, b byte) int {
	for i := range len(s) {
		if s[i] == b {
			return i
		}
	}
	return -1
}

//go:linkname indexByteInBytes internal/bytealg.indexByteInBytes
func indexByteInBytes(s []byte, b byte) int { return indexByte(frozen(s), b) }

// The real one recovers, only to panic with another message.
//
//go:linkname growBuffer bytes.growSlice
func growBuffer(b []byte, n int) []byte { return append(make([]byte, 0, 2*cap(b)+n), b...) }

// A strings.Replacer builds its tables by a sync.Once, which begins with its flag.
//
//go:linkname doOnce sync.(*Once).doSlow
func doOnce(done *uint32, f func()) {
	*done = 1
	f()
}
