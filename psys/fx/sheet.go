package fx

import "github.com/mote4k/mote/psys/fmath"

// A Sheet makes a sprite a flipbook: its image is a grid of frames, which each
// particle runs through, along the rows from the top left.
type Sheet struct {
	Columns, Rows int     // 0 is 1
	Frames        int     // how many of the cells are used; 0 is all
	Rate          float32 // frames a second, round and round; 0 runs through them once in a life
	Random        bool    // each particle starts at a frame of its own
}

// Len returns the number of frames.
func (s *Sheet) Len() int {
	if s.Frames != 0 {
		return s.Frames
	}
	return max(s.Columns, 1) * max(s.Rows, 1)
}

func (s *Sheet) frame(m *moment) int {
	// The slack keeps rounding from holding a frame for a step too long.
	const slack = 1e-3
	n := s.Len()
	frame := min(int(float32(m.progress*float32(n))+slack), n-1)
	if s.Rate != 0 {
		frame = int(fmath.Floor(bounded(float32(m.age*s.Rate)+slack)))%n + n
	}
	if s.Random {
		frame += m.pick(n)
	}
	return frame % n
}
