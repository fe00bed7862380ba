package mix

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// A vote is a model's counts at one bit of the data.
type vote struct{ right, all int32 }

// A tally works out models' votes over the whole of some data. It is much
// faster than the predictor, and differs only in that no hashes collide.
type tally struct {
	data    []byte
	windows []uint64 // the bytes before each byte, the last one highest
	parses  bool
	table   []root
	nodes   []node
}

// A root leads from a context of whole bytes to the tree of the bits after it.
type root struct {
	context uint64
	node    int32
}

type node struct {
	counts counts
	next   [2]int32
}

func newTally(data []byte, parses bool) *tally {
	t := &tally{
		data:    data,
		parses:  parses,
		windows: make([]uint64, len(data)),
		table:   make([]root, 2<<bits.Len(uint(len(data)))),
		nodes:   make([]node, 9*len(data)+1),
	}
	var at place
	for i := 1; i < len(data); i++ {
		t.windows[i] = t.windows[i-1]>>8 | uint64(data[i-1])<<(8*(reach-1))
		if parses {
			at = at.after(data[i-1])
			t.windows[i] = t.windows[i]&^0xff | uint64(at)
		}
	}
	return t
}

// window returns the bits of a tally's window that v looks at.
func (v view) window() uint64 {
	var masks [8]byte
	for i := range reach {
		masks[i] = v.picks >> i & 1 * v.mask
	}
	return binary.LittleEndian.Uint64(masks[:])
}

// count fills votes with what a model of weight 1 says at each bit.
func (t *tally) count(votes []vote, v view, r rule) {
	clear(t.table)
	window, nodes, used := v.window(), t.nodes, int32(0)
	if t.parses && v.picks&1 != 0 {
		window |= 0xff // no mask applies to a place
	}
	grow := func(link *int32) int32 {
		if *link == 0 {
			used++
			*link, nodes[used] = used, node{}
		}
		return *link
	}
	for i, b := range t.data {
		link := &t.root(t.windows[i] & window).node
		out := (*[8]vote)(votes[8*i:])
		seen := b & v.mask
		for k := range out {
			n := &nodes[grow(link)]
			out[k] = vote{n.counts[b>>7], n.counts[0] + n.counts[1]}
			n.counts.learn(b>>7, r)
			link = &n.next[seen>>7]
			b, seen = b<<1, seen<<1
		}
	}
}

func (t *tally) root(context uint64) *root {
	const golden = 0x9e3779b97f4a7c15
	last := uint64(len(t.table) - 1)
	for i := context * golden >> bits.LeadingZeros64(last); ; i = (i + 1) & last {
		if r := &t.table[i]; r.node == 0 || r.context == context {
			r.context = context
			return r
		}
	}
}

// add adds weight times votes to sums.
func add(sums, votes []vote, weight int32) {
	for i, v := range votes[:len(sums)] {
		sums[i].right += weight * v.right
		sums[i].all += weight * v.all
	}
}

// codedSize returns the bytes that the data takes if weight times votes join sums.
func codedSize(sums, votes []vote, weight, prior int32) float64 {
	const batch = 16 // so many factors below 2³¹ cannot overflow
	exponent, odds := 0, 1.0
	for from := 0; from < len(sums); from += batch {
		right, all := 1.0, odds
		part := sums[from:min(from+batch, len(sums))]
		for i, v := range votes[from:][:len(part)] {
			right *= float64(part[i].right + weight*v.right + prior)
			all *= float64(part[i].all + weight*v.all + 2*prior)
		}
		fraction, e := math.Frexp(all / right)
		odds, exponent = fraction, exponent+e
	}
	// The chord stands in for the logarithm, whose last bit differs by processor.
	return (float64(exponent) + float64(2*odds) - 2) / 8
}

// Estimate returns about how many bytes Pack would make of program, without the
// unpacker. It takes a few milliseconds, and ranks similar programs as Pack does.
func Estimate(program []byte) float64 {
	s := newSearcher(program[:min(len(program), MaxSize)], standard)
	return s.size + float64(max(len(program)-MaxSize, 0))
}
