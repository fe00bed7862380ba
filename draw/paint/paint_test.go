package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/alloctest"
)

const side = 64

var (
	middle = View{X: side / 2, Y: side / 2, Scale: 1}
	shapes = []fx.Shape{fx.ShapeSprite, fx.ShapePoint, fx.ShapeFlat, fx.ShapeStreak, fx.ShapeLine, fx.ShapeFan, fx.ShapeRibbon}

	white, red   = color.NRGBA{255, 255, 255, 255}, color.NRGBA{255, 0, 0, 255}
	green, blue  = color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
	solid        = encode(1, white)
	fourSquares  = encode(2, red, green, blue, white)
	drawnColours = map[draw.Color]byte{0xffff0000: 'r', 0xff00ff00: 'g', 0xff0000ff: 'b', draw.White: 'w'}
)

// encode returns a PNG of the given pixels, in rows of w.
func encode(w int, pixels ...color.NRGBA) []byte {
	m := image.NewNRGBA(image.Rect(0, 0, w, len(pixels)/w))
	for i, pixel := range pixels {
		m.SetNRGBA(i%w, i/w, pixel)
	}
	var file bytes.Buffer
	png.Encode(&file, m)
	return file.Bytes()
}

// one is a single white particle of size 8, whose image is solid unless the
// style has another.
func one(style fx.Draw) fx.Emitter {
	if style.Sprite.Data == nil {
		style.Sprite.Data = solid
	}
	return fx.Emitter{Emit: fx.Emit{Burst: fx.Exactly(1)}, Look: fx.Look{Size: fx.Track{Start: new(fx.Exactly(8))}}, Draw: style}
}

func prepare(t *testing.T, space fx.Space, emitters ...fx.Emitter) (*Painter, *fx.Instance) {
	t.Helper()
	effect := &fx.Effect{Space: space, Emitters: emitters}
	if err := effect.Validate(); err != nil {
		t.Fatal(err)
	}
	painter, err := New(effect)
	if err != nil {
		t.Fatal(err)
	}
	return painter, fx.New(effect, 1)
}

// newborn draws an emitter's burst as it is born.
func newborn(t *testing.T, space fx.Space, e fx.Emitter, view View, background draw.Color) *draw.Canvas {
	t.Helper()
	painter, in := prepare(t, space, e)
	in.Fire()
	c := draw.NewCanvas(side, side)
	c.Clear(background)
	painter.Draw(c, in, view)
	return c
}

// ink returns the box around what is drawn, and its area in opaque pixels.
func ink(c *draw.Canvas) (box image.Rectangle, area float64) {
	for i, pixel := range c.Pix {
		if pixel != 0 {
			box, area = box.Union(image.Rect(i%c.W, i/c.W, i%c.W+1, i/c.W+1)), area+float64(pixel>>24)/255
		}
	}
	return box, area
}

func TestShapesCoverWhatTheirGeometrySays(t *testing.T) {
	// Each is at (32, 32), 8 wide, and going right at 100 a second.
	for name, test := range map[string]struct {
		style fx.Draw
		box   image.Rectangle
		area  float64
	}{
		"sprite":            {fx.Draw{}, image.Rect(28, 28, 36, 36), 64},
		"scaled sprite":     {fx.Draw{Scale: 2}, image.Rect(24, 24, 40, 40), 256},
		"native sprite":     {fx.Draw{Native: true, Sprite: fx.Sprite{Data: encode(2, white, white)}}, image.Rect(24, 28, 40, 36), 128},
		"pivoted sprite":    {fx.Draw{Pivot: &fx.Vec{}}, image.Rect(32, 32, 40, 40), 64},
		"turned clockwise":  {fx.Draw{Pivot: &fx.Vec{}, Turn: 90}, image.Rect(24, 32, 32, 40), 64},
		"thin, and so dim":  {fx.Draw{Scale: 0.125}, image.Rect(31, 31, 33, 33), 2},
		"point":             {fx.Draw{Shape: fx.ShapePoint}, image.Rect(32, 32, 33, 33), 1},
		"blended point":     {fx.Draw{Shape: fx.ShapePoint, Blend: fx.BlendDarken}, image.Rect(32, 32, 33, 33), 1},
		"blended line":      {fx.Draw{Shape: fx.ShapeLine, Stretch: 0.2, Blend: fx.BlendDarken}, image.Rect(12, 31, 32, 32), 10},
		"flat":              {fx.Draw{Shape: fx.ShapeFlat}, image.Rect(28, 28, 36, 36), 64},
		"streak":            {fx.Draw{Shape: fx.ShapeStreak, Length: 10, Stretch: 0.1}, image.Rect(22, 28, 42, 36), 160},
		"streak at least":   {fx.Draw{Shape: fx.ShapeStreak, Stretch: 0.1, MinLength: 3}, image.Rect(20, 28, 44, 36), 192},
		"line, fading away": {fx.Draw{Shape: fx.ShapeLine, Stretch: 0.2}, image.Rect(12, 32, 33, 33), 11},
		"fan":               {fx.Draw{Shape: fx.ShapeFan, Length: 8}, image.Rect(24, 28, 31, 36), 32},
		"none":              {fx.Draw{Shape: fx.ShapeNone}, image.Rectangle{}, 0},
	} {
		e := one(test.style)
		e.Launch.Velocity.X = 100
		box, area := ink(newborn(t, fx.SpaceYUp, e, middle, 0))
		if box != test.box || math.Abs(area-test.area) > 0.1 {
			t.Errorf("%s covers %.2f pixels in %v, want %v in %v", name, area, box, test.area, test.box)
		}
	}
}

