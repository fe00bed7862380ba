// Settings that never change, among aliases, effects and arithmetic that must not.
package main

import (
	"math"
	"sort"
	"unsafe"
)

// opaque returns n, but no analysis can tell.
func opaque(n int) int { return int(math.Round(float64(n))) }

var calls int

func count() int { calls++; return calls }

func main() {
	settings()
	aliases()
	effects()
	control()
	numbers()
	functions()
	layouts()
	println(first, second, early, calls)
}

type kind uint8

const (
	dot kind = iota
	ring
	star
)

type floor struct{ bounce float32 }

type emitter struct {
	shape        kind
	drag, weight float32 // gone: drag weight
	floor        *floor  // gone: floor
	children     []emitter
	hits         int // gone: hits
}

var emitters = []emitter{{shape: dot, weight: 2}, {shape: star, weight: 2}}

func (e *emitter) heavy() bool { return e.weight > 1 }

func settings() {
	for i := range emitters {
		e := &emitters[i]
		if e.drag != 0 || !e.heavy() {
			println("dragged") // gone: dragged
		}
		if e.floor != nil {
			e.hits++
		}
		if e.hits > 0 {
			println("bounced") // gone: bounced
		}
		for range e.children {
			println("child") // gone: child
		}
		switch e.shape {
		case dot:
			println("dot", e.weight) // stays: dot
		case ring:
			println("ring") // gone: ring
		case star:
			println("star")
		default:
			println("other") // gone: other
		}
	}
}

type pair struct{ a, b int }

type outer struct {
	pair
	*floor
}

func aliases() {
	var p, q pair
	field := &p.a
	*field = 3
	q = p
	var array [3]pair
	slice := array[1:]
	slice[0].b = 4
	grown := append(slice[:1], pair{a: 5})
	copied := make([]pair, 3)
	copy(copied, array[:])
	println(q.a, q.b, array[1].b, array[2].a, len(grown), copied[2].a)

	ones := []int{1, 1}
	clear(ones[1:])
	sparse := [...]int{2: 7}
	var none []int
	println(ones[1], sparse[opaque(0)], none[:0] == nil, append(none, 8)[0], string([]byte("hi")[:1]))

	o := outer{floor: &floor{}}
	o.b, o.bounce = 6, 0.5
	made := new(9)
	elided := []*pair{{a: 1}, {a: 2}}
	println(o.pair.b, o.floor.bounce, *made, elided[1].a)
}

type unread struct{ before, middle, after int }

func ignore(spare, used int) int { return used } // gone: spare

func effects() {
	u := unread{count(), count(), count()}
	dead := count()
	dead++
	var table [9]int
	table[count()] = 1
	x, y := count(), u.middle
	x += count()
	if count() > 0 {
		x = 0
	}
	_ = x
	println(y, ignore(u.after, opaque(1)), count() > 0 && false, calls)
	switch count() {
	case count():
	}
}

func sign(n int) int {
	if n >= 0 {
		return 1
	}
	return -1 // gone: -1
}

func control() {
	n := 0
again:
	if n++; n < 3 {
		goto again
	}
rows:
	for i := range 3 {
		for j := 0; ; j++ {
			if j == i {
				continue rows
			}
			n += sign(1) + j
		}
	}
	never := false
unused:
	for range []int{1} {
		if never {
			break unused
		}
		n++
	}
	switch one := 1; {
	case one == 1, count() > 0:
		n *= 2
		fallthrough
	case count() > 0:
		n++
	default:
		println("default") // gone: "default"
	}
	for _, r := range "né" {
		n += int(r)
	}
	println(n)
}

func numbers() {
	var zero float32
	var wraps uint8 = 200
	divisor, least := 0, int64(math.MinInt64)
	if opaque(0) != 0 {
		println(1 / divisor)
	}
	negative, infinite := -zero, 1/zero
	finite := float32(opaque(-3))
	println(wraps+wraps, int8(wraps)>>1, ^wraps, least/int64(divisor-1), wraps<<wraps)
	println(1/negative, 1/(negative+zero), 1/(finite*zero), infinite*zero, min(zero, negative), max(zero, infinite*zero))
	println(finite+zero, finite*zero+2) // gone: zero
	third := float32(1)
	tenth := 0.1
	println(third/3*3 == 1, float32(tenth), int32(tenth*25), math.Sqrt(tenth))
}

type shape interface{ area(scale, spare int) int }

type square struct{ side int }

func (s square) area(scale, spare int) int { return s.side * s.side * scale }

type box[T any] struct{ content, spare T } // gone: spare

func (b *box[T]) swap(next T) (old T) {
	old, b.content = b.content, next
	return
}

func total[S shape](shapes ...S) (sum int) {
	for _, s := range shapes {
		sum += s.area(1, 0)
	}
	return sum
}

func factorial(n int) int {
	if n == 0 {
		return 1
	}
	return n * factorial(n-1)
}

func functions() {
	n := 1
	double := func() { n *= 2 }
	double()
	s := square{2}
	bound := s.area
	s.side = 3
	var some shape = &s
	var b box[float32]
	b.swap(1.5)
	println(n, bound(1, 0), some.area(2, 0), s.area(3, 0), square.area(s, 4, 0), total(s, s), b.swap(0), factorial(5))

	order, compared := []int{2, 1}, false
	sort.Slice(order, func(i, j int) bool { compared = true; return order[i] < order[j] })
	println(order[0], compared)
}

type raw struct{ low, high uint32 }

type measured struct{ a, b, c int64 }

type twin struct{ left, right int }

type other struct{ left, right int }

type key struct{ id, version int }

type token struct{ unread int }

var tokens [2]token

func layouts() {
	r := raw{}
	*(*uint64)(unsafe.Pointer(&r)) = 7 << 32
	t := twin{1, opaque(2)}
	var anonymous struct{ left, right int } = t
	println(r.high, unsafe.Sizeof(measured{}), other(t).right, anonymous.left)
	println(key{1, opaque(1)} == key{1, 2}, any(pair{b: 1}) == any(pair{}), &tokens[opaque(0)] == &tokens[1])
}

type peeker struct{}

func (peeker) area(int, int) int { return late }

var (
	first  = count()
	second = count()
	early  = shape(peeker{}).area(0, 0) // Go cannot see that this needs late
	late   = opaque(5)
)
