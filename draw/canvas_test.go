package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote4k/mote/psys"
)

var (
	nan   = float32(math.NaN())
	inf   = float32(math.Inf(1))
	solid = &Canvas{W: 1, H: 1, Pix: []Color{White}}
)

// sketch shows which pixels are set, with a space between rows.
func sketch(c *Canvas) string {
	var s strings.Builder
	for i, color := range c.Pix {
		if i > 0 && i%c.W == 0 {
			s.WriteByte(' ')
		}
		s.WriteByte(".#"[min(color, 1)])
	}
	return s.String()
}

func TestShapesCoverTheRightPixels(t *testing.T) {
	corner := func(x, y float32) Vertex { return Vertex{X: x, Y: y, Tint: White} }
	for _, c := range []struct {
		name, want string
		draw       func(*Canvas)
	}{
		{"point", ".... ..#. ....", func(c *Canvas) { c.Point(2.9, 1, White) }},
		{"point just outside", ".... .... ....", func(c *Canvas) { c.Point(-0.5, 1, White); c.Add(4, 1, White) }},
		{"soft point at a corner", "##.. ##.. ....", func(c *Canvas) { c.SoftPoint(1, 1, White) }},
		{"soft point at a centre", ".... .#.. ....", func(c *Canvas) { c.SoftPoint(1.5, 1.5, White) }},
		{"clipped rect", ".... ##.. ##..", func(c *Canvas) { c.Rect(-3, 1, 5, 9, White) }},
		{"diagonal", "#... .#.. ..#.", func(c *Canvas) { c.Line(2.5, 2.5, 0.5, 0.5, White) }},
		{"steep line", "...# ...# ....", func(c *Canvas) { c.Line(3, -7, 3, 1, White) }},
		{"line of no length", ".#.. .... ....", func(c *Canvas) { c.Line(1.2, 0.2, 1.2, 0.2, White) }},
		{"line from far away", "#... .#.. ..#.", func(c *Canvas) { c.Line(-1e9, -1e9, 1e9, 1e9, White) }},
		{"line to NaN", ".... .... ....", func(c *Canvas) { c.Line(1, 1, nan, 1, White); c.Line(1, 1, 2, nan, White) }},
		{"stamp", ".... .##. ....", func(c *Canvas) { c.Stamp(&Stamp{Sprite: solid, X: 2, Y: 1.5, W: 2, H: 1, Tint: White}) }},
		{"stamp turned about its end", ".... .#.. .#..", func(c *Canvas) {
			c.Stamp(&Stamp{Sprite: solid, X: 1.5, Y: 1, W: 2, H: 1, PivotX: -0.5, Angle: 90, Tint: White})
		}},
		{"huge stamp", "#### #### ####", func(c *Canvas) { c.Stamp(&Stamp{Sprite: solid, W: 1e30, H: 1e30, Angle: 30, Tint: White}) }},
		{"triangle", "###. ##.. #...", func(c *Canvas) {
			c.Triangle(&Triangle{Corners: [3]Vertex{corner(0, 0), corner(3.2, 0), corner(0, 3.2)}})
		}},
		{"enlarged", "..## ..## ....", func(c *Canvas) { c.Enlarge(&Canvas{W: 2, H: 2, Pix: []Color{0, 1, 1, 1}}, 2) }},
	} {
		canvas := NewCanvas(4, 3)
		if c.draw(canvas); sketch(canvas) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, sketch(canvas), c.want)
		}
	}
}

func noise(w, h int, seed uint32) *Canvas {
	c, r := NewCanvas(w, h), psys.Rand(seed)
	for i := range c.Pix {
		c.Pix[i] = Color(r.Between(0, 0xffff))<<16 | Color(r.Between(0, 0xffff))
	}
	return c
}

func TestStampAtItsOwnSizeIsACopy(t *testing.T) {
	sprite := noise(8, 4, 1)
	for name, c := range map[string]struct {
		stamp Stamp
		from  func(x, y int) Color
	}{
		"upright":  {Stamp{W: 8, H: 4}, sprite.At},
		"mirrored": {Stamp{W: -8, H: 4}, func(x, y int) Color { return sprite.At(7-x, y) }},
	} {
		canvas := NewCanvas(8, 4)
		c.stamp.Sprite, c.stamp.X, c.stamp.Y, c.stamp.Tint = sprite, 4, 2, White
		canvas.Stamp(&c.stamp)
		for i, got := range canvas.Pix {
			if want := c.from(i%8, i/8); got != want {
				t.Fatalf("%s: pixel %d = %#x, want %#x", name, i, got, want)
			}
		}
	}
}

func TestStampFiltersLinearly(t *testing.T) {
	c := NewCanvas(8, 1)
	c.Stamp(&Stamp{Sprite: &Canvas{W: 2, H: 1, Pix: []Color{0, 160}}, X: 4, Y: 0.5, W: 8, H: 1, Tint: White})
	if want := []Color{0, 0, 20, 60, 100, 140, 160, 160}; !slices.Equal(c.Pix, want) {
		t.Errorf("got %v, want %v", c.Pix, want)
	}
}

