package lift

import (
	"cmp"
	"errors"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// From the stack pointer up, a Go frame holds its callees' arguments, its own
// variables, the frame pointer and the return address. Above those come the
// arguments that fit no register, and then room to spill those that do.

func (f *body) argumentsAt() int64 { return int64(f.compiled.Frame) + 8 }

// stackArgBytes returns how much of a function's arguments and results its
// callers may see on the stack. The rest is for spills, and is its own.
func (l *lifter) stackArgBytes(function string) int {
	compiled := l.object.Symbols[function]
	if compiled == nil {
		return 0
	}
	if notes := l.object.Symbols[function+".argliveinfo"]; notes != nil && len(notes.Data) > 0 {
		return min(compiled.Spills, int(notes.Data[0])) // which begin with the offset of a spill
	}
	return compiled.Spills
}

// nameLocal marks a place on the stack with its variable's name, if it has one.
func (f *body) nameLocal(o *asm.Operand, name string) {
	switch off := o.Off - f.argumentsAt(); {
	case 0 <= off && off < int64(f.arguments.Size):
		o.Reg, o.Sym, o.Off = asm.NoReg, f.arguments, off
		return
	case name == "":
		return
	case 0 <= off && o.Index == asm.NoReg:
		name += " (spilled)"
	}
	if f.locals[name] == nil {
		f.locals[name] = &asm.Symbol{Name: name, Kind: asm.Local}
	}
	o.Reg, o.Sym = asm.NoReg, f.locals[name]
}

// An extent is a part of the frame, and the operands that lie in it.
type extent struct {
	name     string
	from, to int64
	open     bool // it is indexed or pointed to, so it may go on up to the next
	operands []*asm.Operand
}

// divideFrame gives each variable on the stack a symbol of its own.
func (f *body) divideFrame() error {
	extents := f.join(f.extents())
	lowest := int64(f.compiled.Frame)
	for _, e := range extents {
		lowest = min(lowest, e.from)
		symbol := &asm.Symbol{Name: e.name, Kind: asm.Local, Size: int(e.to - e.from)}
		for _, o := range e.operands {
			o.Sym, o.Off = symbol, o.Off-e.from
		}
	}
	for in := range f.symbol.Insts {
		for _, o := range in.Operands() {
			if o.Reg != asm.SP {
				continue
			}
			switch o.Reg, o.Sym = asm.NoReg, f.outgoing; {
			case o.Off < int64(f.symbol.Outgoing) && in.Op != asm.LEA:
			case o.Off < lowest:
				f.symbol.Outgoing = max(f.symbol.Outgoing, int(lowest))
			case in.Src == asm.R(asm.X15):
				in.Delete() // it clears pointers, for the garbage collector
			default:
				return errors.New("the stack frame of " + f.symbol.Name)
			}
		}
	}
	return nil
}

// extents returns one for each open variable, and one for each mention of another.
func (f *body) extents() (all []*extent) {
	var open []*asm.Symbol
	mentions := map[*asm.Symbol][]*extent{}
	for in := range f.symbol.Insts {
		for _, o := range in.Operands() {
			if o.Sym == nil || o.Sym.Kind != asm.Local {
				continue
			}
			e := &extent{o.Sym.Name, o.Off, o.Off + int64(in.SizeOf(o)), in.Op == asm.LEA || o.Index != asm.NoReg, []*asm.Operand{o}}
			if e.open {
				e.to = e.from + 1
				open = append(open, o.Sym)
			}
			all, mentions[o.Sym] = append(all, e), append(mentions[o.Sym], e)
		}
	}
	for _, variable := range open {
		if parts := mentions[variable]; parts != nil {
			all = slices.DeleteFunc(all, func(e *extent) bool { return slices.Contains(parts, e) })
			all, mentions[variable] = append(all, f.whole(parts)...), nil
		}
	}
	return all
}

// whole joins the mentions of an open variable. An indexed one may point
// outside it, as a[i-1] does, but some other sets it before it is read.
func (f *body) whole(parts []*extent) []*extent {
	whole := &extent{name: parts[0].name, from: 1 << 62, open: true}
	for _, e := range parts {
		if whole.operands = append(whole.operands, e.operands[0]); e.operands[0].Index == asm.NoReg {
			whole.from, whole.to = min(whole.from, e.from), max(whole.to, e.to)
		}
	}
	if whole.from < whole.to {
		return []*extent{whole}
	}
	for _, o := range whole.operands { // none does, so the caller did
		o.Sym, o.Off = f.arguments, o.Off-f.argumentsAt()
	}
	return nil
}

// join sorts extents, stretches those that are open, and joins any that overlap.
func (f *body) join(all []*extent) (joined []*extent) {
	slices.SortStableFunc(all, func(a, b *extent) int { return cmp.Compare(a.from, b.from) })
	for _, e := range all {
		if e.open {
			limit := int64(f.compiled.Frame)
			if e.from > limit {
				limit = f.argumentsAt() + int64(f.compiled.ArgBytes)
			}
			if i := slices.IndexFunc(all, func(next *extent) bool { return next.from >= e.to }); i >= 0 {
				limit = min(limit, all[i].from)
			}
			e.to = max(e.to, limit)
		}
		if n := len(joined); n > 0 && e.from < joined[n-1].to {
			last := joined[n-1]
			last.to, last.operands = max(last.to, e.to), append(last.operands, e.operands...)
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}
