package shape

import "github.com/mote4k/mote/psys"

// Advance is the width of a character in dots, with the gap that follows it.
const Advance = glyphSize + 1

// Dot returns the middle of a random dot of a line of text. Dots are 1 apart,
// and the line is centred on the origin. The font has capitals, digits and
// ! ' + , - . : ? and shows small letters as capitals. Any other byte is a
// space, and the dots of a blank line are all at the origin.
func Dot(text string, r *psys.Rand) psys.Vec { return dot(text, r) }

func dot[T string | Text](text T, r *psys.Rand) psys.Vec {
	// Throw darts until one hits: a lone full stop is missed once in 10⁹ times.
	for range 512 * len(text) {
		dart := uint32(r.Float() * float32(len(text)*glyphSize*glyphSize))
		column, row, i := dart%glyphSize, dart/glyphSize%glyphSize, dart/glyphSize/glyphSize
		if lit(text[i], column, row) {
			return psys.Vec{X: float32(int(i*Advance+column) + 1 - len(text)*(Advance/2)), Y: float32(2 - int(row))}
		}
	}
	return psys.Vec{}
}

// Lit reports whether a line of text has a dot in a column, counted from its
// left, and a row from 0 at the top to 4.
func Lit(text string, column, row int) bool {
	i := uint(column) / Advance
	return i < uint(len(text)) && uint(row) < glyphSize && lit(text[i], uint32(column)%Advance, uint32(row))
}

func lit(c byte, column, row uint32) bool {
	if c >= 'a' {
		c -= 'a' - 'A'
	}
	c -= ' '
	return int(c) < len(font) && font[c][row]<<column&0b10000 != 0
}

// Word is Dot with the dots filled in: it returns any point of the letters.
func Word(text string, r *psys.Rand) psys.Vec { return fill(dot(text, r), r) }

func fill(dot psys.Vec, r *psys.Rand) psys.Vec { return dot.Add(r.InBox(psys.Vec{X: 0.5, Y: 0.5})) }

// A Text is a line that changes as the program runs, such as a score. Its
// bytes are rewritten in place, so nothing is allocated.
type Text []byte

// Dot returns the middle of a random dot of t, as the function [Dot] does.
func (t Text) Dot(r *psys.Rand) psys.Vec { return dot(t, r) }

// Word returns any point of t's letters, as the function [Word] does.
func (t Text) Word(r *psys.Rand) psys.Vec { return fill(dot(t, r), r) }

// SetNumber fills t with the last digits of n, with zeros in front. If n is
// negative, the first byte is a minus sign.
func (t Text) SetNumber(n int) {
	digits := uint(max(n, -n))
	for i := len(t) - 1; i >= 0; i-- {
		t[i] = '0' + byte(digits%10)
		digits /= 10
	}
	if n < 0 && len(t) > 0 {
		t[0] = '-'
	}
}
