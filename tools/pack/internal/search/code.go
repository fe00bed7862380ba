package search

import (
	"encoding/binary"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/alloc"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/layout"
)

// A site is the place of one instruction, and what the model has counted for it.
type site struct {
	block      *asm.Block
	index      int
	code, next asm.Code
	history    uint32
}

func (s *site) inst() *asm.Inst { return &s.block.Insts[s.index] }

// listSites counts the program afresh, and finds where each register is named.
func (s *searcher) listSites() {
	s.sites, s.model = s.sites[:0], new(model)
	s.named = make([][]int, len(s.Real))
	for _, f := range s.Funcs {
		for _, b := range f.Blocks {
			for i := range b.Insts {
				for r := range b.Insts[i].Regs {
					s.named[*r] = append(s.named[*r], len(s.sites))
				}
				s.sites = append(s.sites, site{block: b, index: i})
			}
		}
	}
	s.touched = s.touched[:0]
	for i := range s.sites {
		s.touch(i)
	}
	s.growth()
	s.recount()
}

// encode returns an instruction's code, with a call's target for its distance.
func (s *searcher) encode(original *asm.Inst) asm.Code {
	in := layout.Final(s.Program, *original)
	if in.IsIdle() {
		return asm.Code{}
	}
	code := in.Encode()
	for _, o := range in.Operands() {
		if at := code.Value; o.Sym != nil {
			if o.Mode == asm.Memory {
				at = code.Disp
			}
			binary.LittleEndian.PutUint32(code.Bytes[at:], uint32(o.Sym.Addr+int(o.Off)))
		}
	}
	return code
}

// touch notes that the instruction at a site may have changed.
func (s *searcher) touch(i int) { s.touched = append(s.touched, i) }

// growth encodes the touched sites, and returns how many bytes longer they are.
func (s *searcher) growth() (bytes int) {
	slices.Sort(s.touched)
	s.touched = slices.Compact(s.touched)
	for _, i := range s.touched {
		at := &s.sites[i]
		at.next = s.encode(at.inst())
		bytes += int(at.next.Len) - int(at.code.Len)
	}
	return bytes
}

// recount tells the model of the touched sites' new code, and so of what follows it.
func (s *searcher) recount() {
	s.journal, s.model.journal, s.costBefore = s.journal[:0], s.model.journal[:0], s.model.cost
	for _, i := range s.touched {
		for history := s.sites[i].history; s.sites[i].next != s.sites[i].code || s.sites[i].history != history; i++ {
			at := &s.sites[i]
			s.journal = append(s.journal, entry{at, at.code, at.history})
			s.model.count(at.history, at.code.Bytes[:at.code.Len], -1)
			at.code, at.history = at.next, history
			if history = s.model.count(history, at.code.Bytes[:at.code.Len], 1); at.index+1 == len(at.block.Insts) {
				break
			}
		}
	}
}

// An entry is a site as it was before the last recount.
type entry struct {
	site    *site
	code    asm.Code
	history uint32
}

// attempt makes a move, and keeps it if it costs the model at most limit, and
// then a judge approves.
func (s *searcher) attempt(move change, limit int64, judge func() bool) {
	const leastPerByte = 2 * oneBit // so most moves need not be counted at all
	s.touched = s.touched[:0]
	if move(); int64(s.growth()-1)*leastPerByte <= limit {
		if s.recount(); s.model.cost-s.costBefore <= limit && judge() {
			return
		}
		s.model.undo(s.costBefore)
		for _, e := range slices.Backward(s.journal) {
			e.site.code, e.site.history = e.code, e.history
		}
	}
	for _, i := range s.touched {
		s.sites[i].next = s.sites[i].code
	}
	move()
}

// A change is a move that has been made. To make it again takes it back.
type change func()

