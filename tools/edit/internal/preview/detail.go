package preview

import "time"

// A detail decides whether pictures are drawn at half their size and enlarged,
// which keeps the frame rate when large sprites fill a large preview.
type detail struct {
	halved bool
	streak int // of frames that speak for the other choice
}

const (
	drawBudget = 12 * time.Millisecond
	patience   = 20 // frames
)

// note takes the time that a picture took. Since a whole one costs at most four
// times as much as a halved one, the choice does not swing to and fro.
func (d *detail) note(took time.Duration) {
	if d.streak++; d.halved && 4*took > drawBudget || !d.halved && took <= drawBudget {
		d.streak = 0
	}
	if d.streak == patience {
		*d = detail{halved: !d.halved}
	}
}
