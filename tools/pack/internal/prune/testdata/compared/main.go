// Fields that only a comparison, a conversion or a size depends on. Each case
// has types of its own, since one reader keeps a field for all.
package main

import (
	"math"
	"slices"
	"unsafe"
)

func opaque(n int) int { return int(math.Round(float64(n))) }

func same[T comparable](a, b T) bool { return a == b }

func among[T comparable](x T, a, b T) int {
	switch x {
	case a:
		return 1
	case b:
		return 2
	}
	return 0
}

type pair[T any] struct{ first, second T }

func samePairs[T comparable](a, b T) bool { return pair[T]{a, a} == pair[T]{a, b} }

func sameLocals[T comparable](a, b T) bool {
	type node struct {
		next  *node
		value T
	}
	return node{value: a} == node{value: b}
}

func boxed[T any](x T) any { return []any{[1]T{x}}[0] }

func size[T any]() uintptr {
	var x struct{ a, b T }
	return unsafe.Sizeof(x)
}

func offset[T any]() uintptr {
	var x pair[[2]T]
	return unsafe.Offsetof(x.second)
}

func generics() {
	type a struct{ x, alike int } // gone: alike
	type b struct{ x int }
	type c struct{ x int }
	type d struct{ x int }
	type e struct{ x int }
	type f struct{ x, y int64 }
	type g struct{ x, y int8 }
	n := opaque(2)
	println(same(a{n, 1}, a{1, 1}), among(b{n}, b{1}, b{2}), samePairs(c{n}, c{1}), sameLocals(d{n}, d{1}))
	println(boxed(e{n}) == boxed(e{1}), size[f](), offset[g](), same(1.5, 2), same("a", "a"))
}

func library() {
	type a struct{ x int }
	type b struct{ x int }
	type c struct{ x int }
	type d struct{ x int }
	n := opaque(2)
	index := slices.Index[[]c]
	println(slices.Index([]a{{1}, {n}}, a{2}), slices.Equal([]b{{1}}, []b{{n}}), index([]c{{1}, {n}}, c{2}))
	var ds [2]d
	println(slices.Index([]*d{&ds[0], &ds[1]}, &ds[1]))
}

func interfaces() {
	type a struct{ x int }
	type b struct{ x int }
	type inner struct{ x int }
	type c struct{ content any }
	type d struct{ x int }
	type e struct{ x, unread int } // gone: unread
	n := opaque(2)
	var v any = a{n}
	println(v == a{1}, b{1} == any(b{n}), [1]c{{inner{1}}} == [1]c{{inner{n}}})
	switch any(d{n}) {
	case d{1}, nil:
		println("one")
	case d{2}:
		println("two")
	}
	var alone any = e{n, n}
	println(alone != nil, alone.(e).x)
}

type node struct{ weight int }

var nodes [3][1]node

func pointers() {
	type a struct{ x int }
	type b struct{ x int }
	type inner struct{ x int }
	type c struct {
		none  struct{}
		inner [2]inner
	}
	type d struct{ x int }
	type e struct{ x int }
	type marker struct{}
	type f struct {
		left  marker
		gap   int
		right marker
	}
	n := opaque(1)
	println(&nodes[0] == &nodes[n])
	as, bs, cs, ds, es, fs := make([]a, 2), make([]b, 2), make([]c, 2), make([]d, 2), make([]e, 2), make([]f, 1)
	println(same(&as[0], &as[n]), any(&bs[0]) == any(&bs[n]), &cs[0] == &cs[n], [1]*d{&ds[0]} == [1]*d{&ds[n]})
	switch &es[n] {
	case &es[0]:
		println("first")
	}
	println(&fs[0].left == &fs[0].right)
}

type point struct{ x, y int }

func convert[T ~struct{ p, q int }](v T) int { return struct{ p, q int }(v).q }

func conversions() {
	type a struct{ x, y int }
	type b struct {
		x, y int `tagged:""`
	}
	type c struct{ p, q int }
	type d struct{ x, y int }
	type base struct{ x int }
	type e struct {
		base
		_ int
	}
	n := opaque(2)
	println((*b)(&a{1, n}).y, convert(c{1, n}), d{1, n} == struct{ x, y int }{1, 2}, e{base: base{n}} == e{})
	list := []point{{1, 1}, {1, 1}}
	view := (*[2]point)(list)
	view[1].y = 5
	var none []int
	println(list[1].y, [1]point(list)[0].x, (*[0]int)(none) == nil)
}

func main() {
	generics()
	library()
	interfaces()
	pointers()
	conversions()
}
