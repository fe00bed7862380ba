package asm

import "fmt"

// A Code is the bytes of one instruction.
type Code struct {
	Bytes       [15]byte
	Len         uint8
	Disp, Value uint8 // where its displacement and its immediate begin
}

// Encode returns the shortest encoding of in. Symbols count as zero, but make
// their field four bytes wide, for the linker to fill. The instruction must be
// one that the processor has.
func (in *Inst) Encode() (c Code) {
	info, size, dst, src := &ops[in.Op], in.Size, &in.Dst, &in.Src
	code := uint32(info.code)
	switch info.form {
	case arithmetic:
		if src.Mode == None {
			src = dst
		}
		c.arithmetic(in, src, byte(code))
	case unary:
		c.digit(size, code>>8|wide(size), byte(code), dst)
	case shift:
		switch {
		case src.Mode == Register:
			c.digit(size, 0xd2|wide(size), byte(code), dst)
		case src.Off == 1:
			c.digit(size, 0xd0|wide(size), byte(code), dst)
		default:
			c.digit(size, 0xc0|wide(size), byte(code), dst)
			c.immediate(src.Off, 1)
		}
	case bit:
		if src.Mode == Register {
			c.sized(size, 0x0f83|code<<3, src, dst)
		} else {
			c.digit(size, 0x0fba, byte(code), dst)
			c.immediate(src.Off, 1)
		}
	case toRegister:
		c.sized(size, 0x0f00|code|uint32(in.Cond), dst, src)
	case scalar:
		c.float(scalarPrefix(size), 0, 0x0f00|code, dst, src)
	default:
		c.special(in)
	}
	return c
}

// ShortJump is the length of a jump that goes no farther than a signed byte says.
const ShortJump = 2

// Jump returns the code of a jump, of the given length, to a distance from its
// end. If it is conditional, it is taken when cond holds.
func Jump(conditional bool, cond Cond, length uint8, distance int) (c Code) {
	switch {
	case length == ShortJump && conditional:
		c.put(0x70 | byte(cond))
	case length == ShortJump:
		c.put(0xeb)
	case conditional:
		c.opcode(0x0f80 | uint32(cond))
	default:
		c.put(0xe9)
	}
	c.immediate(int64(distance), length-c.Len)
	return c
}

func (c *Code) arithmetic(in *Inst, src *Operand, operation byte) {
	size, dst, base := in.Size, &in.Dst, uint32(operation)<<3
	switch {
	case src.Mode != Immediate:
		c.eitherWay(in, base, src)
	case size > 1 && src.Sym == nil && Fits(Signed(src.Off, size), 1):
		c.digit(size, 0x83, operation, dst)
		c.immediate(src.Off, 1)
	case *dst == R(AX):
		c.plain(size, base|4|wide(size))
		c.immediate(src.Off, min(size, 4))
	default:
		c.digit(size, 0x80|wide(size), operation, dst)
		c.immediate(src.Off, min(size, 4))
	}
}

// eitherWay encodes an operation that can have memory on either side.
func (c *Code) eitherWay(in *Inst, opcode uint32, src *Operand) {
	if src.Mode == Memory || in.Alt && in.Dst.Mode == Register {
		c.sized(in.Size, opcode|2|wide(in.Size), &in.Dst, src)
	} else {
		c.sized(in.Size, opcode|wide(in.Size), src, &in.Dst)
	}
}

func (c *Code) move(in *Inst) {
	size, dst, src := in.Size, &in.Dst, &in.Src
	if dst.Mode == Register && src.Mode == Immediate && size == 8 && Unsigned(src.Off, 4) == src.Off {
		size = 4 // which clears the rest
	}
	switch {
	case src.Mode != Immediate:
		c.eitherWay(in, 0x88, src)
	case in.Alt && dst.Mode == Register && src.Sym == nil && 0 <= src.Off && src.Off < 128:
		c.put(0x6a) // push, and pop
		c.immediate(src.Off, 1)
		c.inOpcode(4, 0x58, dst.Reg)
	case dst.Mode == Register && (size < 8 || !Fits(src.Off, 4)):
		c.inOpcode(size, 0xb0|wide(size)<<3, dst.Reg)
		c.immediate(src.Off, size)
	default:
		c.digit(size, 0xc6|wide(size), 0, dst)
		c.immediate(src.Off, min(size, 4))
	}
}