// recolour exchanges two real registers, in a random virtual one and in all
// that would then clash with it. It may take its copies along.
func (s *searcher) recolour() change {
	const most = 24
	at := s.sites[s.random.IntN(len(s.sites))].inst()
	r := [...]asm.Reg{at.Dst.Reg, at.Dst.Reg, at.Src.Reg, max(at.Src.Reg, at.Src.Index, at.Dst.Index)}[s.random.IntN(4)]
	if !r.IsVirtual() {
		return nil
	}
	choices := alloc.Choices(r)
	a, b := s.Real[r], choices[s.random.IntN(len(choices)>>s.random.IntN(2))]
	if partners := s.graph.Copies[r]; len(partners) > 0 && s.random.IntN(2) == 0 {
		if other := s.Real[partners[s.random.IntN(len(partners))]]; other != a {
			b = other
		}
	}
	if a == b {
		return nil
	}
	chain, withCopies := append(s.chain[:0], r), s.random.IntN(4) > 0
	for i := 0; i < len(chain); i++ {
		r := chain[i]
		if !r.IsVirtual() || len(chain) > most {
			return nil
		}
		for _, other := range s.graph.Conflicts[r] {
			if s.Real[other] == a^b^s.Real[r] && !slices.Contains(chain, other) {
				chain = append(chain, other)
			}
		}
		for _, other := range s.graph.Copies[r] {
			if withCopies && other.IsVirtual() && s.Real[other] == s.Real[r] && !slices.Contains(chain, other) {
				chain = append(chain, other)
			}
		}
	}
	s.chain = chain
	return func() {
		for _, r := range chain {
			s.Real[r] ^= a ^ b
		}
		for _, r := range chain {
			for _, i := range s.named[r] {
				s.touch(i)
			}
		}
	}
}

// reencode takes an instruction's other encoding.
func (s *searcher) reencode() change {
	i := s.random.IntN(len(s.sites))
	in := s.sites[i].inst()
	if in.Dst.Mode != asm.Register || in.Src.Mode == asm.Memory || in.Src.Mode == asm.Immediate && in.Op != asm.MOV || in.Op > asm.FMOV {
		return nil
	}
	return func() {
		in.Alt = !in.Alt
		s.touch(i)
	}
}

func (s *searcher) real(in asm.Inst) *asm.Inst {
	for r := range in.Regs {
		*r = s.Real[*r]
	}
	return &in
}

// reorder exchanges two short runs of instructions that follow one another.
func (s *searcher) reorder() change {
	i := s.random.IntN(len(s.sites))
	first, second := 1+s.random.IntN(1+s.random.IntN(4)), 1+s.random.IntN(1+s.random.IntN(4))
	rest := s.sites[i].block.Insts[s.sites[i].index:]
	if len(rest) < first+second {
		return nil
	}
	run, rest := rest[:first+second], rest[first+second:]
	next := slices.IndexFunc(rest, func(in asm.Inst) bool { return in.FlagsRole() != 0 })
	flagsDie := next >= 0 && rest[next].FlagsRole() == asm.Write &&
		!slices.ContainsFunc(run, func(in asm.Inst) bool { return in.FlagsRole()&asm.Read != 0 })
	for _, a := range run[:first] {
		for _, b := range run[first:] {
			if a.FlagsRole() != 0 && b.FlagsRole() != 0 && !flagsDie || asm.Conflicts(s.real(a), s.real(b)) {
				return nil
			}
		}
	}
	return func() {
		rotate(run, first)
		first = len(run) - first
		for k := range run {
			s.touch(i + k)
		}
	}
}

// rotate moves the first n elements to the end.
func rotate[T any](list []T, n int) {
	slices.Reverse(list[:n])
	slices.Reverse(list[n:])
	slices.Reverse(list)
}

// commute exchanges what is loaded and what is then added to it, or the like.
func (s *searcher) commute() change {
	i := s.random.IntN(len(s.sites))
	pair := s.sites[i].block.Insts[s.sites[i].index:]
	if len(pair) < 2 {
		return nil
	}
	load, in := &pair[0], &pair[1]
	to := s.Real[in.Dst.Reg]
	if !in.Op.Commutes() || in.Op.IsFloatLogic() || load.Op != asm.MOV && load.Op != asm.FMOV || load.Dst != in.Dst || in.Dst.Mode != asm.Register ||
		load.Size != in.Size || load.Src.Mode == asm.Immediate || in.Src.Mode == asm.Immediate || s.real(*load).Src.Mentions(to) || s.real(*in).Src.Mentions(to) {
		return nil
	}
	return func() {
		load.Src, in.Src = in.Src, load.Src
		load.Loose = load.Op == asm.MOV
		s.touch(i)
		s.touch(i + 1)
	}
}
