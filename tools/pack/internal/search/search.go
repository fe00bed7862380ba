// Package search makes the choices that do not change what a program does, but
// how well it packs: registers, encodings, and the order of instructions,
// blocks, functions and data. It counts steps and not time, so the same
// program always comes out the same.
package search

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/mote4k/mote/tools/pack/internal/alloc"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/layout"
)

type searcher struct {
	*asm.Program
	writer *layout.Writer
	random *rand.Rand

	graph *alloc.Graph
	model *model
	sites []site
	named [][]int // for each register, the sites that name it
	chain []asm.Reg

	touched    []int // by the move in hand
	journal    []entry
	costBefore int64
}

func newSearcher(p *asm.Program, w *layout.Writer) *searcher {
	w.Write(p) // for the addresses
	return &searcher{Program: p, writer: w, random: rand.New(rand.NewPCG(1, 1))}
}

// phase returns the moves of a round. Moving instructions changes which
// registers clash, so that takes turns with choosing registers.
func (s *searcher) phase(round int) []func() change {
	s.listSites()
	if round%2 == 1 {
		return []func() change{s.reorder, s.reorder, s.reorder, s.commute, s.reencode}
	}
	s.graph = alloc.NewGraph(s.Program)
	return []func() change{s.recolour, s.recolour, s.recolour, s.reencode}
}

// Anneal improves a lowered program's code against a quick model of a packer,
// with so many tries for each instruction.
func Anneal(ctx context.Context, p *asm.Program, w *layout.Writer, tries int) error {
	s := newSearcher(p, w)
	const firstHeat = 3 * oneBit // about how much worse a move may be, at first
	rounds := 2*min(tries/40, 20) + 1
	for round := range rounds {
		moves := s.phase(round)
		heat := firstHeat * float64(rounds-1-round) / float64(rounds)
		for range len(s.sites) * tries / rounds {
			if move := moves[s.random.IntN(len(moves))](); move != nil {
				s.attempt(move, int64(-heat*math.Log(1-s.random.Float64())), func() bool { return true })
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Climb keeps each change that does not make the packed file larger, until it
// has asked for its size so many times.
func Climb(ctx context.Context, p *asm.Program, w *layout.Writer, size func([]byte) float64, asks int, progress func(float64)) error {
	const (
		asksInRound = 200
		hopeless    = 3 * oneBit // by the model, so not worth asking
	)
	s := newSearcher(p, w)
	file, _ := w.Write(p)
	best, length := size(file), len(file)
	for round := 0; round*asksInRound < asks; round++ {
		w.Write(p)
		moves := append(s.phase(round), s.moveFunction, s.moveData, s.swapData, s.moveBlock, s.moveBlock, s.moveBlock)
		asked := 0
		judge := func() bool {
			if file, _ = w.Write(p); len(file) > length+2 {
				return false
			}
			asked++
			now := size(file)
			if now <= best {
				best, length = now, len(file)
			}
			return now == best
		}
		for tries := 0; asked < asksInRound && tries < 50*asksInRound; tries++ {
			if move := moves[s.random.IntN(len(moves))](); move != nil {
				s.attempt(move, hopeless, judge)
			}
		}
		if progress(float64(round+1) * asksInRound / float64(asks)); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}
