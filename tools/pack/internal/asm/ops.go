package asm

import (
	"slices"
	"strings"
)

// An Op is what an instruction does. Most are the processor's mnemonics; those
// that begin with F work on the float32 or float64 in an SSE register.
type Op uint8

// The operations: those of compiled Go, and those that the unpacker adds.
const (
	NOP Op = iota
	MOV
	MOVZX
	MOVSX
	LEA
	XCHG
	PUSH
	POP
	ADD
	OR
	ADC
	SBB
	AND
	SUB
	XOR
	CMP
	TEST
	INC
	DEC
	NOT
	NEG
	CARRY   // SBB of a register and itself: all ones if the carry is set
	ZERO    // XOR of a register and itself
	IMUL    // Dst × Src
	IMUL3   // Src × Immediate
	MULWIDE // these four work on DX and AX
	IMULWIDE
	DIV
	IDIV
	CDQ
	ROL
	ROR
	RCR
	SHL
	SHR
	SAR
	BT
	BTS
	BTR
	BTC
	BSF
	BSR
	POPCNT
	BSWAP
	CRC32
	CMPXCHG
	SET
	CMOV
	STOS // with REP
	MOVS // with REP
	FMOV
	MOVD // between an integer and an SSE register
	FADD
	FSUB
	FMUL
	FDIV
	FMIN // Dst if it is less, or else Src
	FMAX
	FSQRT
	FROUND // in the mode Immediate
	FCMP
	FXOR
	FOR
	FAND
	ITOF
	FTOI
	FTOF
	CALL
	CALLC // of a C function
	FIXED // machine code that the passes know only by its registers
	TRAP
)

// A Role says whether an instruction reads a thing, writes it, or both.
type Role uint8

// The roles.
const (
	Read Role = 1 << iota
	Write
	Update = Read | Write
)

// A form is a family of encodings.
type form uint8

const (
	special    form = iota
	arithmetic      // code is one of eight operations
	unary           // code is an opcode and a digit
	shift           // code is a digit
	bit             // code is a digit
	toRegister      // code is the opcode after 0x0f
	scalar          // likewise, with a prefix for the size
)

type opInfo struct {
	name       string
	dst, flags Role
	form       form
	code       uint16
}

var ops = [...]opInfo{
	NOP:      {"nop", 0, 0, special, 0},
	MOV:      {"mov", Write, 0, special, 0},
	MOVZX:    {"movzx", Write, 0, special, 0},
	MOVSX:    {"movsx", Write, 0, special, 0},
	LEA:      {"lea", Write, 0, special, 0},
	XCHG:     {"xchg", Update, 0, special, 0},
	PUSH:     {"push", 0, 0, special, 0},
	POP:      {"pop", Write, 0, special, 0},
	ADD:      {"add", Update, Write, arithmetic, 0},
	OR:       {"or", Update, Write, arithmetic, 1},
	ADC:      {"adc", Update, Update, arithmetic, 2},
	SBB:      {"sbb", Update, Update, arithmetic, 3},
	AND:      {"and", Update, Write, arithmetic, 4},
	SUB:      {"sub", Update, Write, arithmetic, 5},
	XOR:      {"xor", Update, Write, arithmetic, 6},
	CMP:      {"cmp", Read, Write, arithmetic, 7},
	TEST:     {"test", Read, Write, special, 0},
	INC:      {"inc", Update, Write, unary, 0xfe_00},
	DEC:      {"dec", Update, Write, unary, 0xfe_01},
	NOT:      {"not", Update, 0, unary, 0xf6_02},
	NEG:      {"neg", Update, Write, unary, 0xf6_03},
	CARRY:    {"carry", Write, Update, arithmetic, 3},
	ZERO:     {"zero", Write, Write, arithmetic, 6},
	IMUL:     {"imul", Update, Write, toRegister, 0xaf},
	IMUL3:    {"imul3", Write, Write, special, 0},
	MULWIDE:  {"mul", Read, Write, unary, 0xf6_04},
	IMULWIDE: {"imul1", Read, Write, unary, 0xf6_05},
	DIV:      {"div", Read, Write, unary, 0xf6_06},
	IDIV:     {"idiv", Read, Write, unary, 0xf6_07},
	CDQ:      {"cdq", 0, 0, special, 0},
	ROL:      {"rol", Update, Write, shift, 0},
	ROR:      {"ror", Update, Write, shift, 1},
	RCR:      {"rcr", Update, Update, shift, 3},
	SHL:      {"shl", Update, Write, shift, 4},
	SHR:      {"shr", Update, Write, shift, 5},
	SAR:      {"sar", Update, Write, shift, 7},
	BT:       {"bt", Read, Write, bit, 4},
	BTS:      {"bts", Update, Write, bit, 5},
	BTR:      {"btr", Update, Write, bit, 6},
	BTC:      {"btc", Update, Write, bit, 7},
	BSF:      {"bsf", Write, Write, toRegister, 0xbc},
	BSR:      {"bsr", Write, Write, toRegister, 0xbd},
	POPCNT:   {"popcnt", Write, Write, special, 0},
	BSWAP:    {"bswap", Update, 0, special, 0},
	CRC32:    {"crc32", Update, 0, special, 0},
	CMPXCHG:  {"cmpxchg", Update, Write, special, 0},
	SET:      {"set", Write, Read, special, 0},
	CMOV:     {"cmov", Update, Read, toRegister, 0x40},
	STOS:     {"stos", 0, 0, special, 0xaa},
	MOVS:     {"movs", 0, 0, special, 0xa4},
	FMOV:     {"fmov", Write, 0, special, 0},
	MOVD:     {"movd", Write, 0, special, 0},
	FADD:     {"fadd", Update, 0, scalar, 0x58},
	FSUB:     {"fsub", Update, 0, scalar, 0x5c},
	FMUL:     {"fmul", Update, 0, scalar, 0x59},
	FDIV:     {"fdiv", Update, 0, scalar, 0x5e},
	FMIN:     {"fmin", Update, 0, scalar, 0x5d},
	FMAX:     {"fmax", Update, 0, scalar, 0x5f},
	FSQRT:    {"fsqrt", Write, 0, scalar, 0x51},
	FROUND:   {"fround", Write, 0, special, 0},
	FCMP:     {"fcmp", Read, Write, special, 0},
	FXOR:     {"fxor", Update, 0, special, 0x57},
	FOR:      {"for", Update, 0, special, 0x56},
	FAND:     {"fand", Update, 0, special, 0x54},
	ITOF:     {"itof", Write, 0, special, 0},
	FTOI:     {"ftoi", Write, 0, special, 0},
	FTOF:     {"ftof", Write, 0, special, 0},
	CALL:     {"call", 0, Write, special, 0},
	CALLC:    {"callc", 0, Write, special, 0},
	FIXED:    {"fixed", 0, Write, special, 0},
	TRAP:     {"trap", 0, 0, special, 0},
}

