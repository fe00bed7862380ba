package rewrite

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// An access is an operand in a symbol's memory.
type access struct {
	f  *asm.Symbol
	in *asm.Inst
	*asm.Operand
	role asm.Role
}

func (a access) size() int64 { return int64(a.in.SizeOf(a.Operand)) }
func (a access) end() int64  { return a.Off + a.size() }

// plainAccesses returns the accesses to each symbol that is only ever named at
// fixed offsets. Nothing else can reach such a symbol.
func plainAccesses(p *asm.Program) map[*asm.Symbol][]access {
	all, indexed := map[*asm.Symbol][]access{}, map[*asm.Symbol]bool{}
	for _, f := range p.Funcs {
		for in := range f.Insts {
			if o, role := in.Memory(); o != nil && o.Sym != nil {
				a := access{f, in, o, role}
				all[o.Sym] = append(all[o.Sym], a)
				indexed[o.Sym] = indexed[o.Sym] || !o.IsDirect() || o.Off < 0 || a.end() > int64(o.Sym.Size)
			}
		}
	}
	for s := range all {
		if indexed[s] || s.Escapes || s.IsFilledIn() {
			delete(all, s)
		}
	}
	return all
}

// split makes each field that is used a symbol of its own, and drops the rest.
func split(p *asm.Program, _ *Options) {
	splitWideMoves(p)
	all := plainAccesses(p)
	for _, s := range p.Data {
		accesses := all[s]
		slices.SortStableFunc(accesses, func(a, b access) int { return cmp.Compare(a.Off, b.Off) })
		for len(accesses) > 0 {
			from, to, n := accesses[0].Off, accesses[0].end(), 1
			for ; n < len(accesses) && accesses[n].Off < to; n++ {
				to = max(to, accesses[n].end())
			}
			if field := fieldOf(s, int(from), int(to)); field != nil {
				for _, a := range accesses[:n] {
					a.Sym, a.Off = field, a.Off-from
				}
			}
			accesses = accesses[n:]
		}
	}
}

// fieldOf returns a part of s, or nil if that would cut a pointer in two.
func fieldOf(s *asm.Symbol, from, to int) *asm.Symbol {
	field := &asm.Symbol{Name: s.Name, Kind: s.Kind, Size: to - from, Bytes: slices.Clone(s.Bytes[min(from, len(s.Bytes)):min(to, len(s.Bytes))])}
	for _, p := range s.Pointers {
		if p.Off+8 > from && p.Off < to {
			if p.Off -= from; p.Off < 0 || p.Off+8 > field.Size {
				return nil
			}
			field.Pointers = append(field.Pointers, p)
		}
	}
	return field
}

// splitWideMoves copies or clears a struct field by field, if it is so used.
func splitWideMoves(p *asm.Program) {
	all := plainAccesses(p)
	cuts := map[*asm.Symbol]map[int64]bool{}
	for s, accesses := range all {
		cuts[s] = map[int64]bool{}
		for _, a := range accesses {
			cuts[s][a.Off], cuts[s][a.end()] = true, true
		}
	}
	for _, f := range p.Funcs {
		spare := unused(f)
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for i, in := range b.Insts {
				to, from := in.Dst, in.Src
				if from.Mode == asm.Register && i > 0 {
					if load := &b.Insts[i-1]; load.Op == in.Op && load.Size == in.Size && load.Dst == from && !load.Src.Mentions(from.Reg) {
						from = load.Src
					}
				}
				isCut := func(off int64) bool {
					return cuts[to.Sym][to.Off+off] || from.Mode == asm.Memory && cuts[from.Sym][from.Off+off]
				}
				apart := from.IsNumber() || from.Mode == asm.Memory && from.Sym != to.Sym && (cuts[from.Sym] != nil || cuts[to.Sym] != nil)
				if sizes := fieldSizes(in.Size, isCut); (in.Op == asm.MOV || in.Op == asm.FMOV) && to.Mode == asm.Memory && apart && len(sizes) > 1 {
					insts = append(insts, moveFields(to, from, sizes, spare, in.Pos)...)
				} else {
					insts = append(insts, in)
				}
			}
			b.Insts = insts
		}
	}
}

// fieldSizes halves a size until no part has a cut inside it.
func fieldSizes(size uint8, isCut func(off int64) bool) []uint8 {
	for off := int64(1); off < int64(size); off++ {
		if half := size / 2; isCut(off) {
			return append(fieldSizes(half, isCut), fieldSizes(half, func(off int64) bool { return isCut(off + int64(half)) })...)
		}
	}
	return []uint8{size}
}

func moveFields(to, from asm.Operand, sizes []uint8, spare asm.Reg, pos *asm.Pos) (insts []asm.Inst) {
	for _, size := range sizes {
		if from.IsNumber() {
			insts = append(insts, asm.Move(size, to, asm.Imm(asm.Signed(from.Off, size))))
			from.Off >>= 8 * size
		} else {
			insts = append(insts, loadInteger(size, spare, from), asm.Move(size, to, asm.R(spare)))
			from.Off += int64(size)
		}
		to.Off += int64(size)
	}
	for i := range insts {
		insts[i].Pos = pos
	}
	return insts
}

func loadInteger(size uint8, r asm.Reg, from asm.Operand) asm.Inst {
	in := asm.Move(size, asm.R(r), from)
	if size < 4 {
		in.Op, in.Size = asm.MOVZX, 4
	}
	return in
}
