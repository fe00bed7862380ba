package listing

import (
	"strconv"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

type operand struct {
	asm.Operand
	size uint8 // in bytes, or 0 if it does not say
}

var registers = func() map[string]operand {
	all := map[string]operand{}
	for r := x86asm.AL; r <= x86asm.R15; r++ {
		reg, size := asm.RegisterOf(r)
		name := strings.TrimPrefix(x86asm.IntelSyntax(x86asm.Inst{Op: x86asm.INC, Args: x86asm.Args{r}}, 0, nil), "inc ")
		all[name] = operand{asm.R(reg), size}
	}
	return all
}()

var memorySizes = map[string]uint8{"byte": 1, "word": 2, "dword": 4, "qword": 8}

func (a *assembler) operand(text string) operand {
	text = strings.ReplaceAll(text, " ", "")
	if o, ok := registers[text]; ok {
		return o
	}
	o := operand{Operand: asm.Imm(0)}
	if size, address, ok := strings.Cut(text, "["); ok {
		o.Mode, o.size, text = asm.Memory, memorySizes[size], strings.TrimSuffix(address, "]")
	}
	for term := range strings.SplitSeq(strings.ReplaceAll(text, "-", "+-"), "+") {
		name, scale, scaled := strings.Cut(term, "*")
		switch reg := registers[name].Reg; {
		case term == "":
		case reg == asm.NoReg:
			o.Off += int64(a.number(term))
		case scaled:
			o.Index, o.Scale = reg, uint8(a.number(scale))
		case o.Reg != asm.NoReg:
			o.Index, o.Scale = reg, 1
		default:
			o.Reg = reg
		}
	}
	return o
}

func (a *assembler) number(text string) int {
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		return -a.number(rest)
	}
	if n, ok := a.Constants[text]; ok {
		return n
	}
	if n, ok := a.known[text]; ok {
		return n
	}
	if len(text) == 3 && text[0] == '\'' {
		return int(text[1])
	}
	n, err := strconv.ParseInt(text, 0, 64)
	if err != nil {
		a.fail("%q is not a number, a label or a constant", text)
	}
	return int(n)
}
