package mix

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/bits"
)

// A predictor gives the odds of each bit exactly as decoder.asm does.
type predictor struct {
	list   []byte // the models, and the two bytes after them in the file
	prior  int32
	rule   rule
	slots  []slot // a power of two, and more than there can be contexts
	used   int
	voters []*counts
	window [reach + 1]byte // ends with the byte being coded
	parses bool
	place  place
	bit    uint8 // the bit being coded, as a mask
}

type slot struct {
	hash uint32 // 0 while it is empty
	counts
}

// newPredictor returns a predictor for n bytes.
func newPredictor(r recipe, n int) *predictor {
	list, prior := r.list()
	slots := make([]slot, 1<<bits.Len(uint(8*n*len(r.models))))
	return &predictor{list: append(list, r.after[:]...), prior: prior, rule: r.rule, parses: r.parses, slots: slots, bit: 0x80}
}

// split returns the part of a range that stands for a 1.
func (p *predictor) split(width uint32) uint32 {
	var zeros, ones int32
	p.voters = p.voters[:0]
	for i := len(p.list) - 4; i >= 0; i -= 2 {
		if doubles := p.list[i+1]&1 != 0; doubles {
			zeros, ones = 2*zeros, 2*ones
		}
		c := p.find(p.hash([4]byte(p.list[i:])))
		zeros, ones, p.voters = zeros+c[0], ones+c[1], append(p.voters, c)
	}
	return uint32(uint64(width) * uint64(ones+p.prior) / uint64(zeros+ones+2*p.prior))
}

func (p *predictor) find(hash uint32) *counts {
	for i := int(hash); ; i++ {
		s := &p.slots[i&(len(p.slots)-1)]
		if s.hash == 0 {
			s.hash = hash
			p.used++
		}
		if s.hash == hash {
			return &s.counts
		}
	}
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// hash names the present context of the model whose two bytes begin word. The
// next model's two bytes keep it apart from the contexts of all others.
func (p *predictor) hash(word [4]byte) uint32 {
	mask := word[0]
	hash := uint32(p.bit)<<8 | uint32(mask)
	word[1] = 0x80 | word[1]>>1
	window := p.window[:]
	if p.parses {
		hash += uint32(p.place) * uint32(word[1]&1)
		window, word[1] = window[1:], word[1]>>1
	}
	for _, b := range window {
		picked := word[1]&1 != 0
		word[0], word[1] = b&mask, word[1]>>1
		if picked {
			hash ^= binary.LittleEndian.Uint32(word[:])
			for range 4 {
				hash = castagnoli[byte(hash)] ^ hash>>8
			}
		}
	}
	return 1<<31 | hash>>1
}

// learn takes in the bit that split was asked about.
func (p *predictor) learn(bit uint8) {
	for i := len(p.voters) - 1; i >= 0; i-- {
		p.voters[i].learn(bit, p.rule)
	}
	p.window[reach] |= p.bit * bit
	if p.bit >>= 1; p.bit == 0 {
		p.place = p.place.after(p.window[reach])
		copy(p.window[:], p.window[1:])
		p.window[reach], p.bit = 0, 0x80
	}
}

// A coding is some data as the unpacker reads it.
type coding struct {
	stream   []byte
	bits     []float64 // what each byte of the data cost
	contexts int       // how many slots the unpacker will fill
}

func encode(data []byte, r recipe) coding {
	p := newPredictor(r, len(data))
	cost := make([]float64, len(data))
	var low binaryNumber
	width := uint32(1)
	for i := range 8 * len(data) {
		for ; width < 1<<31; width *= 2 {
			low = append(low, 0)
		}
		bit, part := data[i/8]>>(7-i%8)&1, p.split(width)
		if bit == 0 {
			low.add(part)
			part = width - part
		}
		cost[i/8] -= math.Log2(float64(part) / float64(width))
		width = part
		p.learn(bit)
	}
	return coding{low.shortestWithin(width), cost, p.used}
}

// decode is the twin of the unpacker: it returns the n bytes that stream holds.
func decode(stream []byte, n int, r recipe) []byte {
	p := newPredictor(r, n)
	data := make([]byte, n)
	width, value, read := uint32(1), uint32(0), 0
	for i := range 8 * n {
		for ; width < 1<<31; width, read = 2*width, read+1 {
			value *= 2
			if read/8 < len(stream) {
				value |= uint32(stream[read/8] >> (read % 8) & 1)
			}
		}
		bit, part := uint8(1), p.split(width)
		if value >= part {
			bit, value, part = 0, value-part, width-part
		}
		width = part
		data[i/8] |= bit << (7 - i%8)
		p.learn(bit)
	}
	return data
}

// A binaryNumber holds one digit in each element, highest first.
type binaryNumber []uint8

func (n binaryNumber) add(x uint32) {
	for i, carry := len(n)-1, uint64(x); carry != 0; i-- {
		carry += uint64(n[i])
		n[i], carry = uint8(carry&1), carry>>1
	}
}

// shortestWithin returns the fewest bytes that, with zeros after them, spell a
// number from n to below n+width. Each byte holds its first digit lowest.
func (n binaryNumber) shortestWithin(width uint32) []byte {
	var tail uint32
	for _, digit := range n[max(len(n)-32, 0):] {
		tail = tail<<1 | uint32(digit)
	}
	roundUp := -tail
	for top := uint32(1 << 31); roundUp >= width; top >>= 1 {
		roundUp &^= top
	}
	n.add(roundUp)
	var stream []byte
	for i, digit := range n {
		for digit == 1 && len(stream) <= i/8 {
			stream = append(stream, 0)
		}
		if digit == 1 {
			stream[i/8] |= 1 << (i % 8)
		}
	}
	return stream
}