// OpNamed returns the integer operation of a mnemonic, in either case.
func OpNamed(name string) (Op, bool) {
	i := slices.IndexFunc(ops[:STOS], func(info opInfo) bool { return strings.EqualFold(info.name, name) })
	return Op(i), i >= 0
}

// IsShift reports whether op takes a count, as a number or in CX.
func (op Op) IsShift() bool { return ops[op].form == shift }

// IsArithmetic reports whether op is ADD, CMP or one of their kin, which take
// any pair of operands but two in memory.
func (op Op) IsArithmetic() bool { return ADD <= op && op <= CMP }

// IsFloatLogic reports whether op works on the bits of SSE registers, and so takes no operand in memory.
func (op Op) IsFloatLogic() bool { return FXOR <= op && op <= FAND }

// Commutes reports whether op gives the same with its operands exchanged.
func (op Op) Commutes() bool {
	switch op {
	case ADD, OR, AND, XOR, IMUL, FADD, FMUL, FXOR, FOR, FAND:
		return true
	}
	return false
}

// RoleOf returns what in does to one of its Operands. A write to part of a
// register counts as whole, since compiled Go never reads what is left.
func (in *Inst) RoleOf(o *Operand) Role {
	switch {
	case o.Mode == None:
		return 0
	case o == &in.Dst || in.Op == XCHG:
		return ops[in.Op].dst
	case in.Op == LEA:
		return 0
	}
	return Read
}

// FlagsRole returns what in does to the flags.
func (in *Inst) FlagsRole() Role { return ops[in.Op].flags }

var axDX, diCXAX, diCXSI = []Reg{AX, DX}, []Reg{DI, CX, AX}, []Reg{DI, CX, SI}

// Implicit returns the registers that in reads and writes without naming them.
func (in *Inst) Implicit() (reads, writes []Reg) {
	switch in.Op {
	case MULWIDE, IMULWIDE:
		return axDX[:1], axDX
	case DIV, IDIV:
		return axDX, axDX
	case CDQ:
		return axDX[:1], axDX[1:]
	case STOS:
		return diCXAX, diCXAX[:2]
	case MOVS:
		return diCXSI, diCXSI
	case CALLC, FIXED:
		return in.Fixed.Reads, in.Fixed.Writes
	}
	return nil, nil
}

// Opaque reports whether in may touch memory that it does not name, or has
// some other effect that must be kept.
func (in *Inst) Opaque() bool {
	return in.Op >= CALL || in.Op == STOS || in.Op == MOVS || in.Op == PUSH || in.Op == POP
}

// ReadsFloat reports whether Src, as a register, would be an SSE register.
func (in *Inst) ReadsFloat() bool {
	return FMOV <= in.Op && in.Op <= FTOF && in.Op != ITOF && in.Op != MOVD
}
