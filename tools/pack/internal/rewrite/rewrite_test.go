package rewrite

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/asmtest"
)

// Each case is a program before one pass and after it. With no after, the pass
// must leave it alone. Registers are numbered in the order of first mention.
var cases = []struct{ pass, what, before, after string }{
	{"checks", "a test before a trap",
		"cmp.8 [a], 0; je L2; L1: inc.4 [b]; ret; L2: trap",
		"L1: inc.4 [b]; ret"},
	{"checks", "a test before a call and a trap", "cmp.8 [a], 0; je L2; L1: ret; L2: call.8 f; trap; func f; inc.4 [b]; ret", ""},
	{"split", "a variable that is indexed", "mov.8 v0, [a]; mov.8 [pointer], 0; inc.1 [pointer+4]; inc.1 [pointer+v0]; ret", ""},
	{"statics", "a variable of a recursive function", "lea.8 v0, [local]; mov.8 [a], v0; call.8 main; ret", ""},
	{"promote", "a spill",
		"mov.4 v0, [a]; mov.4 [slot], v0; call.8 f; add.4 v0, [slot]; mov.4 [a], v0; ret; func f; ret",
		"mov.4 v0, [a]; mov.4 v1, v0; call.8 f; add.4 v0, v1; mov.4 [a], v0; ret; func f; ret"},
	{"promote", "a variable that a callee reads", "mov.4 [slot], 1; call.8 f; ret; func f; mov.4 v0, [slot]; mov.4 [a], v0; ret", ""},
	{"settle", "a store of the initial value", "mov.4 [slot], 0; mov.4 v0, [slot]; mov.4 [a], v0; ret", "mov.4 v0, [slot]; mov.4 [a], v0; ret"},
	{"settle", "a pointer that is only followed", "mov.8 v0, [pointer]; inc.4 [v0]; mov.8 [pointer], a; ret", "mov.8 v0, [pointer]; inc.4 [v0]; ret"},
	{"settle", "a pointer that is compared with nil", "mov.8 v0, [pointer]; cmp.8 v0, 0; sete.1 [b]; mov.8 [pointer], a; ret", ""},
	{"stores", "a variable that nothing reads", "mov.4 [slot], 1; inc.4 [slot]; mov.4 [a], 2; ret", "mov.4 [a], 2; ret"},
	{"stores", "a store written over", "mov.8 [a], 1; mov.4 [a], 2; mov.4 [a+4], 3; ret", "mov.4 [a], 2; mov.4 [a+4], 3; ret"},
	{"stores", "a store half written over", "mov.8 [a], 1; mov.4 [a], 2; ret", ""},
	{"narrow", "a sum whose top is not read", "mov.8 v0, [a]; add.8 v0, 5; mov.4 [b], v0; ret", "mov.4 v0, [a]; add.4 v0, 5; mov.4 [b], v0; ret"},
	{"narrow", "a sum that is shifted down", "mov.8 v0, [a]; add.8 v0, 5; shr.8 v0, 8; mov.4 [b], v0; ret", ""},
	{"propagate", "constants", "mov.4 v0, 6; imul3.4 v1, v0, 7; mov.4 [a], v1; ret", "mov.4 [a], 42; ret"},
	{"propagate", "a load of what was stored", "mov.8 v0, [a]; mov.8 [b], v0; mov.8 v1, [b]; add.8 [a], v1; ret", "mov.8 v0, [a]; mov.8 [b], v0; add.8 [a], v0; ret"},
	{"propagate", "a load after a store through a pointer", "mov.8 v0, [a]; mov.4 [b], 1; mov.4 [v0], 2; mov.4 v1, [b]; mov.4 [a], v1; ret", ""},
	{"propagate", "an argument and a branch",
		"mov.8 ax, 3; call.8 f; ret; func f; mov.8 v0, ax; cmp.8 v0, 3; je L2; L1: inc.4 [a]; L2: inc.4 [b]; ret",
		"call.8 f; ret; func f; L1: inc.4 [b]; ret"},
	{"propagate", "a counter in a loop", "mov.8 v0, 0; L1: mov.4 [a+v0*4], 1; inc.8 v0; cmp.8 v0, 4; jl L1; L2: ret", ""},
	{"propagate", "a call through a constant", "mov.8 v0, f; call.8 v0; ret; func f; inc.4 [a]; ret", "call.8 f; ret; func f; inc.4 [a]; ret"},
	{"propagate", "the greater of two floats",
		"fmov.4 f0, [a]; fmov.4 f1, [b]; fcmp.4 f0, f1; ja L2; L1: fmov.16 f0, f1; L2: fmov.4 [a], f0; ret",
		"fmov.4 f0, [a]; fmov.4 f1, [b]; fmov.16 f2, f0; fmax.4 f2, f1; fmov.16 f3, f2; L1: fmov.4 [a], f3; ret"},
	{"propagate", "a copy of two floats, of which one is in a register",
		"mov.8 v0, [a]; mov.8 [b], v0; not.8 v0; fmov.4 f0, [b]; mov.8 v1, [b]; fmov.4 [a], f0; add.8 v0, v1; mov.8 [a+8], v0; ret", ""},
	{"propagate", "a sum with zero, which changes minus zero", "fmov.4 f0, [a]; fadd.4 f0, 0; fmov.4 [b], f0; ret", ""},
	{"propagate", "a scaled whole number, which is not minus zero",
		"itof.4 f0, [a]; fmul.4 f0, 1040187392; fadd.4 f0, 0; fmov.4 [b], f0; ret", "itof.4 f0, [a]; fmul.4 f0, 1040187392; fmov.4 [b], f0; ret"},
	{"propagate", "a whole number scaled so far that it may be minus zero", "itof.4 f0, [a]; fmul.4 f0, 1; fmul.4 f0, 1; fadd.4 f0, 0; fmov.4 [b], f0; ret", ""},
	{"propagate", "a product with zero, which may be NaN", "fmov.4 f0, [a]; fmul.4 f0, 0; fadd.4 f0, 1040187392; fmov.4 [b], f0; ret", ""},
	{"propagate", "an element's address, found in two ways",
		"mov.8 v0, [a]; lea.8 v1, [full+v0]; mov.8 [b], v1; mov.8 v2, full; add.8 v2, v0; mov.8 [b+8], v2; ret",
		"mov.8 v0, [a]; lea.8 v1, [full+v0]; mov.8 [b], v1; mov.8 [b+8], v1; ret"},
	{"straighten", "a chain of jumps", "inc.4 [a]; jmp L2; L1: inc.4 [b]; ret; L2: jmp L1", "inc.4 [a]; inc.4 [b]; ret"},
	{"straighten", "a block with two ways in", "cmp.4 [a], 0; je L2; L1: inc.4 [a]; L2: inc.4 [b]; ret", ""},
	{"inline", "a function called once",
		"mov.4 ax, [a]; call.8 f; ret; func f; mov.4 [b], ax; ret",
		"mov.4 v0, [a]; L1: mov.4 [b], v0; L2: ret"},
	{"inline", "a function that calls itself", "call.8 f; ret; func f; dec.4 [a]; je L2; L1: call.8 f; L2: ret", ""},
	{"preset", "a first store", "mov.4 [slot], 7; mov.4 v0, [slot]; add.4 [a], v0; ret", "mov.4 v0, 7; add.4 [a], v0; ret"},
	{"preset", "a store in a loop", "L1: mov.4 v0, [slot]; mov.4 [slot], 7; add.4 [a], v0; jmp L1", ""},
	{"preset", "a store after a call that reads", "call.8 f; mov.4 [slot], 7; ret; func f; mov.4 v0, [slot]; mov.4 [a], v0; ret", ""},
	{"preset", "an allocation",
		"mov.8 ax, 64; call.8 runtime.mallocgc; mov.8 [a], ax; ret; func runtime.mallocgc; add.8 ax, [b]; ret",
		"mov.8 v0, heap; mov.8 [a], v0; ret"},
	{"addresses", "an indexed field", "mov.8 v0, [a]; inc.4 [b+v0*8+4]; ret", "mov.8 v0, [a]; lea.8 v1, [b+v0*8]; inc.4 [v1+4]; ret"},
	{"addresses", "a field that a pointer alone reaches", "mov.8 v0, [a]; inc.4 [v0+4]; ret", ""},
	{"combine", "a load, a sum and a store", "mov.4 v0, [a]; add.4 v0, 3; mov.4 [a], v0; ret", "add.4 [a], 3; ret"},
	{"combine", "a load for a product", "fmov.4 f0, [a]; fmov.4 f1, [b]; fdiv.4 f0, f1; fmov.4 [a], f0; ret", "fmov.4 f0, [a]; fdiv.4 f0, [b]; fmov.4 [a], f0; ret"},
	{"combine", "a load before a store to its place", "fmov.4 f0, [a]; fmov.4 f1, [b]; mov.4 [b], 0; fdiv.4 f0, f1; fmov.4 [a], f0; ret", ""},
	{"combine", "a constant that comes first", "mov.8 v0, 9; cmp.8 v0, [a]; setl.1 [b]; ret", "cmp.8 [a], 9; setg.1 [b]; ret"},
	{"schedule", "two sums",
		"mov.4 v0, [a]; mov.4 v1, [a+4]; not.4 v0; not.4 v1; mov.4 [a], v0; mov.4 [a+4], v1; ret",
		"mov.4 v0, [a]; not.4 v0; mov.4 [a], v0; mov.4 v1, [a+4]; not.4 v1; mov.4 [a+4], v1; ret"},
	{"schedule", "a load before a store to its place", "mov.4 v0, [a]; mov.4 [a], 1; mov.4 [b], v0; ret", ""},
	{"tails", "two ends that call", "cmp.4 [a], 0; je L2; L1: inc.4 [a]; call.8 f; jmp L3; L2: dec.4 [a]; call.8 f; L3: ret; func f; ret", ""},
	{"tails", "two like ends",
		"cmp.4 [a], 0; je L2; L1: inc.4 [a]; inc.4 [b]; jmp L3; L2: dec.4 [a]; inc.4 [b]; L3: ret",
		"cmp.4 [a], 0; je L2; L1: inc.4 [a]; jmp L3; L2: dec.4 [a]; L3: inc.4 [b]; L4: ret"},
	{"idioms", "zero and one", "mov.8 v0, 0; add.8 v0, 1; mov.8 [a], v0; ret", "zero.4 v0; inc.8 v0; mov.8 [a], v0; ret"},
	{"idioms", "zero while the flags are needed", "cmp.4 [a], 1; mov.8 v0, 0; sete.1 [b]; mov.8 [a], v0; ret", ""},
	{"blocks", "a jump forward and back", "inc.4 [a]; jmp L2; L1: inc.4 [b]; ret; L2: dec.4 [a]; jmp L1", "inc.4 [a]; L1: dec.4 [a]; L2: inc.4 [b]; ret"},
	{"blocks", "a loop that is in order", "inc.4 [a]; L1: dec.4 [a]; jne L1; L2: inc.4 [b]; ret", ""},
	{"sparse", "a table with a long gap", "inc.1 [gappy]; ret",
		"mov.8 di, gappy; mov.8 si, gappy; mov.8 cx, 2; movs.1; L1: inc.1 [gappy]; ret"},
	{"sparse", "a table that is full", "inc.1 [full]; ret", ""},
	{"loosen", "a copy that is all read", "mov.8 v0, [a]; mov.8 v1, v0; mov.8 [b], v1; ret", ""},
	{"loosen", "a copy of which half is read", "mov.8 v0, [a]; mov.8 v1, v0; mov.4 [b], v1; ret", "mov.8 v0, [a]; mov.4 v1, v0; mov.4 [b], v1; ret"},
}

