package lift

import (
	"encoding/hex"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

func move(to, from asm.Reg) asm.Inst { return asm.Move(8, asm.R(to), asm.R(from)) }

func regs(list ...asm.Reg) []asm.Reg { return list }

// intrinsics are the functions that stand for a few instructions. Go passes its
// first integers in AX, BX and CX, and its floats from X0 on.
var intrinsics = map[string][]asm.Inst{
	"x86.copy": {move(asm.DI, asm.AX), move(asm.SI, asm.BX), {Op: asm.MOVS, Size: 1}},
	"x86.fill": {move(asm.DI, asm.AX), move(asm.AX, asm.BX), {Op: asm.STOS, Size: 1}},
	"x86.features": { // cpuid
		asm.Move(4, asm.R(asm.AX), asm.Imm(1)), asm.Raw("\x0f\xa2", regs(asm.AX), regs(asm.AX, asm.CX, asm.DX, asm.BX)), move(asm.AX, asm.CX),
	},
	// vfmadd213sd xmm0, xmm1, xmm2
	"x86.fma":       {asm.Raw("\xc4\xe2\xf1\xa9\xc2", regs(asm.X0, asm.X0+1, asm.X0+2), regs(asm.X0))},
	"x86.registers": saveRegisters(),
	// These two go through a word of the stack.
	// push rax; movlps [rsp], xmm0; fld qword [rsp]; pop rax
	"x87.push": {asm.Raw("\x50\x0f\x13\x04\x24\xdd\x04\x24\x58", regs(asm.X0), regs(asm.AX))},
	// push rax; fstp qword [rsp]; movlps xmm0, [rsp]; pop rax
	"x87.pop": {asm.Raw("\x50\xdd\x1c\x24\x0f\x12\x04\x24\x58", nil, regs(asm.AX, asm.X0))},
}

// intrinsic returns the instructions of that name, or nil.
func intrinsic(name string) []asm.Inst {
	digits, isX87 := strings.CutPrefix(name, "x87.")
	if code, err := hex.DecodeString(digits); isX87 && err == nil && intrinsics[name] == nil {
		return []asm.Inst{asm.Raw(string(code), nil, nil)}
	}
	return intrinsics[name]
}

// saveRegisters stores every register where AX points, and returns the stack
// pointer. The passes are not told that it reads them, since their values are
// its callers'. The integers take the place of the x87 unit's state.
func saveRegisters() []asm.Inst {
	raw := func(in asm.Inst, writes ...asm.Reg) asm.Inst {
		code := in.Encode()
		return asm.Raw(string(code.Bytes[:code.Len]), regs(asm.AX), writes)
	}
	insts := []asm.Inst{asm.Raw("\x0f\xae\x00", regs(asm.AX), nil)} // fxsave [rax]
	for r := asm.CX; r <= asm.R15; r++ {
		insts = append(insts, raw(asm.Move(8, asm.Operand{Mode: asm.Memory, Reg: asm.AX, Off: 8 * int64(r-asm.AX)}, asm.R(r))))
	}
	return append(insts, raw(move(asm.AX, asm.SP), asm.AX))
}
