package search

import "slices"

// shift returns a change that moves a short run of a list past some of its neighbours.
func shift[T any](s *searcher, list []T) change {
	if len(list) < 2 {
		return nil
	}
	from := s.random.IntN(len(list) - 1)
	run := list[from : from+2+s.random.IntN(1+s.random.IntN(len(list)-from-1))]
	n := 1 + s.random.IntN(min(len(run)-1, 1+s.random.IntN(4)))
	if s.random.IntN(2) == 0 {
		n = len(run) - n
	}
	return func() {
		rotate(run, n)
		n = len(run) - n
	}
}

func (s *searcher) moveFunction() change { return shift(s, s.Funcs) }
func (s *searcher) moveData() change     { return shift(s, s.Data) }

// swapData exchanges two symbols of one size, which leaves the others where they are.
func (s *searcher) swapData() change {
	if len(s.Data) == 0 {
		return nil
	}
	a, b := &s.Data[s.random.IntN(len(s.Data))], &s.Data[s.random.IntN(len(s.Data))]
	if a == b || (*a).Size != (*b).Size || (*a).IsZero() != (*b).IsZero() {
		return nil
	}
	return func() { *a, *b = *b, *a }
}

func (s *searcher) moveBlock() change {
	b := s.sites[s.random.IntN(len(s.sites))].block
	for _, f := range s.Funcs {
		if slices.Contains(f.Blocks, b) {
			return shift(s, f.Blocks[1:])
		}
	}
	return nil
}
