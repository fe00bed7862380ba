package ui

import (
	"image"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/text"
)

// The palette.
const (
	Ink    draw.Color = 0xff0b0a14 // outlines, and the space between panels
	Well   draw.Color = 0xff12111f // sunken fields
	Panel  draw.Color = 0xff1e1c31
	Raised draw.Color = 0xff34315a // buttons
	Edge   draw.Color = 0xff57538c
	Level  draw.Color = 0xff33407a // the filled part of a slider
	Faint  draw.Color = 0xff8b87b3 // text that matters less
	Plain  draw.Color = 0xffe6e3f7 // text
	Amber  draw.Color = 0xffffb347 // headings, and what is switched on
	Cyan   draw.Color = 0xff5fe3f0 // the focus
	Red    draw.Color = 0xffff6b7a // errors
)

// highlighted returns a colour brightened as the widget is pointed at or held.
func highlighted(c draw.Color, t Touch) draw.Color {
	if t.Hot || t.Held {
		return c.Mix(draw.White, 0.12)
	}
	return c
}

// Fill blends a colour over r.
func (u *UI) Fill(r image.Rectangle, c draw.Color) {
	if r = r.Intersect(u.clip); u.canvas != nil {
		u.canvas.Rect(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), c)
	}
}

// Segment draws a straight line.
func (u *UI) Segment(from, to image.Point, c draw.Color) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for i := range steps {
		u.dot(from.X+way.X*i/steps, from.Y+way.Y*i/steps, c)
	}
}

func (u *UI) dot(x, y int, c draw.Color) { u.Fill(image.Rect(x, y, x+1, y+1), c) }

// Outline draws the outermost pixels of r.
func (u *UI) Outline(r image.Rectangle, c draw.Color) { u.bevel(r, c, c) }

func (u *UI) bevel(r image.Rectangle, topLeft, bottomRight draw.Color) {
	u.Fill(Bottom(&r, 1), bottomRight)
	u.Fill(Right(&r, 1), bottomRight)
	u.Fill(Top(&r, 1), topLeft)
	u.Fill(Left(&r, 1), topLeft)
}

// Plate draws a raised slab.
func (u *UI) Plate(r image.Rectangle, c draw.Color) {
	u.Fill(r, c)
	u.bevel(r, c.Mix(draw.White, 0.16), c.Mix(Ink, 0.6))
}

// Sunken draws a field's background.
func (u *UI) Sunken(r image.Rectangle, t Touch) {
	u.Fill(r, Well)
	u.bevel(r, Ink, highlighted(Raised, t))
}

// Ring marks a widget that has the focus.
func (u *UI) Ring(r image.Rectangle, t Touch) {
	if t.Focused {
		u.Outline(r, Cyan)
	}
}

// Shade sets every pixel of r to a function of its place within r.
func (u *UI) Shade(r image.Rectangle, color func(x, y int) draw.Color) {
	seen := u.visiblePart(r)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			u.canvas.Pix[y*u.canvas.W+x] = color(x-r.Min.X, y-r.Min.Y)
		}
	}
}

// Picture copies a canvas to the screen, with its top left corner at a point.
func (u *UI) Picture(at image.Point, picture *draw.Canvas) {
	seen := u.visiblePart(image.Rect(0, 0, picture.W, picture.H).Add(at))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		copy(u.canvas.Pix[y*u.canvas.W+seen.Min.X:][:seen.Dx()], picture.Pix[(y-at.Y)*picture.W+seen.Min.X-at.X:])
	}
}

// Shows reports whether any of r would be painted in this pass.
func (u *UI) Shows(r image.Rectangle) bool { return !u.visiblePart(r).Empty() }

func (u *UI) visiblePart(r image.Rectangle) image.Rectangle {
	if u.canvas == nil {
		return image.Rectangle{}
	}
	return r.Intersect(u.clip).Intersect(image.Rect(0, 0, u.canvas.W, u.canvas.H))
}

// Label writes a line at the left of r, cut short with an ellipsis if need be.
func (u *UI) Label(r image.Rectangle, line string, c draw.Color) { u.write(r, line, c, 0) }

// LabelCenter writes a line in the middle of r.
func (u *UI) LabelCenter(r image.Rectangle, line string, c draw.Color) { u.write(r, line, c, 1) }

// LabelRight writes a line at the right of r.
func (u *UI) LabelRight(r image.Rectangle, line string, c draw.Color) { u.write(r, line, c, 2) }

// write puts so many halves of the spare width before the line.
func (u *UI) write(r image.Rectangle, line string, c draw.Color, halves int) {
	seen := u.visiblePart(r)
	if seen.Empty() {
		return
	}
	if runes, room := []rune(line), max(r.Dx()/text.Width, 1); len(runes) > room {
		line = string(runes[:room-1]) + "…"
	}
	pen := text.Pen{Color: c, Clip: seen}
	w, h := pen.Measure(line)
	pen.Write(u.canvas, r.Min.X+(r.Dx()-w)*halves/2, r.Min.Y+(r.Dy()-h)/2, line)
}

// LineHeight is the distance between two lines of a paragraph.
const LineHeight = text.Height + 2

// Wrap breaks a paragraph into lines that fit a width.
func Wrap(paragraph string, width int) []string { return text.Wrap(paragraph, width/text.Width) }

// Paragraph writes wrapped text, cutting its lines off the top of room.
func (u *UI) Paragraph(room *image.Rectangle, paragraph string, c draw.Color) {
	for _, line := range Wrap(paragraph, room.Dx()) {
		u.Label(Top(room, LineHeight), line, c)
	}
}

// An Icon is a small picture: rows of # and . with a space between them.
type Icon string

// The icons.
const (
	Play   Icon = "#...... ###.... #####.. ####### #####.. ###.... #......"
	Pause  Icon = "###.### ###.### ###.### ###.### ###.### ###.### ###.###"
	Step   Icon = "#....## ##...## ###..## ####.## ###..## ##...## #....##"
	Rewind Icon = "##....# ##...## ##..### ##.#### ##..### ##...## ##....#"
	Plus   Icon = "...#... ...#... ...#... ####### ...#... ...#... ...#..."
	Minus  Icon = "#######"
	Cross  Icon = "#.....# .#...#. ..#.#.. ...#... ..#.#.. .#...#. #.....#"
	Open   Icon = "####### .#####. ..###.. ...#..."
	Shut   Icon = "#... ##.. ###. #### ###. ##.. #..."
	Up     Icon = "...#... ..###.. .#####. #######"
	Twin   Icon = "..####### ..#.....# ..#.....# #######.# #.....#.# #.....### #.....#.. #######.."
	Reset  Icon = "#...# .#.#. ..#.. .#.#. #...#"
	Target Icon = ".....#..... .....#..... .....#..... ........... ........... ###.....### ........... ........... .....#..... .....#..... .....#....."
	tick   Icon = "......# .....## #...##. ##.##.. .###... ..#...."
)

// Icon draws an icon in the middle of r.
func (u *UI) Icon(r image.Rectangle, icon Icon, c draw.Color) {
	if !u.Shows(r) {
		return
	}
	rows := strings.Fields(string(icon))
	corner := Centered(r, len(rows[0]), len(rows)).Min
	for y, row := range rows {
		for x, pixel := range row {
			if pixel == '#' {
				u.dot(corner.X+x, corner.Y+y, c)
			}
		}
	}
}
