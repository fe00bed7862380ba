package ui

import (
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mote4k/mote/tools/internal/text"
)

// A Scale is the span of a slider. A drag may go on past an end that is not a
// natural one, and any number may be typed.
type Scale struct {
	Min, Max float64
	Whole    bool   // only whole numbers
	Even     bool   // as fine at the far end as near zero
	Prefix   string // shown before the number
	Unit     string // shown after the number
}

// bend is the power that gives small values more of a slider's length.
const bend = 2.5

func (s Scale) power(v, exponent float64) float64 {
	if s.Even {
		return v
	}
	return math.Copysign(math.Pow(math.Abs(v), exponent), v)
}

// place returns where a value lies, from 0 at Min to 1 at Max.
func (s Scale) place(v float64) float64 {
	low, high := s.power(s.Min, 1/bend), s.power(s.Max, 1/bend)
	return (s.power(v, 1/bend) - low) / (high - low)
}

// value is the inverse of place, rounded to a number that reads well.
func (s Scale) value(place float64) float64 {
	low, high := s.power(s.Min, 1/bend), s.power(s.Max, 1/bend)
	v := s.power(low+place*(high-low), bend)
	return s.clamp(roundTo(v, s.step(v)))
}

// clamp stops a value at the ends that mean something: a Min of 0 or more, a Max of 1.
func (s Scale) clamp(v float64) float64 {
	if s.Min >= 0 {
		v = max(v, s.Min)
	}
	if s.Max == 1 {
		v = min(v, 1)
	}
	return v
}

// step returns the smallest change worth making at v: its second digit.
func (s Scale) step(v float64) float64 {
	size := max(math.Abs(v), (s.Max-s.Min)/1000)
	if s.Even {
		size = (s.Max - s.Min) / 10
	}
	step := math.Pow(10, math.Floor(math.Log10(size)+1e-6)-1)
	if s.Whole {
		return max(step, 1)
	}
	return step
}

// nudged returns v moved by so many steps.
func (s Scale) nudged(v float64, steps int) float64 {
	way := math.Copysign(1, float64(steps))
	for range max(steps, -steps) {
		step := s.step(v + way*s.step(v)/100) // below 10 the steps are those of 9.9
		v = roundTo(v+way*step, step)
	}
	return s.clamp(v)
}

func roundTo(v, step float64) float64 {
	if step < 1 {
		return math.Round(v/step)/math.Round(1/step) + 0 // adding 0 turns -0 into 0
	}
	return math.Round(v/step)*step + 0
}

// show returns a number in at most so many characters, if rounding can do that.
func show(v float64, room int) string {
	s := strconv.FormatFloat(v+0, 'f', -1, 32)
	if v == math.Trunc(v) {
		s = strconv.FormatFloat(v+0, 'f', 0, 64)
	}
	if point := strings.Index(s, "."); point >= 0 && len(s) > room {
		return strconv.FormatFloat(v, 'f', max(room-point-1, 0), 64)
	}
	return s
}

// Number is a slider that can also be typed into. It returns the value, and
// whether the user changed it.
func (u *UI) Number(id string, r image.Rectangle, v float64, s Scale, hint string) (float64, bool) {
	t := u.Touch(id, r, hint)
	if _, on := u.Typed(id); on {
		return u.typeNumber(r, t, v, s)
	}
	u.drawNumber(r, t, v, s)
	was := v
	switch e := u.event; {
	case t.Pressed:
		u.grab.value = s.place(v)
	case t.Dragged && t.By.X != 0:
		length := float64(max(r.Dx(), 200))
		if t.Fine {
			length *= 10
		}
		u.grab.value += float64(t.By.X) / length
		v = s.value(u.grab.value)
	case t.Clicked && !t.Other, t.Focused && u.Pressed("enter"):
		u.Type(id, show(v, 20))
	case t.Focused && u.consume(e.Kind == Text && strings.Trim(e.Text, "0123456789.-") == ""):
		u.Type(id, "")
		u.typing.insert(e.Text)
	case t.Focused:
		if steps := u.nudge(); steps != 0 {
			v = s.nudged(v, steps)
		}
	}
	return v, v != was
}

func (u *UI) typeNumber(r image.Rectangle, t Touch, old float64, s Scale) (float64, bool) {
	parse := func(typed string) (float64, bool) {
		v, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
		return v, err == nil && math.Abs(v) <= math.MaxFloat32 && (!s.Whole || v == math.Trunc(v))
	}
	if _, ok := parse(string(u.typing.runes)); !ok {
		u.Pressed("enter") // the field stays open, and red, until it is mended or left
		defer u.Outline(r, Red)
	}
	typed, accepted, _ := u.edit(r, t)
	if v, ok := parse(typed); accepted && ok {
		return v, true
	}
	return old, false
}

func (u *UI) drawNumber(r image.Rectangle, t Touch, v float64, s Scale) {
	if !u.Shows(r) {
		return
	}
	u.Sunken(r, t)
	inside := r.Inset(1)
	x := func(v float64) int { return inside.Min.X + int(max(min(s.place(v), 1), 0)*float64(inside.Dx()-1)) }
	u.Fill(image.Rect(x(0), inside.Min.Y, x(v), inside.Max.Y), highlighted(Level, t))
	u.Fill(image.Rect(x(0), inside.Max.Y-1, x(v), inside.Max.Y), Cyan.Mix(Level, 0.5))

	if inside = r.Inset(3); s.Prefix != "" {
		u.Label(Left(&inside, Fit(s.Prefix)-10), s.Prefix, Faint)
	}
	number, room := show(v, min(inside.Dx()/text.Width, 7)), inside.Dx()/text.Width
	if len(number)+utf8.RuneCountInString(s.Unit) < room {
		u.LabelRight(inside, s.Unit, Faint)
	}
	u.Label(inside, number, Plain)
	u.Ring(r, t)
}