func TestWhiteSpriteLeavesNoHaloOnWhite(t *testing.T) {
	c := NewCanvas(40, 40)
	c.Clear(White)
	c.Stamp(&Stamp{Sprite: NewSprite(8, Disc), X: 20, Y: 20, W: 33, H: 29, Angle: 17, Tint: White.Dim(0.7)})
	if i := slices.IndexFunc(c.Pix, func(p Color) bool { return p != White }); i >= 0 {
		t.Errorf("pixel %d = %#x", i, c.Pix[i])
	}
}

// Two triangles over a stamp's corners must give the stamp, with no seam.
func TestTrianglesAgreeWithStamp(t *testing.T) {
	for angle := float32(0); angle < 360; angle += 45 {
		s := Stamp{Sprite: NewSprite(16, Glow), X: 20, Y: 20, W: 20, H: 14, PivotX: 0.2, Angle: angle, Tint: 0x8080ff}
		stamped, tiled, q := NewCanvas(40, 40), NewCanvas(40, 40), s.Corners()
		stamped.Stamp(&s)
		tiled.Triangle(&Triangle{Sprite: s.Sprite, Corners: [3]Vertex{q[0], q[1], q[2]}})
		tiled.Triangle(&Triangle{Sprite: s.Sprite, Corners: [3]Vertex{q[0], q[3], q[2]}})
		for i, got := range tiled.Pix {
			if differs(got, 3, func(k int) float64 { return channel(stamped.Pix[i], k) }) {
				t.Fatalf("at %g°, pixel %d = %#x, want %#x", angle, i, got, stamped.Pix[i])
			}
		}
	}
}

func TestBlendReplacesOver(t *testing.T) {
	c := NewCanvas(1, 1)
	c.Clear(0x0f)
	c.Stamp(&Stamp{Sprite: solid, W: 9, H: 9, Tint: 0x3c, Blend: func(color, background Color) Color { return color ^ background }})
	if c.Pix[0] != 0x33 {
		t.Errorf("got %#x, want 0x33", c.Pix[0])
	}
}

func TestFadeEndsInBlack(t *testing.T) {
	c := NewCanvas(9, 1)
	c.Clear(0x80402010)
	if c.Fade(0.5); c.Pix[8] != 0x40201008 {
		t.Errorf("half of 0x80402010 is %#x", c.Pix[8])
	}
	for range 255 {
		c.Fade(0.999)
	}
	if got := sketch(c); got != "........." {
		t.Errorf("left %q", got)
	}
}

var wild = rapid.OneOf(rapid.Float32Range(-10, 30), rapid.Float32(), rapid.SampledFrom([]float32{nan, inf, -inf, 0, 1e-40, 3e9, -3e9}))

func TestNothingIsDrawnOutsideTheCanvas(t *testing.T) {
	sprite := noise(3, 5, 2)
	rapid.Check(t, func(t *rapid.T) {
		memory := make([]Color, 3*20*10)
		c := &Canvas{W: 20, H: 10, Pix: memory[200:400:400]}
		f := func() float32 { return wild.Draw(t, "number") }
		v := func() Vertex { return Vertex{f(), f(), f(), f(), White} }
		for range 5 {
			c.Point(f(), f(), White)
			c.SoftPoint(f(), f(), White)
			c.Line(f(), f(), f(), f(), White)
			c.Stamp(&Stamp{sprite, f(), f(), f(), f(), f(), f(), f(), White, nil})
			c.Triangle(&Triangle{Sprite: sprite, Corners: [3]Vertex{v(), v(), v()}})
		}
		if slices.Max(memory[:200]) != 0 || slices.Max(memory[400:]) != 0 {
			t.Fatal("wrote outside the canvas")
		}
	})
}

func TestCamera(t *testing.T) {
	c := NewCanvas(200, 100)
	for _, test := range []struct {
		name        string
		yaw, pitch  float32
		p           psys.Vec
		x, y, scale float32
	}{
		{"the target", 40, 20, psys.Vec{X: 5}, 100, 50, 20},
		{"right and up", 0, 0, psys.Vec{X: 6, Y: 2}, 120, 10, 20},
		{"twice as far", 0, 0, psys.Vec{X: 6, Z: 10}, 110, 50, 10},
		{"from the right", 90, 0, psys.Vec{X: 10, Z: 1}, 140, 50, 40},
		{"from above", 0, 90, psys.Vec{X: 5, Y: 5, Z: 1}, 100, 10, 40},
		{"behind", 0, 0, psys.Vec{Z: -11}, -1, -1, 0},
	} {
		cam := Camera{Target: psys.Vec{X: 5}, Distance: 10, Lens: 2}
		cam.Orbit(test.yaw, test.pitch)
		x, y, scale := cam.Project(c, test.p)
		if miss := (psys.Vec{X: x - test.x, Y: y - test.y, Z: scale - test.scale}); !(miss.Dot(miss) < 1e-4) {
			t.Errorf("%s: got (%g, %g) × %g, want (%g, %g) × %g", test.name, x, y, scale, test.x, test.y, test.scale)
		}
	}
}
