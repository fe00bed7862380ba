package ui

import (
	"image"
	"unicode/utf8"

	"github.com/mote4k/mote/tools/internal/text"
)

// The measures that every panel shares, in pixels.
const (
	Row = 19 // the height of a widget
	Gap = 3  // the space between two
)

// Top cuts a strip off the top of r and returns it.
func Top(r *image.Rectangle, height int) image.Rectangle {
	strip := *r
	r.Min.Y += height
	strip.Max.Y = r.Min.Y
	return strip
}

// Bottom cuts a strip off the bottom of r and returns it.
func Bottom(r *image.Rectangle, height int) image.Rectangle {
	strip := *r
	r.Max.Y -= height
	strip.Min.Y = r.Max.Y
	return strip
}

// Left cuts a strip off the left of r and returns it.
func Left(r *image.Rectangle, width int) image.Rectangle {
	strip := *r
	r.Min.X += width
	strip.Max.X = r.Min.X
	return strip
}

// Right cuts a strip off the right of r and returns it.
func Right(r *image.Rectangle, width int) image.Rectangle {
	strip := *r
	r.Max.X -= width
	strip.Min.X = r.Max.X
	return strip
}

// Line cuts room for one row of widgets off the top of r, and a gap.
func Line(r *image.Rectangle) image.Rectangle { return Block(r, Row) }

// Block cuts a strip off the top of r, and a gap.
func Block(r *image.Rectangle, height int) image.Rectangle {
	defer Top(r, Gap)
	return Top(r, height)
}

// Lead cuts a strip off the left of r, and a gap.
func Lead(r *image.Rectangle, width int) image.Rectangle {
	defer Left(r, Gap)
	return Left(r, width)
}

// Trail cuts a strip off the right of r, and a gap.
func Trail(r *image.Rectangle, width int) image.Rectangle {
	defer Right(r, Gap)
	return Right(r, width)
}

// Column returns the ith of n equal columns of r.
func Column(r image.Rectangle, i, n int) image.Rectangle {
	span := r.Dx() + Gap
	return image.Rect(r.Min.X+span*i/n, r.Min.Y, r.Min.X+span*(i+1)/n-Gap, r.Max.Y)
}

// Centered returns a box of the given size in the middle of r.
func Centered(r image.Rectangle, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(r.Min).Add(image.Pt(r.Dx()-width, r.Dy()-height).Div(2))
}

// Fit returns the width of a button for a label.
func Fit(label string) int { return utf8.RuneCountInString(label)*text.Width + 14 }

// A scroll is the state of one scrolling area.
type scroll struct{ offset, height int }

// Scroll shows in r whatever content cuts off the top of the room it is given.
func (u *UI) Scroll(id string, r image.Rectangle, content func(room *image.Rectangle)) {
	if u.scrolls[id] == nil {
		if u.scrolls == nil {
			u.scrolls = map[string]*scroll{}
		}
		u.scrolls[id] = new(scroll)
	}
	s := u.scrolls[id]
	s.offset -= u.Turned(r) * 3 * (Row + Gap)
	if s.height > r.Dy() {
		u.scrollBar(id, Trail(&r, 7), s)
	}
	s.offset = max(min(s.offset, s.height-r.Dy()), 0)

	room, first := r.Sub(image.Pt(0, s.offset)), len(u.stops)
	u.Within(r, func() { content(&room) })
	s.height = room.Min.Y - Gap - r.Min.Y + s.offset
	if at := u.stopOf(u.focus); u.reveal && at >= first {
		box := u.stops[at].box.Inset(-Row)
		s.offset += min(box.Min.Y-r.Min.Y, max(box.Max.Y-r.Max.Y, 0))
		u.reveal = false
	}
}

func (u *UI) scrollBar(id string, r image.Rectangle, s *scroll) {
	length := max(r.Dy()*r.Dy()/s.height, Row)
	travel, hidden := max(r.Dy()-length, 1), s.height-r.Dy()
	t := u.pointer(id, r)
	if t.Pressed || t.Dragged {
		s.offset = (t.At.Y - r.Min.Y - length/2) * hidden / travel
	}
	top := r.Min.Y + max(min(s.offset, hidden), 0)*travel/hidden
	u.Fill(r, Well)
	u.Fill(image.Rect(r.Min.X+1, top, r.Max.X-1, top+length), highlighted(Edge, t))
}
