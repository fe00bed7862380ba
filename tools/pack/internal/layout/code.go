package layout

import (
	"encoding/binary"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A piece is the code of one instruction, or of a block's jump.
type piece struct {
	asm.Code
	function *asm.Symbol
	pos      *asm.Pos
	in       *asm.Inst
	begins   *asm.Block // if it is only the label of a block

	to     *asm.Block // of a jump
	cond   asm.Cond
	branch bool

	addr int
}

const opReturn = 0xc3

// placeCode encodes the functions from an address on. Jumps begin short, and
// those that do not reach grow until all do.
func (w *Writer) placeCode(start int) {
	w.pieces = w.pieces[:0]
	for _, f := range w.program.Funcs {
		for i, b := range f.Blocks {
			var following *asm.Block
			if i+1 < len(f.Blocks) {
				following = f.Blocks[i+1]
			}
			w.addBlock(f, b, following)
		}
	}
	for grew := true; grew; {
		addr := start
		for i := range w.pieces {
			p := &w.pieces[i]
			if p.begins != nil {
				p.begins.Addr = addr
			}
			p.addr, addr = addr, addr+int(p.Len)
		}
		grew, w.image.Size = false, addr-w.Format.Origin()
		for i := range w.pieces {
			p := &w.pieces[i]
			if p.to != nil && p.Len == asm.ShortJump && (w.LongJumps || !asm.Fits(int64(p.to.Addr-p.addr-asm.ShortJump), 1)) {
				if grew, p.Len = true, 5; p.branch {
					p.Len++
				}
			}
		}
	}
	for _, f := range w.program.Funcs {
		f.Addr = f.Blocks[0].Addr
	}
}

func (w *Writer) addBlock(f *asm.Symbol, b, following *asm.Block) {
	w.pieces = append(w.pieces, piece{function: f, begins: b})
	for i := range b.Insts {
		if in := Final(w.program, b.Insts[i]); !in.IsIdle() {
			w.pieces = append(w.pieces, piece{Code: in.Encode(), function: f, pos: in.Pos, in: &b.Insts[i]})
			w.addRest(f, &in)
		}
	}
	jump := piece{Code: asm.Code{Len: asm.ShortJump}, function: f, pos: b.Pos}
	taken, next, cond := b.Taken, b.Next, b.Cond
	if taken != nil {
		if taken == following {
			taken, next, cond = next, taken, cond.Not()
		}
		branch := jump
		branch.to, branch.cond, branch.branch = taken, cond, true
		w.pieces = append(w.pieces, branch)
	}
	switch {
	case b.Returns():
		jump.Len, jump.Bytes[0] = 1, opReturn
		w.pieces = append(w.pieces, jump)
	case next != nil && next != following:
		jump.to = next
		w.pieces = append(w.pieces, jump)
	}
}

// addRest adds what is left of machine code that is too long for one piece.
func (w *Writer) addRest(f *asm.Symbol, in *asm.Inst) {
	const most = len(asm.Code{}.Bytes)
	for at := most; in.Op == asm.FIXED && at < len(in.Fixed.Code); at += most {
		rest := piece{function: f, pos: in.Pos}
		rest.Len = uint8(copy(rest.Bytes[:], in.Fixed.Code[at:]))
		w.pieces = append(w.pieces, rest)
	}
}

// Final returns in as it is encoded: with real registers, and with its fixed
// addresses counted from the base. It keeps any symbol outside the window.
func Final(p *asm.Program, in asm.Inst) asm.Inst {
	in.Dst.Reg, in.Dst.Index = p.Real[in.Dst.Reg], p.Real[in.Dst.Index]
	in.Src.Reg, in.Src.Index = p.Real[in.Src.Reg], p.Real[in.Src.Index]
	base := p.Base
	if base == nil || in.Dst.Sym == nil && in.Src.Sym == nil {
		return in
	}
	near := func(o *asm.Operand) bool {
		return o.Sym != nil && o.Sym != base && o.Sym.Kind != asm.Function && asm.Fits(int64(o.Sym.Addr-base.Addr)+o.Off, 1)
	}
	if in.Op == asm.MOV && in.Dst.Mode == asm.Register && in.Src.Mode == asm.Immediate && near(&in.Src) && !in.Alt {
		in.Op, in.Size, in.Src.Mode = asm.LEA, 4, asm.Memory
	}
	for _, o := range in.Operands() {
		if o.Mode == asm.Memory && o.Sym != nil && o.Reg == asm.NoReg {
			if o.Reg = asm.BP; near(o) {
				o.Sym, o.Off = nil, o.Off+int64(o.Sym.Addr-base.Addr)
			}
		}
	}
	return in
}

func (w *Writer) writeCode() {
	for i := range w.pieces {
		p := &w.pieces[i]
		end := p.addr + int(p.Len)
		switch {
		case p.to != nil:
			p.Code = asm.Jump(p.branch, p.cond, p.Len, p.to.Addr-end)
		case p.in != nil:
			w.relocate(p, end)
		}
		w.file = append(w.file, p.Bytes[:p.Len]...)
		if p.Len > 0 {
			w.note(Code, p.function, p.pos)
		}
	}
}

// relocate fills in the addresses of the symbols that an instruction names.
func (w *Writer) relocate(p *piece, end int) {
	if p.in.Dst.Sym == nil && p.in.Src.Sym == nil {
		return
	}
	in := Final(w.program, *p.in)
	for _, o := range in.Operands() {
		if o.Sym == nil {
			continue
		}
		addr, at := o.Sym.Addr+int(o.Off), p.Value
		switch {
		case o.Mode == asm.Memory && o.Reg == asm.BP && w.program.Base != nil:
			addr, at = addr-w.program.Base.Addr, p.Disp
		case o.Mode == asm.Memory:
			at = p.Disp
		case in.IsCall():
			addr -= end
		}
		binary.LittleEndian.PutUint32(p.Bytes[at:], uint32(addr))
	}
}
