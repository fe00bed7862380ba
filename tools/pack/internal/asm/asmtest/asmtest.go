// Package asmtest reads programs for the linker's tests, in the form that package asm prints.
package asmtest

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// The registers and operations, by name.
var regs, operations = func() (map[string]asm.Reg, map[string]asm.Inst) {
	regs, operations := map[string]asm.Reg{}, map[string]asm.Inst{}
	for r := asm.AX; r < 512; r++ {
		if r <= asm.X15 || r.IsVirtual() {
			regs[r.String()] = r
		}
	}
	for op := range asm.TRAP + 1 {
		for cond := range asm.Greater + 1 {
			in := asm.Inst{Op: op, Cond: asm.Greater - cond} // so that others end with none
			operations[strings.Fields(in.String())[0]] = in
		}
	}
	return regs, operations
}()

type parser struct{ symbols map[string]*asm.Symbol }

// Parse returns a program whose entry is its first function. A semicolon may
// stand for a new line. Other names are variables of 16 zero bytes, unless they
// are among the symbols given. It panics at what it cannot read.
func Parse(text string, symbols ...*asm.Symbol) *asm.Program {
	p, program := parser{map[string]*asm.Symbol{}}, new(asm.Program)
	for _, s := range symbols {
		p.symbols[s.Name] = s
	}
	for _, function := range strings.Split(text, "func ")[1:] {
		lines := Lines(function)
		f := p.symbol(lines[0])
		f.Kind, f.Blocks = asm.Function, p.blocks(lines[1:])
		if program.Entry == nil {
			program.Entry = f
		}
	}
	program.Sweep()
	return program
}

// Lines returns the lines of a program, and each label, without their spaces.
func Lines(text string) (lines []string) {
	for line := range strings.Lines(strings.NewReplacer(";", "\n", ":", ":\n").Replace(text)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (p parser) symbol(name string) *asm.Symbol {
	if p.symbols[name] == nil {
		p.symbols[name] = &asm.Symbol{Name: name, Size: 16}
	}
	return p.symbols[name]
}

func (p parser) blocks(lines []string) []*asm.Block {
	blocks := make([]*asm.Block, 1+strings.Count(strings.Join(lines, ""), ":"))
	for i := len(blocks) - 1; i >= 0; i-- {
		if blocks[i] = new(asm.Block); i+1 < len(blocks) {
			blocks[i].Next = blocks[i+1]
		}
	}
	b := blocks[0]
	for _, line := range lines {
		word, rest, _ := strings.Cut(line, " ")
		label, _ := strconv.Atoi(strings.Trim(line[strings.LastIndex(line, "L")+1:], ":"))
		switch {
		case word[0] == 'L':
			b = blocks[label]
		case word == "ret":
			b.Next = nil
		case word == "jmp":
			b.Next = blocks[label]
		case word[0] == 'j':
			for b.Taken = blocks[label]; "j"+b.Cond.String() != word && b.Cond < asm.Greater; {
				b.Cond++
			}
		default:
			b.Insts = append(b.Insts, p.inst(word, rest))
			if word == "trap" {
				b.Next, b.Stops = nil, true
			}
		}
	}
	return blocks
}

func (p parser) inst(word, operands string) asm.Inst {
	name, sizes, _ := strings.Cut(word, ".")
	in, ok := operations[name]
	if !ok {
		panic("no instruction is named " + name)
	}
	if n, _ := fmt.Sscanf(sizes, "%d.%d", &in.Size, &in.SrcSize); n == 1 {
		in.SrcSize = in.Size
	}
	parts := strings.Split(operands, ", ")
	if in.Op == asm.IMUL3 || in.Op == asm.FROUND {
		in.Immediate, parts = int32(p.operand(parts[len(parts)-1]).Off), parts[:len(parts)-1]
	}
	if in.Op == asm.FIXED {
		code, _ := hex.DecodeString(operands)
		return asm.Raw(string(code), nil, nil)
	}
	if in.Op == asm.CALLC { // of a function that keeps BX and R12 to R15
		in.Fixed = &asm.Fixed{Writes: []asm.Reg{asm.AX, asm.CX, asm.DX, asm.SI, asm.DI, asm.R8, asm.R9, asm.R10, asm.R11}}
	}
	if in.IsCall() || in.Op == asm.CALLC {
		parts = []string{"", parts[0]}
	}
	for i, part := range parts {
		*in.Operands()[i] = p.operand(part)
	}
	return in
}

func (p parser) operand(text string) asm.Operand {
	if text == "" {
		return asm.Operand{}
	}
	if r, ok := regs[text]; ok {
		return asm.R(r)
	}
	o := asm.Imm(0)
	if text[0] == '[' {
		o.Mode, text = asm.Memory, strings.Trim(text, "[]")
	}
	for term := range strings.SplitSeq(text, "+") {
		index, scale, scaled := strings.Cut(term, "*")
		n, err := strconv.ParseInt(term, 0, 64)
		switch {
		case err == nil:
			o.Off = n
		case scaled:
			o.Index, o.Scale = regs[index], scale[0]-'0'
		case regs[term] != asm.NoReg:
			o.Reg = regs[term]
		default:
			o.Sym = p.symbol(term)
		}
	}
	return o
}
