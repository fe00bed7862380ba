package asm

import (
	"slices"
	"strconv"
	"strings"
)

type kind int

const (
	number kind = iota
	register
	memory
)

// none stands for a base or index register that an address does not have.
const none = -1

// An operand is a number, a register, or the memory at reg + index*scale + value.
type operand struct {
	kind         kind
	size         int // in bytes, or 0 if it does not say
	reg          int
	index, scale int
	value        int
}

// registers lists the names of each size in the order of their encoding.
var registers = map[int][]string{
	1: strings.Fields("al cl dl bl ah ch dh bh"),
	2: strings.Fields("ax cx dx bx sp bp si di r8w r9w r10w r11w r12w r13w r14w r15w"),
	4: strings.Fields("eax ecx edx ebx esp ebp esi edi r8d r9d r10d r11d r12d r13d r14d r15d"),
	8: strings.Fields("rax rcx rdx rbx rsp rbp rsi rdi r8 r9 r10 r11 r12 r13 r14 r15"),
}

var memorySizes = map[string]int{"byte": 1, "word": 2, "dword": 4, "qword": 8}

func (a *assembler) operand(text string) operand {
	text = strings.ReplaceAll(text, " ", "")
	for size, names := range registers {
		if reg := slices.Index(names, text); reg >= 0 {
			return operand{kind: register, size: size, reg: reg, index: none}
		}
	}
	o := operand{reg: none, index: none}
	if size, address, ok := strings.Cut(text, "["); ok {
		o.kind, o.size, text = memory, memorySizes[size], strings.TrimSuffix(address, "]")
	}
	for term := range strings.SplitSeq(strings.ReplaceAll(text, "-", "+-"), "+") {
		name, scale, scaled := strings.Cut(term, "*")
		switch reg := slices.Index(registers[8], name); {
		case term == "":
		case reg < 0:
			o.value += a.number(term)
		case scaled:
			o.index, o.scale = reg, a.number(scale)
		case o.reg != none:
			o.index, o.scale = reg, 1
		default:
			o.reg = reg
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
