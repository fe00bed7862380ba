package ui

import (
	"image"
	"math"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// Paint returns a colour as it is drawn.
func Paint(c fx.RGB) draw.Color { return draw.RGBA(c.R, c.G, c.B, 1) }

// Swatch shows a colour, with a label if there is room. It reports whether it was activated.
func (u *UI) Swatch(id string, r image.Rectangle, c fx.RGB, label, hint string) bool {
	t := u.Touch(id, r, hint)
	u.Sunken(r, t)
	u.Fill(r.Inset(2), Paint(c))
	if ink := Plain; Fit(label) < r.Dx() {
		if 0.3*c.R+0.6*c.G+0.1*c.B > 0.5 {
			ink = Ink
		}
		u.LabelCenter(r, label, ink)
	}
	u.Ring(r, t)
	return u.Activated(r, t)
}

// Picker is a square of saturation and brightness over a bar of hues. It
// returns the colour, and whether the user changed it.
func (u *UI) Picker(id string, r image.Rectangle, c fx.RGB) (fx.RGB, bool) {
	hue, saturation, value := toHSV(c)
	if bytes(fromHSV(u.hue, saturation, value)) != bytes(c) && saturation > 0 && u.grab.id == "" {
		u.hue = hue
	}
	bar := Bottom(&r, Row)
	Bottom(&r, Gap)
	changed := u.pad(id+"/shade", r, &saturation, &value, "Drag, or hold Shift and press the arrows.",
		func(x, y float32) fx.RGB { return fromHSV(u.hue, x, y) })
	middle := float32(0.5)
	if u.pad(id+"/hue", bar, &u.hue, &middle, "The hue.", func(x, _ float32) fx.RGB { return fromHSV(x, 1, 1) }) {
		if changed = true; saturation == 0 || value == 0 { // or the hue would change nothing
			saturation, value = 1, 1
		}
	}
	if changed {
		return bytes(fromHSV(u.hue, saturation, value)), true
	}
	return c, false
}

// pad is a field of colour with a point in it, from 0 to 1 each way, y upward.
func (u *UI) pad(id string, r image.Rectangle, x, y *float32, hint string, color func(x, y float32) fx.RGB) (changed bool) {
	t := u.Touch(id, r, hint)
	inside := r.Inset(1)
	u.Sunken(r, t)
	u.Shade(inside, func(x, y int) draw.Color { return Paint(color(share(x, 0, inside.Dx()), 1-share(y, 0, inside.Dy()))) })
	mark := image.Rect(-3, -3, 4, 4).Add(place(inside, *x, *y))
	u.Outline(mark, Ink)
	u.Outline(mark.Inset(1), draw.White)
	u.Ring(r, t)
	if t.Pressed || t.Dragged {
		*x, *y = share(t.At.X, inside.Min.X, inside.Dx()), 1-share(t.At.Y, inside.Min.Y, inside.Dy())
		return true
	}
	way, pressed := u.steer(t)
	*x, *y = max(min(*x+float32(way.X)/50, 1), 0), max(min(*y-float32(way.Y)/50, 1), 0)
	return pressed
}

// steer takes Left or Right, or any arrow with Shift, for a widget with the focus.
func (u *UI) steer(t Touch) (image.Point, bool) {
	if !t.Focused {
		return image.Point{}, false
	}
	if way, ok := u.Arrow("shift+"); ok {
		return way, true
	}
	steps := u.nudge()
	return image.Pt(steps, 0), steps != 0
}

// place returns the pixel of r at a share of its width and height, y upward.
func place(r image.Rectangle, x, y float32) image.Point {
	x, y = max(min(x, 1), 0), max(min(y, 1), 0)
	return image.Pt(r.Min.X+int(x*float32(r.Dx()-1)+0.5), r.Max.Y-1-int(y*float32(r.Dy()-1)+0.5))
}

// bytes rounds a colour to one that a file can give in hex.
func bytes(c fx.RGB) fx.RGB { return RGB(Paint(c)) }

// RGB is the inverse of [Paint].
func RGB(c draw.Color) fx.RGB {
	r, g, b, _ := c.Channels()
	return fx.RGB{R: float32(r) / 255, G: float32(g) / 255, B: float32(b) / 255}
}

// fromHSV takes a hue, a saturation and a value, each from 0 to 1.
func fromHSV(hue, saturation, value float32) fx.RGB {
	channel := func(own float32) float32 {
		away := float32(math.Abs(math.Remainder(float64(hue-own), 1)))
		return value * (1 - saturation*max(min(6*away-1, 1), 0))
	}
	return fx.RGB{R: channel(0), G: channel(1.0 / 3), B: channel(2.0 / 3)}
}

func toHSV(c fx.RGB) (hue, saturation, value float32) {
	c = bytes(c)
	value = max(c.R, c.G, c.B)
	chroma := value - min(c.R, c.G, c.B)
	switch {
	case chroma == 0:
		return 0, 0, value
	case value == c.R:
		hue = (c.G - c.B) / chroma
	case value == c.G:
		hue = 2 + (c.B-c.R)/chroma
	default:
		hue = 4 + (c.R-c.G)/chroma
	}
	return float32(math.Mod(float64(hue)/6+1, 1)), chroma / value, value
}
