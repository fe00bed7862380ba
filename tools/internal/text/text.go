// Package text writes on a canvas, in a crisp font of fixed width.
package text

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/mote4k/mote/draw"
)

// The size of one character's cell in pixels, at scale 1.
const (
	Width  = 7
	Height = 13
)

// A Pen says how text is written.
type Pen struct {
	Color draw.Color      // is stored, not blended
	Scale int             // canvas pixels to a font pixel; 0 means 1
	Clip  image.Rectangle // if not zero, nothing is drawn outside it
}

// Measure returns the size of one line of text, in pixels.
func (p Pen) Measure(line string) (w, h int) {
	scale := max(p.Scale, 1)
	return utf8.RuneCountInString(line) * Width * scale, Height * scale
}

// Write draws one line with its top left corner at (x, y), and returns the x
// at which it ends.
func (p Pen) Write(c *draw.Canvas, x, y int, line string) (end int) {
	clip := image.Rect(0, 0, c.W, c.H)
	if p.Clip != (image.Rectangle{}) {
		clip = clip.Intersect(p.Clip)
	}
	scale := max(p.Scale, 1)
	for _, r := range line {
		rows := glyphOf(r)
		cell := image.Rect(x, y, x+Width*scale, y+Height*scale).Intersect(clip)
		for py := cell.Min.Y; py < cell.Max.Y; py++ {
			row := rows[(py-y)/scale]
			for px := cell.Min.X; px < cell.Max.X && row != 0; px++ {
				if row&(leftmost>>((px-x)/scale)) != 0 {
					c.Pix[py*c.W+px] = p.Color
				}
			}
		}
		x += Width * scale
	}
	return x
}

// Wrap breaks s into lines of at most so many characters: at line ends, then
// at spaces, and inside a word only if it is longer than a line.
func Wrap(s string, columns int) (lines []string) {
	columns = max(columns, 1)
	for paragraph := range strings.SplitSeq(s, "\n") {
		rest := []rune(paragraph)
		for len(rest) > columns {
			end := columns
			for end > 0 && rest[end] != ' ' {
				end--
			}
			next := end + 1
			if end == 0 {
				end, next = columns, columns
			}
			lines = append(lines, string(rest[:end]))
			rest = rest[next:]
		}
		lines = append(lines, string(rest))
	}
	return lines
}
