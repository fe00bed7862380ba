package rewrite

import "github.com/mote4k/mote/tools/pack/internal/asm"

// narrow works in 32 bits where the upper half is never read, which spares a
// prefix, and drops extensions that are never read.
func narrow(p *asm.Program, o *Options) {
	live := analyze(p)
	for _, f := range p.Funcs {
		for in, after := range live.backward(f) {
			if !isLowClosed(in) || in.Dst.Reg.IsFloat() || in.FlagsRole()&asm.Write != 0 && after[asm.Flags] > 0 {
				continue
			}
			extends := in.Op == asm.MOV || in.Op == asm.MOVZX || in.Op == asm.MOVSX
			switch wanted := after[in.Dst.Reg]; {
			case extends && in.Src.Mode == asm.Register && wanted <= in.SrcSize:
				in.Become(copyOf(in.Dst.Reg, in.Src.Reg, nil))
			case !o.finishing: // until then, two sizes would hide that two values are the same
			case in.Size == 8 && (wanted <= 4 || in.Op == asm.MOVZX) && (in.Src.Sym == nil || in.Src.Mode == asm.Memory):
				narrowTo32(in)
			case in.Size == 8 && in.Op == asm.AND && in.Src.IsNumber() && in.Src.Off == asm.Unsigned(in.Src.Off, 4):
				narrowTo32(in)
			}
		}
	}
}

func narrowTo32(in *asm.Inst) {
	in.Size, in.SrcSize = 4, min(in.SrcSize, 4)
	if in.Op == asm.MOVSX && in.SrcSize == 4 {
		in.Op = asm.MOV
	}
	if in.Src.IsNumber() {
		in.Src.Off = asm.Signed(in.Src.Off, 4)
	}
}

// loosen cuts each copy down to the bytes that are read. It comes last, as the
// other passes take a copy to be whole.
func loosen(p *asm.Program, _ *Options) {
	live := analyze(p)
	for _, f := range p.Funcs {
		for in, after := range live.backward(f) {
			if in.IsCopy() || in.Op.IsFloatLogic() || in.Op == asm.FMOV && in.Src == asm.Imm(0) {
				in.Size = min(in.Size, max(after[in.Dst.Reg], 4))
				in.SrcSize, in.Loose = in.Size, in.Op == asm.MOV
			}
		}
	}
}