// parse reads the function main. Anything may have changed a and b, or may read them.
func parse(text string) *asm.Program {
	a, b := &asm.Symbol{Name: "a", Kind: asm.Arguments, Size: 16}, &asm.Symbol{Name: "b", Kind: asm.Outgoing, Size: 16}
	if strings.Contains(text, ", a;") { // a pointer to the stack is no constant
		a.Kind = asm.Variable
	}
	p := asmtest.Parse("func main;"+text, a, b,
		&asm.Symbol{Name: "slot", Size: 4}, &asm.Symbol{Name: "pointer", Size: 8}, &asm.Symbol{Name: "local", Kind: asm.Local, Size: 4},
		&asm.Symbol{Name: "gappy", Size: 2 * leastGap, Bytes: []byte{1, 2}}, &asm.Symbol{Name: "full", Size: 2 * leastGap, Bytes: slices.Repeat([]byte{1}, 2*leastGap)})
	tidy(p)
	return p
}

func listing(text string) string { return strings.Join(asmtest.Lines(text), "; ") }

func TestPasses(t *testing.T) {
	for _, c := range cases {
		if c.after == "" {
			c.after = c.before
		}
		for _, without := range [][]string{nil, {c.pass}} {
			p, want := parse(c.before), c.after
			if Run(p, &Options{Without: without, finishing: true}, c.pass); without != nil {
				want = c.before
			}
			if got, want := listing(p.String()), listing("func main;"+want); got != want {
				t.Errorf("%s, of %s, without %v:\n got %s\nwant %s", c.pass, c.what, without, got, want)
			}
		}
	}
}

