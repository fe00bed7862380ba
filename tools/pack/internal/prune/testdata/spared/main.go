// Declarations that a sweep would spoil stay as they are written, and the others are swept.
package main

var calls int

func count() int { calls++; return calls }

var verbose bool

func needsSecond() int {
	if verbose {
		println(second) // stays: second
	}
	return count()
}

var first, second = needsSecond(), count()

// Only its constraint needs the fields of twin.
func ignore[T ~struct{ a, b int }](T) { calls++ }

type twin struct{ a, b int } // stays: a b

func constrained() { ignore(twin{}) }

// Without its reader, n would be declared and not used.
func unused() {
	n := 0
	select {
	default:
		n = 0
	}
	println(n) // stays: println(n)
}

func main() {
	constrained()
	unused()
	println(first, second)
	if verbose {
		println("verbose") // gone: verbose
	}
}
