package ui

import (
	"image"
	"math"

	"github.com/mote4k/mote/draw"
)

// Dial shows a direction and its spread, in degrees from the right. They run
// clockwise if so told. A drag sets the direction, or with the other button or
// Shift the spread. It reports whether either changed.
func (u *UI) Dial(id string, r image.Rectangle, angle, spread *float64, clockwise bool, hint string) bool {
	t := u.Touch(id, r, hint)
	radius := float64(r.Dy())/2 - 1
	polar := func(x, y int) (distance, degrees float64) {
		dx, dy := float64(x)+0.5-float64(r.Dx())/2, float64(r.Dy())/2-float64(y)-0.5
		if clockwise {
			dy = -dy
		}
		return math.Hypot(dx, dy), math.Atan2(dy, dx) * 180 / math.Pi
	}
	away := func(degrees float64) float64 { return math.Abs(math.Remainder(degrees-*angle, 360)) }
	u.Shade(r, func(x, y int) draw.Color {
		switch distance, degrees := polar(x, y); {
		case distance > radius:
			return Panel
		case distance > radius-1.2 && t.Focused:
			return Cyan
		case distance > radius-1.2:
			return highlighted(Edge, t)
		case distance < 2 || away(degrees) < 90 && distance*math.Sin(away(degrees)*math.Pi/180) < 0.9:
			return Amber
		case away(degrees) <= math.Abs(*spread):
			return Level.Mix(Cyan, 0.15)
		}
		return Well
	})
	if t.Focused {
		if steps := u.nudge(); steps != 0 {
			*angle += float64(5 * max(min(steps, 9), -9))
			return true
		}
	}
	if !t.Dragged && !t.Clicked {
		return false
	}
	_, degrees := polar(t.At.X-r.Min.X, t.At.Y-r.Min.Y)
	if degrees = math.Round(degrees); t.Other || t.Fine {
		*spread = math.Round(away(degrees))
	} else {
		*angle = degrees
	}
	return true
}

// Timeline is a ruler of so many steps, with a mark at every tick of them. It
// returns the step that the user has dragged its playhead to, or else how many
// steps the keyboard has moved it by.
func (u *UI) Timeline(id string, r image.Rectangle, step, steps, tick int, hint string) (to int, dragged bool, by int) {
	t := u.Touch(id, r, hint)
	u.Sunken(r, t)
	inside := r.Inset(2)
	x := func(step int) int { return inside.Min.X + step*(inside.Dx()-1)/steps }
	u.Fill(image.Rect(inside.Min.X, inside.Min.Y, x(step), inside.Max.Y), highlighted(Level, t))
	for mark := tick; mark < steps; mark += tick {
		u.Fill(image.Rect(x(mark), inside.Max.Y-5, x(mark)+1, inside.Max.Y), Faint)
	}
	u.Fill(image.Rect(x(step)-1, inside.Min.Y, x(step)+2, inside.Max.Y), Amber)
	if u.Ring(r, t); t.Focused {
		by = u.nudge()
	}
	return min(int(share(t.At.X, inside.Min.X, inside.Dx())*float32(steps)), steps-1), t.Pressed || t.Dragged, by
}

// share returns how far along a run of pixels one is, from 0 to 1.
func share(pixel, first, length int) float32 {
	return max(min(float32(pixel-first)/float32(max(length-1, 1)), 1), 0)
}