// ribbon draws a ribbon 8 wide, from 24 left of the middle to 24 right of it.
func ribbon(t *testing.T, style fx.Draw, steps int) *draw.Canvas {
	style.Shape = fx.ShapeRibbon
	e := one(style)
	e.Emit, e.Life = fx.Emit{Trail: &fx.Trail{Spacing: 13, Even: true}}, fx.Exactly(9)
	painter, in := prepare(t, fx.SpaceYUp, e)
	in.Trail(fx.Vec{X: -24}, fx.Vec{X: 24})
	in.Seek(steps)
	c := draw.NewCanvas(side, side)
	painter.Draw(c, in, middle)
	return c
}

func TestRibbonHasNoGapsOrOverlaps(t *testing.T) {
	// Where two layers of half-clear paint met, they would cover 3/4 and not 1.
	box, area := ink(ribbon(t, fx.Draw{Sprite: fx.Sprite{Data: encode(1, color.NRGBA{255, 255, 255, 102})}}, 0))
	if want := image.Rect(8, 28, 56, 36); box != want || math.Abs(area-0.4*48*8) > 0.01 {
		t.Errorf("it covers %.2f pixels in %v, want %v in %v", area, box, 0.4*48*8, want)
	}
}

func TestRibbonImageRepeatsAndScrolls(t *testing.T) {
	style := fx.Draw{Repeat: 16, Scroll: 1, Sprite: fx.Sprite{Data: encode(2, red, green), Nearest: true}}
	for steps, want := range map[int]string{0: "grgrgr", 30: "rgrgrg", 60: "grgrgr"} {
		c, got := ribbon(t, style, steps), ""
		for x := 12; x < 56; x += 8 {
			got += string(drawnColours[c.At(x, 32)])
		}
		if got != want {
			t.Errorf("after %d steps it reads %q, want %q", steps, got, want)
		}
	}
}

func TestRegionsCutMirrorAndWrap(t *testing.T) {
	for want, region := range map[string]*fx.Region{
		"rgbw": nil,
		"ggww": {Left: 0.5, Right: 1, Bottom: 1},
		"grwb": {Left: 1, Bottom: 1},
		"bwrg": {Top: 0.5, Right: 1, Bottom: 1.5},
	} {
		for _, shape := range []fx.Shape{fx.ShapeSprite, fx.ShapeFlat} {
			for _, space := range []fx.Space{fx.SpaceYUp, fx.SpaceYDown} {
				c := newborn(t, space, one(fx.Draw{Shape: shape, Sprite: fx.Sprite{Data: fourSquares, Region: region, Nearest: true}}), middle, 0)
				got := []byte{drawnColours[c.At(31, 31)], drawnColours[c.At(32, 31)], drawnColours[c.At(31, 32)], drawnColours[c.At(32, 32)]}
				if string(got) != want {
					t.Errorf("shape %d in space %d shows %q, want %q", shape, space, got, want)
				}
			}
		}
	}
}

