// Package asm holds a program as x86-64 instructions that can be rewritten:
// addresses are symbols, jumps are edges between blocks, and no instruction
// has an encoding until it is laid out.
package asm

import "slices"

// A Program is the symbols that its entry reaches.
type Program struct {
	Entry *Symbol
	Funcs []*Symbol
	Data  []*Symbol
	Real  []Reg   // once they are allocated: for each register, the real one
	Base  *Symbol // if set, BP holds this address, and memory is reached from there
}

// A Kind says what a symbol is, and where it lives.
type Kind uint8

// The kinds of symbol.
const (
	Variable  Kind = iota
	Constant       // never written
	Local          // in its function's stack frame
	Arguments      // in the caller's frame: parameters and results that fit no register
	Outgoing       // at the stack pointer: the Arguments of a callee
	Import         // holds the address of the C function of that name
	Roots          // holds three addresses for the collector: see package layout
	Function
)

// A Symbol is a function or a piece of memory.
type Symbol struct {
	Name string
	Kind Kind
	Addr int // once it is laid out

	Size       int
	Bytes      []byte // the first bytes of its initial value; the rest is zero
	Pointers   []Pointer
	Escapes    bool   // it may be reached through a pointer
	NoPointers bool   // it never holds one
	Library    string // of an Import

	Blocks   []*Block // of a function, in the order of their layout; the first is its entry
	Outgoing int      // of a function: how many bytes of that kind it has

	Params, Results []Reg // of a function, while its registers are allocated
}

// A Pointer is an eight-byte address in a symbol's initial value.
type Pointer struct {
	Off int
	To  *Symbol
	Add int64
}

// OnStack reports whether s has another address in each call of its function.
func (s *Symbol) OnStack() bool { return Local <= s.Kind && s.Kind <= Outgoing }

// IsFilledIn reports whether s has a value that no pass can know.
func (s *Symbol) IsFilledIn() bool { return s.Kind == Import || s.Kind == Roots }

// IsZero reports whether a piece of memory starts as zeros.
func (s *Symbol) IsZero() bool {
	return s.Kind != Roots && len(s.Pointers) == 0 && !slices.ContainsFunc(s.Bytes, func(b byte) bool { return b != 0 })
}

// A Block is a run of instructions with one way in, and the jump that ends it.
type Block struct {
	Insts []Inst
	Cond  Cond
	Taken *Block // where it goes if Cond holds; nil if it does not branch
	Next  *Block // where it goes otherwise; nil if it returns or stops
	Stops bool   // control never reaches its end
	Pos   *Pos   // of the jump
	Addr  int    // once it is laid out
}

// A Pos is the place in the source that an instruction came from.
type Pos struct {
	Func, File string
	Line       int
}

// Returns reports whether b ends by returning from its function.
func (b *Block) Returns() bool { return b.Next == nil && !b.Stops }

// Successors yields the blocks that b may go to.
func (b *Block) Successors(yield func(*Block) bool) {
	if b.Taken != nil && !yield(b.Taken) {
		return
	}
	if b.Next != nil {
		yield(b.Next)
	}
}

// Insts yields each instruction of a function.
func (s *Symbol) Insts(yield func(*Inst) bool) {
	for _, b := range s.Blocks {
		for i := range b.Insts {
			if !yield(&b.Insts[i]) {
				return
			}
		}
	}
}

// Insts yields each instruction of the program.
func (p *Program) Insts(yield func(*Inst) bool) {
	for _, f := range p.Funcs {
		for in := range f.Insts {
			if !yield(in) {
				return
			}
		}
	}
}

// Sweep drops every NOP, and every block and symbol that the entry does not
// reach. It lists what is left in the order of first use.
func (p *Program) Sweep() {
	p.Funcs, p.Data = nil, nil
	seen := map[*Symbol]bool{nil: true}
	var visit func(*Symbol)
	visit = func(s *Symbol) {
		if seen[s] {
			return
		}
		seen[s] = true
		if s.Kind == Function {
			p.Funcs = append(p.Funcs, s)
			s.sweep()
		} else {
			p.Data = append(p.Data, s)
		}
		for in := range s.Insts {
			visit(in.Dst.Sym)
			visit(in.Src.Sym)
		}
		for _, pointer := range s.Pointers {
			visit(pointer.To)
		}
	}
	visit(p.Entry)
}

func (s *Symbol) sweep() {
	reached := map[*Block]bool{}
	var visit func(*Block)
	visit = func(b *Block) {
		if b != nil && !reached[b] {
			reached[b] = true
			b.Insts = slices.DeleteFunc(b.Insts, func(in Inst) bool { return in.Op == NOP })
			visit(b.Taken)
			visit(b.Next)
		}
	}
	visit(s.Blocks[0])
	s.Blocks = slices.DeleteFunc(s.Blocks, func(b *Block) bool { return !reached[b] })
}

// CopyBlocks returns a copy of a function's blocks.
func CopyBlocks(blocks []*Block) []*Block {
	twins := map[*Block]*Block{}
	copies := make([]*Block, len(blocks))
	for i, b := range blocks {
		twin := *b
		twin.Insts = slices.Clone(b.Insts)
		twins[b], copies[i] = &twin, &twin
	}
	for _, b := range copies {
		b.Taken, b.Next = twins[b.Taken], twins[b.Next]
	}
	return copies
}

// Clone returns a copy of p that shares nothing with it.
func (p *Program) Clone() *Program {
	twins := map[*Symbol]*Symbol{}
	twin := func(symbols []*Symbol) (copies []*Symbol) {
		for _, s := range symbols {
			c := *s
			c.Bytes, c.Pointers, c.Blocks = slices.Clone(s.Bytes), slices.Clone(s.Pointers), CopyBlocks(s.Blocks)
			twins[s], copies = &c, append(copies, &c)
		}
		return copies
	}
	q := &Program{Funcs: twin(p.Funcs), Data: twin(p.Data), Real: slices.Clone(p.Real)}
	q.Entry, q.Base = twins[p.Entry], twins[p.Base]
	for in := range q.Insts {
		in.Dst.Sym, in.Src.Sym = twins[in.Dst.Sym], twins[in.Src.Sym]
	}
	for _, s := range q.Data {
		for i := range s.Pointers {
			s.Pointers[i].To = twins[s.Pointers[i].To]
		}
	}
	return q
}
