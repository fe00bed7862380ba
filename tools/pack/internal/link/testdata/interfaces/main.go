// Interfaces and errors, in every way that needs to know a type as the program runs.
package main

import (
	"errors"
	"slices"
	"sort"
)

type (
	summer interface{ Sum() int }
	grower interface {
		summer
		grow(int)
	}

	counter  struct{ n int }
	embedded struct{ counter }
	pair     struct{ x, y float32 }
	big      [40]int
	named    struct {
		name string
		more any
	}
	boxed[T ~int] struct{ value T }
	code          int
	wrapped       struct{ cause error }
)

func (c *counter) Sum() int     { return c.n }
func (c *counter) grow(by int)  { c.n += by }
func (p pair) Sum() int         { return int(p.x + p.y) }
func (b big) Sum() int          { return b[0] + b[39] }
func (n named) Sum() int        { return len(n.name) }
func (b boxed[T]) Sum() int     { return int(b.value) }
func (c code) Error() string    { return "code" }
func (w wrapped) Error() string { return "wrapped " + w.cause.Error() }
func (w wrapped) Unwrap() error { return w.cause }

// Errors of these types cannot be compared.
type (
	several []error
	lazy    func() string
)

func (several) Error() string { return "several" }
func (l lazy) Error() string  { return l() }

var (
	errFull = errors.New("full")
	one     = 1
	shared  = &counter{7}
)

func yes(b bool) {
	if b {
		report(1)
	} else {
		report(0)
	}
}

func as[T any](x any) (T, bool) {
	t, ok := x.(T)
	return t, ok
}

func values() []any {
	return []any{
		nil, one, 300 * one, uint8(one), float64(one), float32(one), 0 / float64(one-1), complex(float64(one), 2), "ab"[:one], shared, &counter{7}, &embedded{},
		pair{float32(one), 2}, big{39: one}, named{"ab"[one:], one}, named{"b", "c"}, boxed[int]{one}, code(one), errFull, wrapped{errFull}, struct{}{},
	}
}

func main() {
	for _, g := range []grower{&counter{1}, &embedded{counter{2}}} {
		g.grow(3)
		var s summer = g
		report(s.Sum())
		_, isCounter := s.(*counter)
		yes(isCounter)
	}
	for _, a := range values() {
		for _, b := range values() {
			yes(a == b)
		}
		switch a := a.(type) {
		case grower:
			report(100 + a.Sum())
		case summer:
			report(200 + a.Sum())
			yes(a == summer(pair{1, 2}))
		case error:
			report(len(a.Error()))
			yes(a == errFull)
			yes(errors.Is(a, errFull))
			_, isCode := errors.AsType[code](a)
			yes(isCode)
		case string:
			report(len(a))
		default:
			report(-1)
		}
		s, ok := as[summer](a)
		yes(ok && s.Sum() > 1)
	}
	yes(errors.New("full") == errFull)
	for _, err := range []error{several{errFull}, lazy(errFull.Error), errFull} {
		yes(errors.Is(err, err))
	}

	var pairs []pair
	for i := range 90 {
		pairs = append(pairs, pair{float32(i * 37 % 11), float32(i)})
	}
	slices.SortFunc(pairs, func(a, b pair) int { return int(a.x - b.x) })
	numbers := slices.Collect(func(yield func(int) bool) {
		for _, p := range slices.Backward(pairs) {
			report(p.y)
			yield(p.Sum())
		}
	})
	sort.Sort(sort.Reverse(sort.IntSlice(numbers)))
	report(numbers[5])
	slices.Sort(numbers)
	report(numbers[5])

	held := []named{{"a", 1}, {"b", 2}, {"c", 3}}
	clear(held[one:])
	yes(held[0].more != nil && held[1] == named{})
}
