// What meets code that is not followed stays, and nothing else does.
package main

import (
	_ "embed"
	"errors"
	"image"
	"io"
	"slices"
	"sort"
	"strconv"
	"sync/atomic"
	"unsafe"

	. "github.com/mote4k/mote/tools/pack/internal/prune/testdata/foreign/lib"
)

//go:embed note.txt

var note string

//go:embed note.txt
var unreadNote []byte

//go:linkname hidden github.com/mote4k/mote/tools/pack/internal/prune/testdata/foreign/lib.hidden
var hidden int

//go:linkname scaled github.com/mote4k/mote/tools/pack/internal/prune/testdata/foreign/lib.scaled
func scaled(unread, n int) int

//go:linkname move runtime.memmove
func move(to, from *record, bytes uintptr)

type record struct{ a, b, c int64 }

func directives() {
	hidden = 5
	from, to := record{1, 2, 3}, record{}
	move(&to, &from, 16)
	println(note, len(note), Hidden(), scaled(1, 2), to.b, to.c, Counter, Unit().W)
}

type byLength struct {
	words []string
	swaps *int
}

func (b byLength) Len() int           { return len(b.words) }
func (b byLength) Less(i, j int) bool { return len(b.words[i]) < len(b.words[j]) }
func (b byLength) Swap(i, j int)      { b.words[i], b.words[j], *b.swaps = b.words[j], b.words[i], 1 }

type wrapped struct{ cause error }

func (w *wrapped) Error() string        { return "wrapped" }
func (w *wrapped) Is(unread error) bool { return false }
func (w *wrapped) Unwrap() error        { return w.cause }

type item struct{ key, rank int }

func (i *item) bump(unread int) { i.rank++ }

func library() {
	swaps, words := 0, []string{"bb", "a"}
	sort.Sort(byLength{words, &swaps})
	found, _ := errors.AsType[*wrapped](&wrapped{io.EOF})
	println(words[0], swaps, errors.Is(&wrapped{io.EOF}, io.EOF), found.Error())

	items := []item{{2, 0}, {1, 0}}
	slices.SortFunc(items, func(a, b item) int { return a.key - b.key })
	var shared atomic.Pointer[item]
	shared.Store(&items[0])
	shared.Load().bump(0)
	for i, it := range slices.Backward(items) {
		println(i, it.key, it.rank)
	}

	type point struct{ X, Y int }
	strconv.ErrSyntax = io.EOF
	_, err := strconv.Atoi("x")
	println(image.Point(point{1, 2}).String(), errors.Is(err, io.EOF))
}

func memory() {
	type cell struct{ low, high uint32 }
	cells := [2]cell{{1, 2}, {3, 4}}
	words := unsafe.Slice(&cells[0].low, 4)
	words[2] = 9
	letters := []byte{'a'}
	text := unsafe.String(&letters[0], 1)
	println(words[3], cells[1].low, *(*uint32)(unsafe.Add(unsafe.Pointer(&cells), 4)), text)
}

func runtime() {
	type key struct{ id int }
	type letter struct{ count *int }
	counts := map[key]int{{1}: 1}
	counts[key{2}]++
	_, known := counts[key{3}]
	total, post, done := 0, make(chan letter, 1), make(chan bool)
	go func() {
		for l := range post {
			*l.count += len(counts)
		}
		close(done)
	}()
	post <- letter{&total}
	close(post)
	select {
	case _, open := <-done:
		println(open, total, known)
	}
}

type settings struct{ drag, spare int } // gone: drag spare

var untouched settings

func main() {
	directives()
	library()
	memory()
	runtime()
	if untouched.drag != 0 {
		println("dragged") // gone: dragged
	}
}