func TestBlendsFollowTheirFormulas(t *testing.T) {
	const alpha = 0.6
	source, picture := [3]float64{0.9, 0.5, 0.2}, [3]float64{0.2, 0.4, 0.8}
	check := func(style fx.Draw, formula func(s, f float64) float64) {
		style.Length = 9999 // so that a line has yet to fade
		e := one(style)
		e.Place.Offset, e.Launch.Velocity.X = fx.Vec{X: 0.75, Y: -0.5}, 1
		c := fx.RGB{R: float32(source[0]), G: float32(source[1]), B: float32(source[2])}
		e.Look.Color.Start, e.Look.Alpha.Start = &fx.ColorRange{Min: c, Max: c}, new(fx.Exactly(alpha))
		r, g, b, _ := newborn(t, fx.SpaceYUp, e, middle, 0xff3366cc).At(32, 32).Channels()
		for i, got := range []uint8{r, g, b} {
			if want := 255 * min(formula(source[i], picture[i]), 1); math.Abs(float64(got)-want) > 2 {
				t.Errorf("shape %d, blend %d, mix %v: channel %d is %d, want %.1f", style.Shape, style.Blend, style.Mix, i, got, want)
			}
		}
	}
	for _, shape := range []fx.Shape{fx.ShapeSprite, fx.ShapeFlat, fx.ShapePoint, fx.ShapeLine} {
		check(fx.Draw{Shape: shape}, func(s, f float64) float64 { return s*alpha + f*(1-alpha) })
		check(fx.Draw{Shape: shape, Blend: fx.BlendAdd}, func(s, f float64) float64 { return s*alpha + f })
		check(fx.Draw{Shape: shape, Blend: fx.BlendDarken}, func(s, f float64) float64 { return f * (1 - s*alpha) })
		for mixes := range fx.Factor(64) {
			mix := &fx.Mix{Source: mixes / 8, Dest: mixes % 8}
			check(fx.Draw{Shape: shape, Mix: mix}, func(s, f float64) float64 {
				factors := []float64{0, 1, s, 1 - s, alpha, 1 - alpha, f, 1 - f}
				return s*factors[mix.Source] + f*factors[mix.Dest]
			})
		}
	}
}

func TestViewsPlaceAndScale(t *testing.T) {
	camera := &draw.Camera{Distance: 120}
	for name, test := range map[string]struct {
		space fx.Space
		view  View
		box   image.Rectangle // of a sprite 8 wide at (12, 8, 4)
	}{
		"y up":      {fx.SpaceYUp, middle, image.Rect(40, 20, 48, 28)},
		"y down":    {fx.SpaceYDown, middle, image.Rect(40, 36, 48, 44)},
		"z up":      {fx.SpaceZUp, middle, image.Rect(40, 24, 48, 32)},
		"elsewhere": {fx.SpaceYUp, View{X: 10, Y: 50, Scale: 2}, image.Rect(26, 26, 42, 42)},
		"camera":    {fx.SpaceZUp, Through(camera, side, side), image.Rect(36, 28, 40, 32)}, // 64 pixels over a distance of 128
		"behind":    {fx.SpaceZUp, Through(&draw.Camera{Distance: -9}, side, side), image.Rectangle{}},
	} {
		e := one(fx.Draw{})
		e.Place.Offset = fx.Vec{X: 12, Y: 8, Z: 4}
		if box, _ := ink(newborn(t, test.space, e, test.view, 0)); box != test.box {
			t.Errorf("%s: it is drawn in %v, want %v", name, box, test.box)
		}
	}
}

func TestStagedPointsMatchTheirParticles(t *testing.T) {
	for _, space := range []fx.Space{fx.SpaceYUp, fx.SpaceYDown, fx.SpaceZUp} {
		for _, view := range []View{{X: 20, Y: 40, Scale: 0.7}, Through(&draw.Camera{Distance: 30}, side, side)} {
			e := crowd(20_000, fx.ShapePoint, side, side)
			e.Anchor = fx.AnchorSource
			painter, in := prepare(t, space, e)
			in.JumpTo(fx.Vec{X: 1, Y: 2, Z: 3})
			in.Seek(30)
			var got recorder
			painter.DrawOn(&got, in, view)

			pool := &in.Pools()[0]
			if !staged(pool) || len(got.dots) != pool.Len() {
				t.Fatalf("staged is %v, with %d dots for %d particles", staged(pool), len(got.dots), pool.Len())
			}
			var p fx.Particle
			for i, dot := range got.dots {
				pool.Read(i, &p)
				at := view.Locate(Upright(space, p.Pos))
				r, _, b, _ := dot.Color.Channels()
				if dot.X != at.X || dot.Y != at.Y || math.Abs(float64(r)-255*float64(p.Color.R)) > 1 || math.Abs(float64(b)-255*float64(p.Color.B)) > 1 {
					t.Fatalf("space %d: dot %x is not particle %+v, at %v", space, dot, p, at)
				}
			}
		}
	}
}

