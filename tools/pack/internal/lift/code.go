package lift

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/arch/x86/x86asm"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

// A decoded instruction has its place in the function.
type decoded struct {
	x86asm.Inst
	off   int
	reloc *load.Reloc
}

func (d *decoded) end() int { return d.off + d.Len }

// target returns where a jump within the function goes.
func (d *decoded) target() (off int, ok bool) {
	rel, ok := d.Args[0].(x86asm.Rel)
	return d.end() + int(rel), ok && d.reloc == nil
}

// A body is a function that is being lifted.
type body struct {
	*lifter
	symbol    *asm.Symbol
	compiled  *load.Symbol
	code      map[int]*decoded
	blocks    map[int]*asm.Block
	locals    map[string]*asm.Symbol // stand for names, until the frame is divided
	arguments *asm.Symbol
	at        int // the offset that is being read
}

func (l *lifter) function(s *asm.Symbol, compiled *load.Symbol) {
	s.Kind = asm.Function
	arguments := &asm.Symbol{Name: "arguments", Kind: asm.Arguments, Size: l.stackArgBytes(s.Name)}
	f := &body{l, s, compiled, map[int]*decoded{}, map[int]*asm.Block{}, map[string]*asm.Symbol{}, arguments, 0}
	if err := f.lift(); err != nil {
		f.refusals = append(f.refusals, refusal{reference{s, f.pos(f.at)}, "hold code that the linker cannot read", err.Error(), "write this line another way, or use --plain"})
	}
}

func (f *body) lift() error {
	start, err := f.decode()
	if err != nil {
		return err
	}
	lifted := map[int]bool{}
	for todo := []int{start}; len(todo) > 0; todo = todo[1:] {
		if off := todo[0]; !lifted[off] {
			lifted[off] = true
			next, err := f.block(off)
			if err != nil {
				return err
			}
			todo = append(todo, next...)
		}
	}
	for _, off := range slices.Sorted(maps.Keys(lifted)) {
		f.symbol.Blocks = append(f.symbol.Blocks, f.blocks[off])
	}
	return f.divideFrame()
}

// decode finds the instructions and the blocks, and returns where the function
// begins once it has checked its stack: a packed program's never grows.
func (f *body) decode() (start int, err error) {
	for off := 0; off < len(f.compiled.Data); {
		f.at = off
		x, err := decodeOne(f.compiled.Data[off:])
		if err != nil {
			return 0, err
		}
		d := &decoded{Inst: x, off: off}
		for i, r := range f.compiled.Relocs {
			if r.Size > 0 && off <= r.Off && r.Off < d.end() {
				d.reloc = &f.compiled.Relocs[i]
			}
		}
		if to, ok := d.target(); ok {
			f.blocks[to], f.blocks[d.end()] = new(asm.Block), new(asm.Block)
		}
		if limit, ok := x.Args[1].(x86asm.Mem); ok && limit.Base == x86asm.R14 {
			start = -1
		} else if start < 0 && x.Op == x86asm.JBE {
			start = d.end()
		}
		f.code[off], off = d, d.end()
	}
	f.blocks[start] = new(asm.Block)
	return start, nil
}

// decodeOne takes math.FMA's own instruction for a trap: the stand-ins say that
// the processor lacks it, so it is never reached.
func decodeOne(code []byte) (x86asm.Inst, error) {
	if len(code) >= 5 && code[0] == 0xc4 && code[3] == 0xb9 {
		return x86asm.Inst{Op: x86asm.UD2, Len: 5, AddrSize: 64}, nil
	}
	return x86asm.Decode(code, 64)
}

// block lifts the block at off, and returns the offsets of those it leads to.
func (f *body) block(off int) (next []int, err error) {
	b := f.blocks[off]
	for {
		d := f.code[off]
		if d == nil {
			return nil, fmt.Errorf("%s runs past its end", f.symbol.Name)
		}
		f.at, b.Pos = off, f.pos(off)
		first := len(b.Insts)
		to, jumps := d.target()
		switch {
		case d.Op == x86asm.RET:
			return nil, nil
		case jumps && d.Op == x86asm.JMP:
			b.Next = f.blocks[to]
			return []int{to}, nil
		case jumps:
			b.Cond, _ = asm.CondOf(d.Op.String(), "J")
			b.Taken, b.Next = f.blocks[to], f.blocks[d.end()]
			return []int{d.end(), to}, nil
		case d.Op == x86asm.CALL:
			err = f.call(b, d)
		case d.Op == x86asm.JMP:
			err = f.tailCall(b, d)
		default:
			err = f.instruction(b, d)
		}
		for i := first; i < len(b.Insts); i++ {
			b.Insts[i].Pos = cmp.Or(b.Insts[i].Pos, b.Pos)
		}
		if err != nil || b.Stops || d.Op == x86asm.JMP {
			return nil, err
		}
		if off = d.end(); f.blocks[off] != nil {
			b.Next = f.blocks[off]
			return []int{off}, nil
		}
	}
}

