package mix

// A place says where in an x86-64 instruction the next byte lies. It is zero at
// a prefix or an opcode. Models that know it predict code about 4% better,
// which in a long program is more than the parser costs.
//
// The parser knows only the instructions that are common in linked code. After
// any other, or in data, it is wrong for a few bytes, and that loses nothing
// but a little compression.
type place uint8

const (
	skipping place = 0x0f // counts the bytes that are still to be passed over
	modRM    place = 0x10 // after them comes a ModRM byte
	imm8     place = 0x20 // and after that and its address, an immediate
	imm32    place = 4 * imm8
)

// A span gives the place that follows any byte after the last span's, up to last.
type span struct {
	last byte
	next place
}

var (
	opcodes = []span{
		{0x0e, modRM}, {0x0f, modRM | 1}, {0x3f, modRM}, {0x66, 0}, {0x69, modRM | imm32}, {0x6a, 1}, {0x6b, modRM | imm8},
		{0x7f, 1}, {0x81, modRM | imm32}, {0x83, modRM | imm8}, {0x8f, modRM}, {0xb7, 0}, {0xbf, 4}, {0xc1, modRM | imm8},
		{0xc5, 0}, {0xc7, modRM | imm32}, {0xe7, modRM}, {0xe9, 4}, {0xeb, 1}, {0xf3, 0}, {0xff, modRM},
	}
	// addresses go by a ModRM byte without its register field.
	addresses = []span{{0x03, 0}, {0x04, 1}, {0x07, 0}, {0x43, 1}, {0x44, 2}, {0x47, 1}, {0x87, 4}, {0xff, 0}}
)

// after returns the place of the byte that follows b.
func (p place) after(b byte) place {
	spans := opcodes
	if p&skipping != 0 {
		return p - 1
	} else if p&modRM != 0 {
		spans, b = addresses, b&0xc7
	}
	for b > spans[0].last {
		spans = spans[1:]
	}
	return spans[0].next + p/imm8
}

// table returns spans as the unpacker reads them. It takes 1 from every place.
func table(spans []span) (bytes []byte) {
	for _, s := range spans {
		bytes = append(bytes, s.last, byte(s.next+1))
	}
	return bytes
}