// A recorder is a target that keeps what it is given.
type recorder struct {
	draw.Canvas
	dots   []draw.Dot
	stamps []draw.Stamp
}

func (r *recorder) Points(dots []draw.Dot)     { r.dots = append(r.dots, dots...) }
func (r *recorder) Stamps(stamps []draw.Stamp) { r.stamps = append(r.stamps, stamps...) }

func TestAnyNumberOfCoresDrawsTheSame(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, shape := range []fx.Shape{fx.ShapeSprite, fx.ShapeStreak, fx.ShapePoint} {
		for _, size := range []float32{4, 200} { // the larger runs out of budget
			e := crowd(20_000, shape, side, side)
			e.Look.Size.Start, e.Draw.Length, e.Draw.Blend = &fx.Range{Min: -size / 8, Max: size}, size, fx.BlendOver
			painter, in := prepare(t, fx.SpaceYUp, e)
			in.Seek(30)
			var pictures [2][]draw.Color
			for i := range pictures {
				runtime.GOMAXPROCS(1 + 2*i)
				c := draw.NewCanvas(96, side)
				painter.Draw(c, in, middle)
				pictures[i] = c.Pix
			}
			if !slices.Equal(pictures[0], pictures[1]) || pictures[0][side/2*96+side/2] == 0 {
				t.Errorf("shape %d of size %v differs, or is not drawn", shape, size)
			}
		}
	}
}

func TestLayersOfLightAddUpToTheSame(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	e := crowd(70_001, fx.ShapePoint, side, side)
	e.Draw.Blend, e.Look.Alpha = fx.BlendAdd, fx.Track{Keys: []fx.Key{{At: 0, Value: 0.1}, {At: 1, Value: 0}}}
	painter, in := prepare(t, fx.SpaceYUp, e)
	in.Seek(30)
	var want []draw.Color
	for _, threads := range []int{1, 3, 2, 9} {
		runtime.GOMAXPROCS(threads)
		c := draw.NewCanvas(99, side)
		c.Clear(0xff102030)
		if painter.Draw(c, in, middle); want == nil {
			want = c.Pix
		}
		if centre := c.At(side/2, side/2); !slices.Equal(c.Pix, want) || centre == 0xff102030 || centre == draw.White {
			t.Errorf("on %d threads it differs, or its centre %#x shows nothing", threads, centre)
		}
	}
}

func TestOverdrawIsBounded(t *testing.T) {
	// Each sprite covers the canvas. All but the last emitter's are red.
	flood := one(fx.Draw{Scale: 1e6, Sprite: fx.Sprite{Data: encode(1, red)}})
	for count, want := range map[int]byte{maxOverdraw - 1: 'w', maxOverdraw: 'r'} {
		flood.Emit.Burst = fx.Exactly(float32(count))
		painter, in := prepare(t, fx.SpaceYUp, flood, one(fx.Draw{}))
		in.Fire()
		c := draw.NewCanvas(256, 256)
		painter.Draw(c, in, middle)
		if got := drawnColours[c.At(32, 32)]; got != want || painter.Overdrawn() != (want == 'r') {
			t.Errorf("after %d layers the middle is %q, want %q; overdrawn: %t", count, got, want, painter.Overdrawn())
		}
	}
}

func TestOnlyTheFirstFrameAllocates(t *testing.T) {
	for _, shape := range shapes {
		e := crowd(1500, shape, side, side)
		e.Emit, e.Look.Size.Start = fx.Emit{Rate: fx.Exactly(6000), Delay: fx.Exactly(0.1)}, new(fx.Exactly(2))
		painter, in := prepare(t, fx.SpaceYUp, e)
		c := draw.NewCanvas(side, side)
		painter.Draw(c, in, middle) // while there is nothing to draw
		err := alloctest.None(10, func() {
			in.Seek(in.Steps() + 3)
			painter.Draw(c, in, middle)
		})
		if err != nil || in.Live() < 1024 {
			t.Errorf("shape %d, with %d particles: %v", shape, in.Live(), err)
		}
	}
}

func TestBadImageNamesItsEmitter(t *testing.T) {
	_, err := New(&fx.Effect{Emitters: []fx.Emitter{{}, one(fx.Draw{Sprite: fx.Sprite{Data: solid[:30]}})}})
	if err == nil || !strings.Contains(err.Error(), "emitter 2") {
		t.Errorf("got %v", err)
	}
}
