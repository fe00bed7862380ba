//go:build cgo && !motepack && !motecapture

package screen

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/alloctest"
)

func openUnseen(t *testing.T, w, h int) *Window {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	window, err := Open("test", w, h)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(window.Close)
	return window
}

func TestFit(t *testing.T) {
	for room, want := range map[[2]int]sdl.Rect{
		{1920, 1080}: {W: 1920, H: 1080},
		{1366, 768}:  {X: 43, Y: 24, W: 1280, H: 720},
		{960, 600}:   {Y: 30, W: 960, H: 540},
		{320, 400}:   {Y: 110, W: 320, H: 180},
	} {
		if got := fit(640, 360, room[0], room[1]); got != want {
			t.Errorf("in %v: got %v, want %v", room, got, want)
		}
	}
}

func TestPresentIsCrispAndDoesNotAllocate(t *testing.T) {
	window := openUnseen(t, 6, 2)
	c := &draw.Canvas{W: 2, H: 1, Pix: []draw.Color{0x102030, 0x80405060}}
	var clock Clock
	frame := func() { window.Poll(); clock.Wait(); window.Present(c) }
	frame()
	if err := alloctest.None(30, frame); err != nil {
		t.Error(err)
	}
	got := make([]draw.Color, 12)
	if err := window.renderer.ReadPixels(nil, sdl.PIXELFORMAT_RGB888, unsafe.Pointer(&got[0]), 24); err != nil {
		t.Fatal(err)
	}
	for i := range got {
		got[i] = got[i].Light()
	}
	if want := slices.Repeat([]draw.Color{0, 0x102030, 0x102030, 0x405060, 0x405060, 0}, 2); !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestMouseIsInCanvasPixels(t *testing.T) {
	window := openUnseen(t, 60, 20)
	window.Present(draw.NewCanvas(20, 10))
	window.Poll()
	sdl.PushEvent(&sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_RIGHT, X: 16, Y: 9})
	want := Event{Kind: MouseDown, Button: RightButton, X: 3, Y: 4.5}
	if got, _ := window.Poll(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestShowEndsByItselfWithOrWithoutSound(t *testing.T) {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	for _, driver := range []string{"dummy", "none that exists"} {
		t.Setenv("SDL_AUDIODRIVER", driver)
		var calls string
		show := Show{Width: 640, Height: 8, Steps: 3, Frame: func(*draw.Canvas) { calls += "f" }, Sound: func([]int16) { calls += "s" }}
		if show.Run(); calls != "sfsfsf" {
			t.Errorf("with driver %s: calls %q", driver, calls)
		}
	}
}

func TestOpenNamesTheLackOfADisplay(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "none that exists")
	if _, err := Open("test", 1, 1); !errors.Is(err, ErrNoDisplay) {
		t.Errorf("got %v", err)
	}
}

// target is what a batch and a canvas have in common.
type target interface {
	Point(x, y float32, color draw.Color)
	Stamp(*draw.Stamp)
}

func TestBatchDrawsAsACanvasDoes(t *testing.T) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, 8, 8, 32, sdl.PIXELFORMAT_RGB888)
	if err != nil {
		t.Fatal(err)
	}
	defer surface.Free()
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Destroy()
	sprite := &draw.Canvas{W: 1, H: 1, Pix: []draw.Color{draw.White}}
	scene := func(to target) {
		to.Stamp(&draw.Stamp{Sprite: sprite, X: 3, Y: 4, W: 4, H: 6, Tint: 0x80004080})
		to.Point(2.5, 2.5, 0x402000)
		to.Point(2, 2, 0x402000)
		to.Point(7, 0, 0xff00ff00)
	}

	batch, canvas := NewBatch(renderer), draw.NewCanvas(8, 8)
	defer batch.Close()
	scene(canvas)
	scene(batch)
	if len(batch.vertices) != 6 {
		t.Errorf("%d vertices wait, want the last point's 6", len(batch.vertices))
	}
	if err := errors.Join(batch.Flush(), renderer.Flush()); err != nil {
		t.Fatal(err)
	}
	for i, want := range canvas.Pix {
		r, g, b, _ := want.Channels()
		for k, channel := range []uint8{b, g, r} {
			if got := surface.Pixels()[4*i+k]; max(got, channel)-min(got, channel) > 2 {
				t.Fatalf("pixel %d, byte %d = %d, want %d", i, k, got, channel)
			}
		}
	}
	if err := alloctest.None(10, func() { drawAndFlush(batch, sprite) }); err != nil {
		t.Error(err)
	}
}

func drawAndFlush(batch *Batch, sprite *draw.Canvas) {
	batch.Stamp(&draw.Stamp{Sprite: sprite, W: 4, H: 4, Tint: draw.White})
	batch.Point(1, 1, draw.White)
	batch.Flush()
}
