package lzma

import (
	"context"
	"slices"
)

// window is the farthest that a copy may reach.
const window = 1 << 16

var start = history{recent: [4]int32{1, 1, 1, 1}}

// A path is a parse of the data up to some position.
type path struct {
	price   price
	history history
	last    packet
	before  *path
	model   *model // once the path has been followed, and while it may be needed
}

func (p *path) packets() (packets []packet) {
	for ; p.before != nil; p = p.before {
		packets = append(packets, p.last)
	}
	slices.Reverse(packets)
	return packets
}

// A parser keeps the cheapest few paths to each position.
type parser struct {
	data    []byte
	width   int
	paths   [][]path // by the position that they reach, cheapest first
	earlier []int32  // for each position, the last that has the same two bytes, or -1
	spare   []*model
}

// parse returns the cheapest path through data that a beam of this width finds.
func parse(ctx context.Context, data []byte, width int, progress func(float64)) (*path, error) {
	p := parser{data: data, width: width, paths: make([][]path, len(data)+1), earlier: chains(data)}
	room := make([]path, width*len(p.paths))
	for at := range p.paths {
		p.paths[at] = room[at*width:][:0:width]
	}
	p.paths[0] = append(p.paths[0], path{history: start})
	var matches []packet
	for at := range data {
		if at%256 == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress(float64(at) / float64(len(data)))
		}
		matches = p.matches(matches[:0], at)
		for i := range p.paths[at] {
			p.follow(&p.paths[at][i], at, matches)
		}
		if at >= maxMatch { // no packet leads from there to any later position
			for _, old := range p.paths[at-maxMatch] {
				p.spare = append(p.spare, old.model)
			}
		}
	}
	return &p.paths[len(data)][0], nil
}

func chains(data []byte) []int32 {
	const buckets = 1 << 12 // pairs that share one only cost time
	var last [buckets]int32
	earlier := make([]int32, len(data))
	for at := range data {
		pair := &last[(int(data[at])<<4^int(data[min(at+1, len(data)-1)]))%buckets]
		earlier[at], *pair = *pair-1, int32(at+1)
	}
	return earlier
}

func (p *parser) matchLength(at int, distance int32) (n int32) {
	if int(distance) > at {
		return 0
	}
	ahead, behind := p.data[at:min(at+maxMatch, len(p.data))], p.data[at-int(distance):]
	for int(n) < len(ahead) && ahead[n] == behind[n] {
		n++
	}
	return n
}

// matches appends the copies worth trying at a position, nearest first: each
// that is longer than all nearer ones, and in a wide beam some that are not,
// whose distance may be cheap or of use later.
func (p *parser) matches(found []packet, at int) []packet {
	longest, extra := int32(minMatch-1), min(p.width-1, 12)
	from := p.earlier[at]
	for tries := 24 * p.width; tries > 0 && from >= 0 && at-int(from) <= window && longest < maxMatch; tries-- {
		distance := int32(at) - from
		if n := p.matchLength(at, distance); n > longest {
			found, longest = append(found, packet{n, distance}), n
		} else if n >= max(minMatch, longest-1) && extra > 0 {
			found, extra = append(found, packet{n, distance}), extra-1
		}
		from = p.earlier[from]
	}
	return found
}

// follow offers each packet that can come after a path.
func (p *parser) follow(from *path, at int, matches []packet) {
	m, h := p.modelAfter(from, at), &from.history
	try := func(next packet) {
		var c coder
		c.packet(m, h, next, p.data, at)
		p.offer(from, at, next, c.price)
	}
	try(packet{1, 0})
	for i, distance := range &h.recent {
		n := p.matchLength(at, distance)
		if n > 0 && i == 0 {
			try(packet{1, distance})
		}
		if n >= minMatch && h.find(distance) == i {
			p.offerCopies(from, at, packet{n, distance}, minMatch, &m.reused)
		}
	}
	covered := int32(minMatch - 1)
	for _, match := range matches {
		if h.find(match.distance) < 0 {
			p.offerCopies(from, at, match, min(covered+1, match.length), &m.newLength)
		}
		covered = max(covered, match.length)
	}
}

// offerCopies offers a copy, whole and cut to each length down to shortest.
func (p *parser) offerCopies(from *path, at int, whole packet, shortest int32, lengths *lengthModel) {
	const mostCut = 16 // more would only slow down long runs
	var kind, distance coder
	kind.kind(from.model, &from.history, whole)
	for next := whole; next.length >= max(shortest, whole.length-mostCut); next.length-- {
		// A distance costs the same for all lengths from five.
		if lengths == &from.model.newLength && (next == whole || next.length < 5) {
			distance = coder{}
			distance.distance(from.model, next)
		}
		length := coder{}
		length.length(lengths, next.length)
		p.offer(from, at, next, kind.price+distance.price+length.price)
	}
}

// offer adds a path to those that reach the same position, if it is among the
// cheapest. Of two with the same history it keeps one, so that the beam varies.
func (p *parser) offer(from *path, at int, next packet, cost price) {
	end, total := at+int(next.length), from.price+cost
	rivals := p.paths[end]
	if len(rivals) == p.width && total >= rivals[p.width-1].price {
		return
	}
	h := from.history.after(next)
	i := 0
	for i < len(rivals) && rivals[i].history != h {
		i++
	}
	switch {
	case i < len(rivals) && rivals[i].price <= total:
		return
	case i == p.width:
		i--
	case i == len(rivals):
		rivals = rivals[:i+1]
	}
	for ; i > 0 && rivals[i-1].price > total; i-- {
		rivals[i] = rivals[i-1]
	}
	rivals[i] = path{price: total, history: h, last: next, before: from}
	p.paths[end] = rivals
}

// modelAfter gives a path that ends at a position its own odds.
func (p *parser) modelAfter(to *path, at int) *model {
	if n := len(p.spare); n > 0 {
		to.model, p.spare = p.spare[n-1], p.spare[:n-1]
	} else {
		to.model = new(model)
	}
	if from := to.before; from != nil {
		*to.model = *from.model
		c := coder{learn: true}
		c.packet(to.model, &from.history, to.last, p.data, at-int(to.last.length))
	}
	return to.model
}
