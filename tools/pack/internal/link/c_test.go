package link

import (
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

func TestCallsIntoCFollowTheGoSignature(t *testing.T) {
	needLinux(t)
	const main = `package main
import "unsafe"
//go:linkname printf C.libc.so.6.printf
func printf(format *byte, a int8, x float64, b uint8, c, d, e, f int, g int16, h int32, i int, j int8, y0, y1, y2, y3, y4, y5, y6, y7, y8 float64)
//go:linkname ldexpf C.libm.so.6.ldexpf
func ldexpf(x float32, exponent int32) float32
//go:linkname find C.libc.so.6.dlsym
func find(library uintptr, name *byte) uintptr
//go:linkname hypot C.*hypot
func hypot(function uintptr, x, y float64) float64
//go:linkname write C3.write
func write(file int, text string)
//go:linkname flush C1.fflush
func flush(all uintptr)
var three = 3
func main() {
	n := three
	five := hypot(find(0, unsafe.StringData("hypot\x00")), float64(n), 4)
	printf(unsafe.StringData("%d %g %d %ld %ld %ld %ld %d %d %ld %d %g %g %g %g %g %g %g %g %g\x00"),
		int8(-n), five, uint8(-n), 1, 2, 3, 4, int16(-n), 6, 7, int8(-n*2), float64(ldexpf(float32(n), 2)), 1, 2, 3, 4, 5, 6, 7, 8.5)
	flush(0)
	write(1, " end")
}`
	const want = "-3 5 253 1 2 3 4 -3 6 7 -6 12 1 2 3 4 5 6 7 8.5 end"
	src := read(t, prepare(t, gobuild.Main(main)))
	for _, o := range []Options{{}, without("all")} {
		if got := printed(t, src, load.InlineNone, o)[0]; got != want {
			t.Errorf("without %v: printed %q, want %q", o.Without, got, want)
		}
	}
}

func TestWhatCCannotTakeIsRefusedByName(t *testing.T) {
	const main = `package main
import _ "unsafe"
//go:linkname text C.puts
func text(s string)
//go:linkname callback C1.atexit
func callback(f func())
//go:linkname point C1.plot
func point(p struct{ x, y int32 })
//go:linkname pair C.div
func pair(a, b int32) (int32, int32)
//go:linkname pointer C.*f
func pointer(x float32)
//go:linkname value C.abs
func value(n int32)
var kept func(int32)
func main() {
	text("")
	callback(main)
	point(struct{ x, y int32 }{})
	pair(1, 2)
	pointer(1)
	kept = value
}`
	_, err := Link(t.Context(), read(t, prepare(t, gobuild.Main(main))), forLinux(Options{}))
	for _, want := range []string{
		"main.go:17: a packed program cannot call puts (a C function cannot be given a string)", ":18: a packed program cannot call atexit (a C function cannot be given a func())",
		":19: a packed program cannot call plot (a C function cannot be given a struct", ":20: a packed program cannot call div (a C function cannot return (int32, int32))",
		":21: a packed program cannot call *f (the first argument", ":22: a packed program cannot use a C function as a value (abs)",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}
