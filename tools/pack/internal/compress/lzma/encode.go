package lzma

import (
	"context"
	"encoding/binary"
	"math"
)

// HeaderSize is how many bytes of a stream come before the first packet's.
const HeaderSize = 14

// A price is a number of bits, in fixed point so that sums are exact.
type price int64

const oneBit price = 1 << 12

// prices holds the price of a decision by its chance, in 2048ths.
var prices = func() (table [certain]price) {
	for p := 1; p < certain; p++ {
		table[p] = price(math.Round(math.Log2(certain/float64(p)) * float64(oneBit)))
	}
	return table
}()

// Encode returns data as a .lzma stream, and the bits that each byte cost. It
// follows width parses at once, and tells progress what share is done.
func Encode(ctx context.Context, data []byte, width int, progress func(float64)) (stream []byte, bits []float64, err error) {
	end, err := parse(ctx, data, width, progress)
	if err != nil {
		return nil, nil, err
	}
	out := rangeEncoder{width: math.MaxUint32, bytes: make([]byte, 5)}
	var m model
	h := start
	for _, p := range end.packets() {
		c := coder{learn: true, out: &out}
		c.packet(&m, &h, p, data, len(bits))
		h = h.after(p)
		for range p.length {
			bits = append(bits, float64(c.price)/float64(oneBit)/float64(p.length))
		}
	}
	header := binary.LittleEndian.AppendUint32([]byte{0}, window) // 0: lc, lp and pb
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))
	return append(header, out.bytes...), bits, nil
}

// A rangeEncoder narrows an interval, whose low end is the stream so far.
type rangeEncoder struct {
	bytes []byte
	width uint32 // in units of the last byte
}

func (e *rangeEncoder) bit(oddsOfZero, bit uint32) {
	bound := e.width >> oddsBits * oddsOfZero
	if bit == 0 {
		e.narrow(0, bound)
	} else {
		e.narrow(bound, e.width-bound)
	}
}

// plain writes the low n bits of value at even odds.
func (e *rangeEncoder) plain(n int, value uint32) {
	for n--; n >= 0; n-- {
		e.narrow(value>>n&1*(e.width/2), e.width/2)
	}
}

func (e *rangeEncoder) narrow(from, width uint32) {
	for i, carry := len(e.bytes)-1, uint64(from); carry != 0; i-- {
		carry += uint64(e.bytes[i])
		e.bytes[i], carry = byte(carry), carry>>8
	}
	if e.width = width; width < 1<<24 {
		e.bytes, e.width = append(e.bytes, 0), width<<8
	}
}
