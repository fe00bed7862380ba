package rewrite

import "github.com/mote4k/mote/tools/pack/internal/asm"

// shareAddresses computes each indexed address in a register, for propagate to
// find it again, and for combine to put back those that are used once.
func shareAddresses(p *asm.Program, _ *Options) {
	for _, f := range p.Funcs {
		next := unused(f)
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for _, in := range b.Insts {
				if o, _ := in.Memory(); o != nil && (o.Index != asm.NoReg || o.Sym != nil && o.Reg != asm.NoReg) {
					lea := asm.New(asm.LEA, 8, asm.R(next), *o)
					lea.Pos, lea.Src.Off = in.Pos, 0
					*o = asm.Operand{Mode: asm.Memory, Reg: next, Off: o.Off}
					insts, next = append(insts, lea), next+2
				}
				insts = append(insts, in)
			}
			b.Insts = insts
		}
	}
}
