package listing

import "github.com/mote4k/mote/tools/pack/internal/asm"

// bare has the instructions that take no operand.
var bare = map[string]string{
	"lodsb": "\xac", "lodsd": "\xad", "lodsq": "\x48\xad", "scasb": "\xae", "stosq": "\x48\xab",
	"cdq": "\x99", "stc": "\xf9", "hlt": "\xf4", "ret": "\xc3", "syscall": "\x0f\x05",
}

// synonyms has the jumps that package asm knows by other names.
var synonyms = map[string]string{"jc": "jb", "jnc": "jae", "jz": "je", "jnz": "jne"}

func (a *assembler) instruction(name string, args []string) {
	var operands [3]operand
	for i, arg := range args[:min(len(args), len(operands))] {
		operands[i] = a.operand(arg)
	}
	if synonyms[name] != "" {
		name = synonyms[name]
	}
	var code asm.Code
	switch cond, conditional := asm.CondOf(name, "J"); {
	case bare[name] != "":
		a.code = append(a.code, bare[name]...)
	case conditional, name == "jmp", name == "loop":
		distance := int(operands[0].Off) - len(a.code) - asm.ShortJump
		if !asm.Fits(int64(distance), 1) || operands[0].Mode != asm.Immediate {
			a.fail("a jump of %d bytes is not short", distance)
		}
		if code = asm.Jump(conditional, cond, asm.ShortJump, distance); name == "loop" {
			code.Bytes[0] = 0xe2
		}
	default:
		in, ok := a.inst(name, operands[0], operands[1], operands[2])
		if !ok {
			a.fail("no encoding of %s takes these operands", name)
			return
		}
		code = in.Encode()
	}
	a.code = append(a.code, code.Bytes[:code.Len]...)
}

func (a *assembler) inst(name string, dst, src, third operand) (in asm.Inst, ok bool) {
	const callBytes = 5
	op, ok := asm.OpNamed(name)
	in = asm.New(op, max(dst.size, src.size), dst.Operand, src.Operand)
	switch {
	case name == "call":
		if dst.Mode == asm.Immediate {
			dst.Off -= int64(len(a.code) + callBytes)
		}
		return asm.New(asm.CALL, 8, asm.Operand{}, dst.Operand), true
	case op == asm.PUSH:
		return asm.New(op, 8, asm.Operand{}, dst.Operand), dst.Mode == asm.Register || dst.IsNumber() && asm.Fits(dst.Off, 1)
	case op == asm.MOVZX, op == asm.MOVSX:
		in.SrcSize = src.size
	case op == asm.IMUL && third.Mode != asm.None:
		in.Op, in.Immediate = asm.IMUL3, int32(third.Off)
	}
	return in, ok && in.Size != 0
}