func TestStaticsLeavesRecursiveFunctionsTheirFrames(t *testing.T) {
	for text, want := range map[string]asm.Kind{"inc.4 [local]; ret": asm.Variable, "inc.4 [local]; call.8 main; ret": asm.Local} {
		p := parse(text)
		if Run(p, new(Options), "statics"); p.Data[0].Kind != want {
			t.Errorf("%s: the variable is of kind %d, want %d", text, p.Data[0].Kind, want)
		}
	}
}

func TestSplitKeepsOnlyTheFieldsInUse(t *testing.T) {
	fields := &asm.Symbol{Name: "s", Size: 12, Bytes: []byte{1, 0, 0, 0, 2, 0, 0, 0, 3}}
	p := asmtest.Parse("func main; inc.4 [s]; inc.1 [s+8]; ret", fields)
	tidy(p)
	Run(p, new(Options), "split")
	if len(p.Data) != 2 || !slices.Equal(p.Data[0].Bytes, []byte{1, 0, 0, 0}) || !slices.Equal(p.Data[1].Bytes, []byte{3}) {
		t.Errorf("the data is %+v", p.Data)
	}
}

func TestEveryPassHasACaseToRewriteAndOneToLeave(t *testing.T) {
	rewrites, leaves := map[string]bool{"split": true, "statics": true}, map[string]bool{} // those two have tests of their own
	for _, c := range cases {
		rewrites[c.pass], leaves[c.pass] = rewrites[c.pass] || c.after != "", leaves[c.pass] || c.after == ""
	}
	for _, pass := range Passes {
		if !rewrites[pass.Name] || !leaves[pass.Name] {
			t.Errorf("%s lacks one", pass.Name)
		}
	}
}

func TestRoundFloats(t *testing.T) {
	for x, want := range map[float32]float32{0.3: 0.3125, -0.9: -0.875, 0.875: 0.875, 360: 360} {
		p := parse("fmov.4 f0, 1; fmov.4 [a], f0; ret")
		in := &p.Entry.Blocks[0].Insts[0]
		in.Src.Off = int64(math.Float32bits(x))
		if RoundFloats(p, 2); math.Float32frombits(uint32(in.Src.Off)) != want {
			t.Errorf("%v to two bits is %v, want %v", x, math.Float32frombits(uint32(in.Src.Off)), want)
		}
	}
}