func (c *Code) special(in *Inst) {
	size, dst, src := in.Size, &in.Dst, &in.Src
	switch in.Op {
	case NOP:
	case MOV:
		c.move(in)
	case MOVZX, MOVSX:
		opcode := 0x0fb6 | wide(in.SrcSize)
		if in.Op == MOVSX {
			opcode |= 8
		}
		if in.SrcSize == 4 {
			opcode = 0x63
		}
		c.prefix(size, in.SrcSize == 1 && needsREX(src), dst.Reg.number(), src)
		c.finish(opcode, dst.Reg.number(), src)
	case LEA:
		c.sized(size, 0x8d, dst, src)
	case XCHG:
		switch {
		case *dst == R(AX):
			c.inOpcode(size, 0x90, src.Reg)
		case *src == R(AX):
			c.inOpcode(size, 0x90, dst.Reg)
		default:
			c.sized(size, 0x87, src, dst)
		}
	case PUSH:
		if src.Mode == Register {
			c.inOpcode(4, 0x50, src.Reg)
		} else {
			c.put(0x6a)
			c.immediate(src.Off, 1)
		}
	case POP:
		c.inOpcode(4, 0x58, dst.Reg)
	case TEST:
		switch {
		case src.Mode == Memory:
			c.sized(size, 0x84|wide(size), dst, src)
		case src.Mode == Register:
			c.sized(size, 0x84|wide(size), src, dst)
		case *dst == R(AX):
			c.plain(size, 0xa8|wide(size))
			c.immediate(src.Off, min(size, 4))
		default:
			c.digit(size, 0xf6|wide(size), 0, dst)
			c.immediate(src.Off, min(size, 4))
		}
	case IMUL3:
		if Fits(int64(in.Immediate), 1) {
			c.sized(size, 0x6b, dst, src)
			c.immediate(int64(in.Immediate), 1)
		} else {
			c.sized(size, 0x69, dst, src)
			c.immediate(int64(in.Immediate), min(size, 4))
		}
	case CDQ:
		c.plain(size, 0x99)
	case POPCNT:
		c.put(0xf3)
		c.sized(size, 0x0fb8, dst, src)
	case CRC32:
		c.put(0xf2)
		c.sized(size, 0x0f38f1, dst, src)
	case CMPXCHG:
		c.sized(size, 0x0fb0|wide(size), src, dst)
	case BSWAP:
		c.inOpcode(size, 0x0fc8, dst.Reg)
	case SET:
		c.digit(1, 0x0f90|uint32(in.Cond), 0, dst)
	case STOS, MOVS:
		c.put(0xf3)
		c.plain(size, uint32(ops[in.Op].code)|wide(size))
	case CALL, CALLC:
		if src.Mode == Immediate {
			c.put(0xe8)
			c.immediate(src.Off, 4)
		} else {
			c.digit(4, 0xff, 2, src)
		}
	case FIXED:
		c.Len = uint8(copy(c.Bytes[:], in.Fixed.Code))
	case TRAP:
		c.put(0xcc)
	default:
		c.specialFloat(in)
	}
}

func (c *Code) specialFloat(in *Inst) {
	size, dst, src := in.Size, &in.Dst, &in.Src
	switch in.Op {
	case FMOV:
		switch {
		case src.Mode == Immediate && src.Off == 0:
			c.float(0, 0, 0x0f57, dst, dst)
		case in.IsCopy() && in.Alt:
			c.float(0, 0, 0x0f28, dst, src)
		case in.IsCopy():
			c.float(0, 0, 0x0f10, dst, src)
		case dst.Mode == Memory:
			c.float(scalarPrefix(size), 0, 0x0f11, src, dst)
		default:
			c.float(scalarPrefix(size), 0, 0x0f10, dst, src)
		}
	case MOVD:
		if dst.Reg.IsFloat() {
			c.float(0x66, size, 0x0f6e, dst, src)
		} else {
			c.float(0x66, size, 0x0f7e, src, dst)
		}
	case FROUND:
		c.float(0x66, 0, 0x0f3a0a|uint32(size/8), dst, src)
		c.immediate(int64(in.Immediate), 1)
	case FCMP:
		c.float(size/8*0x66, 0, 0x0f2e, dst, src)
	case FXOR, FOR, FAND:
		c.float(0, 0, 0x0f00|uint32(ops[in.Op].code), dst, src)
	case ITOF:
		c.float(scalarPrefix(size), in.SrcSize, 0x0f2a, dst, src)
	case FTOI:
		c.float(scalarPrefix(in.SrcSize), size, 0x0f2c, dst, src)
	case FTOF:
		c.float(scalarPrefix(in.SrcSize), 0, 0x0f5a, dst, src)
	default:
		panic(fmt.Sprintf("asm: no encoding for %v", in))
	}
}

// wide is the bit of an opcode that says that its operands are not bytes.
func wide(size uint8) uint32 { return uint32(min(size-1, 1)) }

func scalarPrefix(size uint8) byte {
	switch size {
	case 4:
		return 0xf3
	case 8:
		return 0xf2
	}
	return 0
}
