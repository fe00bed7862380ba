// Package mix packs a program by context mixing, behind a small unpacker.
//
// The program is coded a bit at a time. Each of a few dozen models looks at
// some bits of the last few bytes, its context, and counts the ones and zeros
// that followed the same context before. The weighted sums of those counts
// are the odds for an arithmetic coder. Which models serve best is searched
// for each program.
package mix

import (
	"cmp"
	"slices"
)

// reach is how many bytes back a model can look.
const reach = 7

// A view says what a model's context is made of. The byte being coded, as far
// as it is known, is always a part of it.
type view struct {
	picks uint8 // earlier bytes: 0x40 is the last one, 0x01 the seventh last
	mask  uint8 // the bits of each byte; 0xc7, say, ignores an x86 register field
}

// A model is a view whose counts weigh 1<<level.
type model struct {
	view
	level int
}

// A rule says how counts learn.
type rule struct {
	trust  int32 // extra count for a context that has never been wrong
	forget int32 // a count that is wrong is divided by 1<<forget, rounding up
}

// counts holds the evidence for a 0 and for a 1.
type counts [2]int32

func (c *counts) learn(bit uint8, r rule) {
	right, wrong := &c[bit&1], &c[^bit&1]
	*wrong = (*wrong-1)>>(r.forget&31) + 1
	if *wrong == 0 {
		*right += r.trust
	}
	*right++
}

// A recipe is all that the coder needs to know besides the data.
type recipe struct {
	models []model
	rule
	prior int32 // votes that each bit has to begin with
	// parses has the oldest byte that a view can pick stand for the [place] of the present one.
	parses bool
	after  [2]byte // what follows the models in the file, and so salts the last one's hash
}

// standard is where a search starts, most useful model first. It was found by
// searching on packed demos.
var standard = recipe{
	models: []model{
		{view{0x00, 0xff}, 1}, {view{0x40, 0xff}, 3}, {view{0x60, 0xff}, 4}, {view{0x20, 0xff}, 2},
		{view{0x68, 0xff}, 5}, {view{0x50, 0xff}, 3}, {view{0x10, 0xff}, 1}, {view{0x60, 0xc7}, 3},
		{view{0x44, 0xff}, 3}, {view{0x58, 0xc7}, 3}, {view{0x08, 0xff}, 1}, {view{0x7c, 0xff}, 5},
	},
	rule:  rule{trust: 3, forget: 3},
	prior: 24,
}

// parsing is where a search starts for a long program. It was found on packed effects.
var parsing = recipe{
	models: []model{
		{view{0x01, 0xff}, 2}, {view{0x41, 0xff}, 3}, {view{0x60, 0xff}, 4}, {view{0x21, 0xff}, 2},
		{view{0x11, 0xff}, 2}, {view{0x30, 0xff}, 3}, {view{0x09, 0xff}, 1}, {view{0x7c, 0xff}, 5},
		{view{0x66, 0xfe}, 4}, {view{0x70, 0xc7}, 3}, {view{0x40, 0xff}, 1}, {view{0x48, 0xff}, 2},
		{view{0x5e, 0xff}, 5}, {view{0x78, 0xc3}, 2}, {view{0x71, 0xe8}, 2}, {view{0x00, 0xff}, 0},
		{view{0x50, 0xff}, 2}, {view{0x6e, 0xc7}, 3}, {view{0x61, 0xe7}, 2}, {view{0x58, 0xf8}, 2},
	},
	rule:   rule{trust: 3, forget: 4},
	prior:  20,
	parses: true,
}

// list returns the models as the unpacker reads them, two bytes each and
// lightest first, and the prior in units of the lightest. It has no room for
// levels, only for a flag that all later models count double.
func (r recipe) list() (list []byte, prior int32) {
	models := slices.Clone(r.models)
	slices.SortStableFunc(models, func(a, b model) int { return cmp.Compare(a.level, b.level) })
	for i, m := range models {
		picks := m.picks << 1
		if i+1 < len(models) && models[i+1].level > m.level {
			picks |= 1
		}
		list = append(list, m.mask, picks)
	}
	return list, min(max(r.prior>>models[0].level, 1), 127)
}
