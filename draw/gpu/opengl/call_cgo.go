//go:build cgo && !motepack

package opengl

/*
#include <stdint.h>

typedef uintptr_t word;

// On a 64-bit system a function does not mind being given arguments to spare.
static word call(word function, word a, word b, word c, word d, word e, word f, word g, word h, word i, word j) {
	return ((word (*)(word, word, word, word, word, word, word, word, word, word))function)(a, b, c, d, e, f, g, h, i, j);
}
*/
import "C"

func callC(function word, a [10]word) word {
	return word(C.call(C.word(function), C.word(a[0]), C.word(a[1]), C.word(a[2]), C.word(a[3]), C.word(a[4]),
		C.word(a[5]), C.word(a[6]), C.word(a[7]), C.word(a[8]), C.word(a[9])))
}
