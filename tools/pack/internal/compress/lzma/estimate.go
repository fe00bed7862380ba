package lzma

// Estimate returns about how many bytes Encode would make of data. It follows
// one greedy parse, which is a hundred times as fast and a few percent longer.
func Estimate(data []byte) float64 {
	const flush = 4
	g := greedy{parser: parser{data: data, width: 1, earlier: chains(data)}}
	total, h := coder{learn: true}, start
	for at := 0; at < len(data); {
		next, gain := g.best(h, at)
		// A short copy may stand in the way of a better one.
		if next.length > 1 && next.length < 8 && at+1 < len(data) {
			literal := packet{1, 0}
			if _, later := g.best(h.after(literal), at+1); later+g.gain(h, literal, at) > gain+oneBit {
				next = literal
			}
		}
		total.packet(&g.model, &h, next, data, at)
		h, at = h.after(next), at+int(next.length)
	}
	return HeaderSize + flush + float64(total.price)/float64(8*oneBit)
}

type greedy struct {
	parser
	model model
	found []packet
}

// gain returns how much less than usual the bytes of a packet cost.
func (g *greedy) gain(h history, p packet, at int) price {
	const usual = 6 * oneBit
	var c coder
	c.packet(&g.model, &h, p, g.data, at)
	return price(p.length)*usual - c.price
}

func (g *greedy) best(h history, at int) (best packet, most price) {
	g.found = g.matches(g.found[:0], at)
	for i, distance := range &h.recent {
		if n := g.matchLength(at, distance); n >= minMatch || n > 0 && i == 0 {
			g.found = append(g.found, packet{n, distance})
		}
	}
	best = packet{1, 0}
	if len(g.found) == 0 {
		return best, 0
	}
	most = g.gain(h, best, at)
	for _, p := range g.found {
		if gain := g.gain(h, p, at); gain > most {
			best, most = p, gain
		}
	}
	return best, most
}
