package asm

import (
	"fmt"
	"slices"
	"strings"
)

func (r Reg) String() string {
	switch {
	case r == Flags:
		return "flags"
	case r.IsVirtual():
		return fmt.Sprint([]string{"v", "f"}[r&1], int(r-FirstVirtual)/2)
	case r.IsFloat():
		return fmt.Sprint("x", r.number())
	case r >= R8:
		return fmt.Sprint("r", r.number())
	}
	return [...]string{"", "ax", "cx", "dx", "bx", "sp", "bp", "si", "di"}[r]
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func (c Cond) String() string { return strings.ToLower(condNames[c]) }

func (o Operand) String() string {
	var terms []string
	if o.Sym != nil {
		terms = append(terms, o.Sym.Name)
	}
	if o.Reg != NoReg {
		terms = append(terms, o.Reg.String())
	}
	if o.Index != NoReg {
		terms = append(terms, fmt.Sprint(o.Index, "*", o.Scale))
	}
	if o.Off != 0 || terms == nil {
		terms = append(terms, fmt.Sprint(o.Off))
	}
	if o.Mode == Memory {
		return "[" + strings.Join(terms, "+") + "]"
	}
	return strings.Join(terms, "+")
}

// String returns in as "add.4 ax, [bx+8]": the destination first, and after
// the dots the size of each operand.
func (in Inst) String() string {
	text := ops[in.Op].name
	if in.Op == SET || in.Op == CMOV {
		text += in.Cond.String()
	}
	if in.Size != 0 {
		text += fmt.Sprint(".", in.Size)
	}
	if in.SrcSize != in.Size && in.Src.Mode != None {
		text += fmt.Sprint(".", in.SrcSize)
	}
	var operands []string
	for _, o := range in.Operands() {
		if o.Mode != None {
			operands = append(operands, o.String())
		}
	}
	if in.Op == IMUL3 || in.Op == FROUND {
		operands = append(operands, fmt.Sprint(in.Immediate))
	}
	if in.Op == FIXED && in.Fixed != nil {
		operands = append(operands, fmt.Sprintf("%x", in.Fixed.Code))
	}
	return strings.TrimSpace(text + " " + strings.Join(operands, ", "))
}

// String lists the program's functions.
func (p *Program) String() string {
	var text strings.Builder
	for _, f := range p.Funcs {
		fmt.Fprintf(&text, "func %s\n", f.Name)
		for i, b := range f.Blocks {
			if i > 0 {
				fmt.Fprintf(&text, "L%d:\n", i)
			}
			for _, in := range b.Insts {
				fmt.Fprintf(&text, "\t%v\n", in)
			}
			if b.Taken != nil {
				fmt.Fprintf(&text, "\tj%v L%d\n", b.Cond, slices.Index(f.Blocks, b.Taken))
			}
			switch next := slices.Index(f.Blocks, b.Next); {
			case b.Returns():
				text.WriteString("\tret\n")
			case b.Next != nil && next != i+1:
				fmt.Fprintf(&text, "\tjmp L%d\n", next)
			}
		}
	}
	return text.String()
}