func (f *body) instruction(b *asm.Block, d *decoded) error {
	if d.Op == x86asm.LEAVE || d.Args[0] == x86asm.R14 { // which is loaded with the goroutine after a call of assembly
		return nil
	}
	if d.Op == x86asm.SHLD || d.Op == x86asm.SHRD { // too rare to teach the passes
		to, _ := asm.RegisterOf(d.Args[0].(x86asm.Reg))
		from, _ := asm.RegisterOf(d.Args[1].(x86asm.Reg))
		b.Insts = append(b.Insts, asm.Raw(string(f.compiled.Data[d.off:d.end()]), regs(to, from, asm.CX), regs(to)))
		return nil
	}
	in, err := asm.Convert(d.Inst)
	if errors.Is(err, asm.ErrAtomic) {
		f.refuseSymbol(f.here(d), "sync/atomic")
		return nil
	} else if err != nil {
		return err
	}
	if in.Op == asm.NOP || in.Dst == asm.R(asm.SP) || in.Dst == asm.R(asm.BP) || in.Src == asm.R(asm.BP) {
		return nil // padding, and the frame, which is made afresh
	}
	if in.Op == asm.MOV && in.Src == asm.R(asm.SP) && in.Dst.Mode == asm.Register {
		in.Op, in.Src.Mode = asm.LEA, asm.Memory
	}
	for _, o := range in.Operands() {
		switch {
		case *o == asm.R(asm.SP):
			return fmt.Errorf("the stack pointer in %v", in)
		case o.Mode == asm.Memory && o.Reg == asm.SP:
			f.nameLocal(o, f.compiled.LineAt(d.off).Local)
		case o.Mode == asm.Memory && d.reloc != nil:
			*o = f.relocate(d)
		}
	}
	if in.Src == asm.R(asm.X15) { // where Go keeps a zero
		b.Insts = append(b.Insts, asm.New(asm.FMOV, 16, in.Src, asm.Imm(0)))
	}
	b.Insts, b.Stops = append(b.Insts, plainly(in)), in.Op == asm.TRAP
	return nil
}

// plainly rewrites an idiom as what it means.
func plainly(in asm.Inst) asm.Inst {
	switch twice := in.Dst == in.Src; {
	case in.Op == asm.XOR && twice:
		return asm.New(asm.MOV, 4, in.Dst, asm.Imm(0))
	case in.Op == asm.FXOR && twice:
		return asm.New(asm.FMOV, 16, in.Dst, asm.Imm(0))
	case in.Op == asm.SBB && twice:
		return asm.New(asm.CARRY, in.Size, in.Dst, asm.Operand{})
	case in.Op == asm.LEA && in.Src.IsDirect() && !in.Src.Sym.OnStack():
		in.Op, in.Src.Mode = asm.MOV, asm.Immediate
	}
	return in
}

// relocate returns the memory that an instruction's relocation names. A float
// constant is named by its bits, and becomes an immediate.
func (f *body) relocate(d *decoded) asm.Operand {
	r := d.reloc
	if kind, digits, _ := strings.Cut(r.Target, "."); kind == "$f32" || kind == "$f64" {
		bits, _ := strconv.ParseUint(digits, 16, 64)
		return asm.Imm(int64(bits))
	}
	return asm.At(f.mention(r.Target, f.here(d)), r.Add+int64(d.end()-r.Off-r.Size))
}

func (f *body) here(d *decoded) reference { return reference{f.symbol, f.pos(d.off)} }

func (f *body) pos(off int) *asm.Pos {
	line := f.compiled.LineAt(off)
	pos := asm.Pos{Func: f.symbol.Name, File: line.File, Line: line.Line}
	if f.places[pos] == nil {
		f.places[pos] = &pos
	}
	return f.places[pos]
}
