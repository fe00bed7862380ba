package asm

import (
	"math/bits"
	"strings"
)

// A form is one encoding of an instruction. Its operands are a letter each:
//
//	r  a register, in the reg field     m  a register or memory, in the r/m field
//	o  a register, added to the opcode  a  the accumulator, implied
//	b  a signed byte                    i  a number of the operands' size
//	1  the number one, implied          j, J  a label, 8 or 32 bits away
type form struct {
	operands string
	opcode   string
	digit    int  // the reg field, if no operand fills it
	sized    bool // the opcode is one less for byte operands
}

// forms holds the encodings of each instruction, shortest first.
var forms = map[string][]form{
	"add": arithmetic(0), "or": arithmetic(1), "adc": arithmetic(2), "sbb": arithmetic(3),
	"and": arithmetic(4), "sub": arithmetic(5), "xor": arithmetic(6), "cmp": arithmetic(7),
	"ror": shift(1), "rcr": shift(3), "shr": shift(5), "sar": shift(7),

	"mov":     {{"mr", "\x89", 0, true}, {"rm", "\x8b", 0, true}, {"oi", "\xb8", 0, true}},
	"lea":     {{"rm", "\x8d", 0, false}},
	"xchg":    {{"ao", "\x90", 0, false}},
	"cmpxchg": {{"mr", "\x0f\xb1", 0, true}},
	"push":    {{"o", "\x50", 0, false}, {"b", "\x6a", 0, false}},
	"pop":     {{"o", "\x58", 0, false}},

	"inc":   {{"m", "\xff", 0, true}},
	"dec":   {{"m", "\xff", 1, true}},
	"neg":   {{"m", "\xf7", 3, true}},
	"mul":   {{"m", "\xf7", 4, true}},
	"div":   {{"m", "\xf7", 6, true}},
	"imul":  {{"rmb", "\x6b", 0, false}},
	"crc32": {{"rm", "\xf2\x0f\x38\xf1", 0, false}},
	"test":  {{"mr", "\x85", 0, true}, {"ai", "\xa9", 0, true}},
	"bt":    {{"mr", "\x0f\xa3", 0, false}},

	"jnc": jump("\x73"), "jnz": jump("\x75"), "ja": jump("\x77"), "js": jump("\x78"), "jmp": jump("\xeb"), "loop": jump("\xe2"),
	"call": {{"J", "\xe8", 0, false}},

	"lodsb": bare("\xac"), "lodsd": bare("\xad"), "lodsq": bare("\x48\xad"), "scasb": bare("\xae"),
	"cdq": bare("\x99"), "stc": bare("\xf9"), "hlt": bare("\xf4"), "syscall": bare("\x0f\x05"),
}

func arithmetic(n int) []form {
	opcode := func(low int) string { return string([]byte{byte(n<<3 | low)}) }
	return []form{{"mr", opcode(1), 0, true}, {"rm", opcode(3), 0, true}, {"mb", "\x83", n, false}, {"mi", "\x81", n, true}}
}

func shift(n int) []form        { return []form{{"m1", "\xd1", n, true}, {"mb", "\xc1", n, true}} }
func jump(opcode string) []form { return []form{{operands: "j", opcode: opcode}} }
func bare(opcode string) []form { return []form{{opcode: opcode}} }

func (a *assembler) instruction(name string, operands []operand) {
	size := 0
	for _, o := range operands {
		size = max(size, o.size)
	}
	if name == "push" || name == "pop" {
		size = 4 // they move 8 bytes without being told
	}
	for _, f := range forms[name] {
		if f.takes(operands, size) {
			a.encode(f, operands, size)
			return
		}
	}
	a.fail("no encoding of %s takes these operands", name)
}

func (f form) takes(operands []operand, size int) bool {
	if len(operands) != len(f.operands) || size == 1 && !f.sized || size == 0 && f.sized {
		return false
	}
	for i, o := range operands {
		ok := o.kind == number
		switch f.operands[i] {
		case 'r', 'o':
			ok = o.kind == register
		case 'a':
			ok = o.kind == register && o.reg == 0
		case 'm':
			ok = o.kind == register || o.kind == memory && o.reg != none
		case 'b':
			ok = ok && isByte(o.value)
		case '1':
			ok = ok && o.value == 1
		case 'i':
			ok = ok && size < 8
		}
		if !ok {
			return false
		}
	}
	return true
}

func isByte(n int) bool { return n == int(int8(n)) }

func (a *assembler) encode(f form, operands []operand, size int) {
	const rex, rexW, rexR, rexX, rexB = 0x40, 8, 4, 2, 1
	opcode, mandatory := strings.CutPrefix(f.opcode, "\xf2")
	code, prefix, reg := []byte(opcode), 0, f.digit
	if size == 1 && f.operands == "oi" {
		code[0] -= 8
	} else if size == 1 {
		code[len(code)-1]--
	}
	if i := strings.IndexByte(f.operands, 'r'); i >= 0 {
		reg = operands[i].reg
		prefix |= reg >> 3 * rexR
	}
	for i, o := range operands {
		switch f.operands[i] {
		case 'o':
			code[0] += byte(o.reg & 7)
			prefix |= o.reg >> 3 * rexB
		case 'm':
			code = appendAddress(code, reg, o)
			prefix |= o.reg>>3*rexB | max(o.index, 0)>>3*rexX
		case 'b':
			code = append(code, byte(o.value))
		case 'i':
			code = appendNumber(code, o.value, size)
		case 'j':
			distance := o.value - (len(a.code) + 2)
			if !isByte(distance) {
				a.fail("a jump of %d bytes is not short", distance)
			}
			code = append(code, byte(distance))
		case 'J':
			code = appendNumber(code, o.value-(len(a.code)+5), 4)
		}
	}
	if size == 8 {
		prefix |= rexW
	}
	if size == 2 {
		a.code = append(a.code, 0x66)
	}
	if mandatory {
		a.code = append(a.code, 0xf2)
	}
	if prefix != 0 {
		a.code = append(a.code, byte(rex|prefix))
	}
	a.code = append(a.code, code...)
}

// appendAddress appends the ModRM byte, and any SIB byte and displacement.
func appendAddress(code []byte, reg int, o operand) []byte {
	const rsp, rbp = 4, 5 // as a base, these need a SIB byte and a displacement
	mod, displacement := 2, 4
	switch {
	case o.kind == register:
		mod, displacement = 3, 0
	case o.value == 0 && o.reg&7 != rbp:
		mod, displacement = 0, 0
	case isByte(o.value):
		mod, displacement = 1, 1
	}
	fields := func(a, b, c int) byte { return byte(a<<6 | b&7<<3 | c&7) }
	switch {
	case o.index != none:
		code = append(code, fields(mod, reg, rsp), fields(bits.TrailingZeros(uint(o.scale)), o.index, o.reg))
	case o.kind == memory && o.reg&7 == rsp:
		code = append(code, fields(mod, reg, rsp), fields(0, rsp, rsp))
	default:
		code = append(code, fields(mod, reg, o.reg))
	}
	return appendNumber(code, o.value, displacement)
}
