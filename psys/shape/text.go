package shape

import "github.com/mote4k/mote/psys"

// Advance is the width of a character in dots, with the gap that follows it.
const Advance = glyphSize + 1

// Dot returns the middle of a random dot of a line of text. Dots are 1 apart,
// and the line is centred on the origin. The font has capitals, digits and
// ! ' + , - . : ? and shows small letters as capitals. Any other byte is a
// space, and the dots of a blank line are all at the origin.
func Dot(text string, r *psys.Rand) psys.Vec {
	// Throw darts until one hits: a lone full stop is missed once in 10⁹ times.
	for range 512 * len(text) {
		dart := uint32(r.Float() * float32(len(text)*glyphSize*glyphSize))
		column, row, i := dart%glyphSize, dart/glyphSize%glyphSize, dart/(glyphSize*glyphSize)
		c := text[i]
		if c >= 'a' {
			c -= 'a' - 'A'
		}
		if c -= ' '; int(c) < len(font) && font[c][row]<<column&0b10000 != 0 {
			return psys.Vec{X: float32(int(i*Advance+column) + 1 - len(text)*Advance/2), Y: float32(2 - int(row))}
		}
	}
	return psys.Vec{}
}

// Word is Dot with the dots filled in: it returns any point of the letters.
func Word(text string, r *psys.Rand) psys.Vec {
	return Dot(text, r).Add(r.InBox(psys.Vec{X: 0.5, Y: 0.5}))
}
