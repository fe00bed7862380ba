// Calls and types that are decided as the program runs. Each is followed, so
// what it shuts off is gone.
package main

import "math"

func opaque(n int) int { return int(math.Round(float64(n))) }

type shape interface{ area() int }

type square struct{ side int }

func (s square) area() int { return s.side * s.side }

type circle struct{ radius int }

func (c *circle) area() int { return 3 * c.radius * c.radius }

type doubled struct{ shape }

func (d doubled) twice() int { return 2 * d.area() }

// Its field hides the method, and its method takes too much: neither is a shape.
type hidden struct {
	square
	area int
}

type wrong struct{}

func (wrong) area(unread int) int { return 1 }

func describe(v any) int {
	switch x := v.(type) {
	case nil:
		return -1
	case float32:
		return 1234 // gone: 1234
	case int, string:
		if n, ok := x.(int); ok {
			return n
		}
	case shape:
		return x.area()
	case []int:
		break
	default:
		return -2
	}
	return 0
}

func assertions() {
	println(describe(nil), describe(7), describe("a"), describe(square{2}), describe(&circle{1}), describe(circle{}))
	println(describe([]int{}), describe(&hidden{square: square{1}}), describe(wrong{}), wrong{}.area(1))
	var s shape = square{3}
	if _, round := s.(*circle); round {
		println("round") // gone: round
	}
	switch unread := s.(type) { // gone: unread
	case square:
		_ = unread
		println("square")
	}
	for range opaque(3) {
		s = doubled{s}
	}
	area, method, promoted := shape.area, (*square).area, doubled.area
	println(s.(interface{ twice() int }).twice(), area(s), method(&square{4}), promoted(doubled{&circle{2}}))
}

func late() (n int) {
	defer func() { n *= 2 }()
	return 4
}

func rescued() (n int, reason any) {
	defer func() { reason = recover() }()
	n = 3
	panic(square{5})
}

func defers() {
	x := 1
	defer opaque(1) // gone: defer
	defer println(x)
	defer func() { println(x) }()
	x = 2
	n, reason := rescued()
	println(late(), n, reason == square{5}, reason == square{6})
}

func upTo(n int) func(func(int, square) bool) {
	return func(yield func(int, square) bool) {
		for i := 0; i < n && yield(i, square{7}); i++ {
		}
	}
}

func afterReturn() (n int) {
	for range func(yield func() bool) { yield(); n = 9 } {
		return 1
	}
	return 1
}

var asked int

func iterators() {
	for range upTo(0) {
		println("never") // gone: never
	}
	var last any
rows:
	for i := range upTo(4) {
		for _, last = range upTo(i) {
			if i == 2 {
				continue rows
			}
			println(i, last.(square).side)
		}
	}
	for range func(yield func() bool) {
		if yield() {
			asked++
		}
	} {
	}
	for _, last = range []int{8} {
	}
	println(afterReturn(), asked, last.(int))
}

var next func() int

func state(n int) int {
	next = func() int { return state(n + 1) }
	return n
}

type tree[T any] struct {
	left  *tree[T]
	value T
}

func (t *tree[T]) depth() int {
	if t == nil {
		return 0
	}
	return 1 + t.left.depth()
}

func swapped[A, B any](a A, b B, n int) any {
	if n == 0 {
		return a
	}
	return swapped(b, a, n-1)
}

func marker[T any]() any {
	type local struct{}
	return local{}
}

func isMarker[T any](v any) (any, bool) {
	type local struct{}
	_, ok := v.(local)
	return local{}, ok
}

func first[T any](list ...T) T { return list[0] }

func near[T float32 | float64]() T { return T(1 + 0x1p-24 + 0x1p-60) }

func generics() {
	state(0)
	println(next(), next(), (&tree[int]{left: &tree[int]{}}).depth(), swapped(1, "a", opaque(3)).(string))
	mine, _ := isMarker[int](nil)
	_, again := isMarker[int](mine)
	_, other := isMarker[string](mine)
	println(marker[int]() == marker[int](), marker[int]() == marker[uint](), again, other)
	println(first(square{1}).side, first(doubled{}).shape == nil, first(struct{ a, b, c int }{1, 2, 3}).c, near[float32]() > 1)
}

const passed = 1

func two() ([]int, []int) { return []int{1}, []int{2} }

func corners() {
	if opaque(1) > 0 {
		goto there
		const passed = 2
	there:
		println(passed)
	}
	var table [4]int
	n := len(table)
	keyed := []int{1: 5, 0: 5}
	if keyed[opaque(0)] == 0 || len(keyed) != 2 {
		println("gap") // gone: gap
	}
	println(n, copy(two()), []int{2: 5, 5}[opaque(1)])
}

func main() {
	assertions()
	defers()
	iterators()
	generics()
	corners()
}
