package asm

import "math/bits"

// These are the parts of an encoding: prefixes, opcode, operands, immediate.

func (c *Code) put(b byte) {
	c.Bytes[c.Len] = b
	c.Len++
}

func (c *Code) number(n int64, size uint8) {
	for i := range size {
		c.put(byte(n >> (8 * i)))
	}
}

func (c *Code) immediate(n int64, size uint8) {
	c.Value = c.Len
	c.number(n, size)
}

func (c *Code) opcode(opcode uint32) {
	if opcode > 0xff {
		c.opcode(opcode >> 8)
	}
	c.put(byte(opcode))
}

// needsREX reports whether the low byte of o can be named only after a REX prefix.
func needsREX(o *Operand) bool { return o.Mode == Register && SP <= o.Reg && o.Reg <= R15 }

func (c *Code) prefix(size uint8, forced bool, reg byte, rm *Operand) {
	if size == 2 {
		c.put(0x66)
	}
	rex := reg >> 3 << 2
	if size == 8 {
		rex |= 8
	}
	if rm.Index != NoReg {
		rex |= rm.Index.number() >> 3 << 1
	}
	if rm.Reg != NoReg {
		rex |= rm.Reg.number() >> 3
	}
	if rex != 0 || forced {
		c.put(0x40 | rex)
	}
}

// plain encodes an opcode with no operand.
func (c *Code) plain(size uint8, opcode uint32) {
	c.prefix(size, false, 0, &Operand{})
	c.opcode(opcode)
}

// inOpcode encodes an opcode whose low bits name a register.
func (c *Code) inOpcode(size uint8, opcode uint32, r Reg) {
	o := R(r)
	c.prefix(size, size == 1 && needsREX(&o), 0, &o)
	c.opcode(opcode | uint32(r.number()&7))
}

// digit encodes an opcode that has one operand, and a digit for the other.
func (c *Code) digit(size uint8, opcode uint32, digit byte, rm *Operand) {
	c.prefix(size, size == 1 && needsREX(rm), 0, rm)
	c.finish(opcode, digit, rm)
}

// sized encodes an opcode with two integer operands.
func (c *Code) sized(size uint8, opcode uint32, reg, rm *Operand) {
	c.prefix(size, size == 1 && (needsREX(reg) || needsREX(rm)), reg.Reg.number(), rm)
	c.finish(opcode, reg.Reg.number(), rm)
}

// float encodes an SSE opcode. intSize is that of its integer operand, if any.
func (c *Code) float(prefix byte, intSize uint8, opcode uint32, reg, rm *Operand) {
	if prefix != 0 {
		c.put(prefix)
	}
	c.sized(intSize, opcode, reg, rm)
}

// finish writes the opcode, the ModRM byte, and what more the address needs.
func (c *Code) finish(opcode uint32, reg byte, rm *Operand) {
	const (
		hasSIB, noIndex, noBase = 4, 4, 5
		disp8, disp32, direct   = 0x40, 0x80, 0xc0
	)
	c.opcode(opcode)
	reg, base := reg&7<<3, rm.Reg.number()&7
	mode, disp := byte(disp32), uint8(4)
	switch {
	case rm.Mode == Register:
		c.put(direct | reg | base)
		return
	case rm.Reg == NoReg:
		mode, base = 0, noBase
	case rm.Sym == nil && rm.Off == 0 && base != noBase:
		mode, disp = 0, 0
	case rm.Sym == nil && Fits(rm.Off, 1):
		mode, disp = disp8, 1
	}
	switch {
	case rm.Index != NoReg:
		c.put(mode | reg | hasSIB)
		c.put(byte(bits.TrailingZeros8(rm.Scale))<<6 | rm.Index.number()&7<<3 | base)
	case rm.Reg == NoReg || base == hasSIB:
		c.put(mode | reg | hasSIB)
		c.put(noIndex<<3 | base)
	default:
		c.put(mode | reg | base)
	}
	c.Disp = c.Len
	c.number(rm.Off, disp)
}
