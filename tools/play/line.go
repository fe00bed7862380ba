package play

import (
	"strconv"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/tools/internal/text"
)

// A line writes rows of text piece by piece, so that no string is built.
type line struct {
	canvas *draw.Canvas
	scale  int
	row, x int // row is in pixels
	digits [32]byte
}

func (l *line) height() int { return (text.Height + 1) * l.scale }

func (l *line) fromBottom(rows int) *line {
	l.row = l.canvas.H - rows*l.height()
	return l
}

func (l *line) end() { l.row, l.x = l.row+l.height(), 0 }

func (l *line) say(color draw.Color, s string) *line { return l.sayOn(shadow, color, s) }

func (l *line) sayOn(back, color draw.Color, s string) *line {
	pen := text.Pen{Color: color, Scale: l.scale}
	width, _ := pen.Measure(s)
	inset, left := 3*l.scale, l.x
	if left > 0 {
		left += 2 * inset // the last piece's backing reaches this far
	}
	l.canvas.Rect(left, l.row, l.x+width+2*inset-left, l.height(), back)
	pen.Write(l.canvas, l.x+inset, l.row, s)
	l.x += width
	return l
}

func (l *line) count(color draw.Color, n int) *line {
	return l.say(color, string(strconv.AppendInt(l.digits[:0], int64(n), 10)))
}

func (l *line) number(x float64, decimals int) *line {
	return l.say(bright, string(strconv.AppendFloat(l.digits[:0], x, 'f', decimals, 64)))
}

func (l *line) onOff(on bool) *line {
	if on {
		return l.say(bright, "on")
	}
	return l.say(bright, "off")
}

func (l *line) wrap(s string) []string { return text.Wrap(s, l.canvas.W/(text.Width*l.scale)-1) }

func (l *line) paragraph(rows []string, back draw.Color) {
	for _, row := range rows {
		l.sayOn(back, bright, row).end()
	}
}

// wheel draws a wheel that has made so many turns, beside the line.
func (l *line) wheel(turns float64) {
	radius := float32(l.height()) / 2
	x, y := float32(l.x)+2*radius, float32(l.row)+radius
	angle := float32(turns-float64(int64(turns))) * 360
	at := func(degrees float32) (float32, float32) {
		return x + radius*fmath.Cos(angle+degrees), y + radius*fmath.Sin(angle+degrees)
	}
	const sides, sidesPerSpoke = 24, 4
	for side := range sides {
		x0, y0 := at(float32(side * 360 / sides))
		x1, y1 := at(float32((side + 1) * 360 / sides))
		l.canvas.Line(x0, y0, x1, y1, bright)
		if side == 0 {
			l.canvas.Line(x, y, x0, y0, accent)
		} else if side%sidesPerSpoke == 0 {
			l.canvas.Line(x, y, x0, y0, quiet.Dim(0.6))
		}
	}
}
