package synth

// A Note is a pitch in semitones, numbered as in MIDI: middle C, or C4, is 60.
type Note uint8

// Rest strikes nothing, and lets the last note ring on.
const Rest Note = 0

// The white keys, by octave. Add 1 for a sharp, and take 1 away for a flat.
const (
	C1, D1, E1, F1, G1, A1, B1 Note = 24, 26, 28, 29, 31, 33, 35
	C2, D2, E2, F2, G2, A2, B2 Note = 36, 38, 40, 41, 43, 45, 47
	C3, D3, E3, F3, G3, A3, B3 Note = 48, 50, 52, 53, 55, 57, 59
	C4, D4, E4, F4, G4, A4, B4 Note = 60, 62, 64, 65, 67, 69, 71
	C5, D5, E5, F5, G5, A5, B5 Note = 72, 74, 76, 77, 79, 81, 83
	C6, D6, E6, F6, G6, A6, B6 Note = 84, 86, 88, 89, 91, 93, 95
)

// Hertz returns the note's frequency in equal temperament, with A4 at 440.
func (n Note) Hertz() float32 {
	const lowest, semitone = 8.1757989, 1.0594631
	hertz := float32(lowest)
	for range n {
		hertz *= semitone
	}
	return hertz
}
