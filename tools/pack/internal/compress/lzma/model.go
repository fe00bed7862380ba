// Package lzma writes the legacy .lzma format, as lzcat reads it.
//
// General encoders price their choices by tables that they refresh now and
// then. That is coarse for a file of two kilobytes, whose odds change with
// every packet. This one follows many parses at once, each with its own exact
// odds, and can afford to because the input is small.
package lzma

import "math/bits"

const (
	minMatch = 2
	maxMatch = 273
)

// A packet is one step of a parse: a literal byte, or a copy of earlier ones.
type packet struct {
	length   int32
	distance int32 // 0 for a literal
}

// A history is what the format remembers of the last packets.
type history struct {
	state  uint8    // the kinds of the last few
	recent [4]int32 // the last distances, which are cheap to use again
}

// after returns the history that follows p.
func (h history) after(p packet) history {
	afterCopy := h.state >= 7
	choose := func(usually, ifAfterCopy uint8) uint8 {
		if afterCopy {
			return ifAfterCopy
		}
		return usually
	}
	switch i := h.find(p.distance); {
	case p.distance == 0:
		h.state = [...]uint8{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}[h.state]
	case p.length == 1:
		h.state = choose(9, 11)
	case i < 0:
		h.state, h.recent = choose(7, 10), [4]int32{p.distance, h.recent[0], h.recent[1], h.recent[2]}
	default:
		copy(h.recent[1:], h.recent[:i])
		h.state, h.recent[0] = choose(8, 11), p.distance
	}
	return h
}

func (h *history) find(distance int32) int {
	for i, d := range &h.recent {
		if d == distance {
			return i
		}
	}
	return -1
}

// An odds is the chance of a 0, in 2048ths, less one half: so it starts at zero.
type odds int16

const (
	oddsBits = 11
	certain  = 1 << oddsBits
)

func (o odds) ofZero() uint32 { return uint32(o + certain/2) }

func (o *odds) learn(bit uint32) {
	const rate = 5
	if bit == 0 {
		*o += odds((certain - o.ofZero()) >> rate)
	} else {
		*o -= odds(o.ofZero() >> rate)
	}
}

// A model holds the odds of every decision in the format. It is the format
// with no context bits (lc = lp = pb = 0), since more of them only spread a
// small file's evidence thinner.
type model struct {
	isCopy, isRecent, isOlder, isThird, isFourth, isLong [12]odds

	literal           [0x300]odds
	newLength, reused lengthModel
	slot              [4][64]odds
	nearBits          [128]odds
	lowBits           [16]odds
}

type lengthModel struct {
	notShort, notMedium odds
	short, medium       [8]odds
	long                [256]odds
}

// A coder adds up the price of decisions. With learn set it also updates the
// odds, and with out set it writes the decisions too.
type coder struct {
	price price
	learn bool
	out   *rangeEncoder
}

func (c *coder) bit(o *odds, bit uint32) {
	c.price += prices[(o.ofZero()^-bit+bit)%certain]
	if c.learn {
		c.commit(o, bit)
	}
}

func (c *coder) commit(o *odds, bit uint32) {
	if c.out != nil {
		c.out.bit(o.ofZero(), bit)
	}
	o.learn(bit)
}

func (c *coder) flag(o *odds, set bool) bool {
	var bit uint32
	if set {
		bit = 1
	}
	c.bit(o, bit)
	return set
}

// tree codes the low n bits of value, highest first.
func (c *coder) tree(tree []odds, n int, value uint32) {
	for node := uint32(1); n > 0; n-- {
		bit := value >> (n - 1) & 1
		c.bit(&tree[node], bit)
		node = node<<1 | bit
	}
}

func (c *coder) reverseTree(tree []odds, n int, value uint32) {
	c.tree(tree, n, bits.Reverse32(value)>>(32-n))
}

// packet codes p, which stands at data[at:].
func (c *coder) packet(m *model, h *history, p packet, data []byte, at int) {
	c.kind(m, h, p)
	switch {
	case p.distance == 0:
		c.literal(m, h, data, at)
	case h.find(p.distance) < 0:
		c.length(&m.newLength, p.length)
		c.distance(m, p)
	case p.length > 1:
		c.length(&m.reused, p.length)
	}
}

func (c *coder) kind(m *model, h *history, p packet) {
	s, i := h.state, h.find(p.distance)
	switch {
	case !c.flag(&m.isCopy[s], p.distance > 0), !c.flag(&m.isRecent[s], i >= 0):
	case !c.flag(&m.isOlder[s], i > 0):
		c.flag(&m.isLong[s], p.length > 1)
	case c.flag(&m.isThird[s], i > 1):
		c.flag(&m.isFourth[s], i > 2)
	}
}

func (c *coder) literal(m *model, h *history, data []byte, at int) {
	// After a copy, the byte that it stopped at is a hint until the two differ.
	hinted, hint := h.state >= 7, uint32(0)
	if hinted {
		hint = uint32(data[at-int(h.recent[0])])
	}
	for node, i := uint32(1), 7; i >= 0; i-- {
		bit, index := uint32(data[at])>>i&1, node
		if hinted {
			index += (1 + hint>>i&1) << 8
			hinted = hint>>i&1 == bit
		}
		c.bit(&m.literal[index], bit)
		node = node<<1 | bit
	}
}

func (c *coder) length(m *lengthModel, length int32) {
	switch n := uint32(length - minMatch); {
	case !c.flag(&m.notShort, n >= 8):
		c.tree(m.short[:], 3, n)
	case !c.flag(&m.notMedium, n >= 16):
		c.tree(m.medium[:], 3, n-8)
	default:
		c.tree(m.long[:], 8, n-16)
	}
}

// distance codes a new distance: its top two bits and their place make a slot,
// and the other bits follow.
func (c *coder) distance(m *model, p packet) {
	d := uint32(p.distance - 1)
	rest := max(bits.Len32(d)-2, 0)
	slot := uint32(2*rest) + d>>rest
	c.tree(m.slot[min(p.length-minMatch, 3)][:], 6, slot)
	if d < 128 {
		c.reverseTree(m.nearBits[d>>rest<<rest-slot:], rest, d)
		return
	}
	c.price += price(rest-4) * oneBit
	if c.out != nil {
		c.out.plain(rest-4, d>>4)
	}
	c.reverseTree(m.lowBits[:], 4, d)
}
