package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/arch/x86/x86asm"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/asm/asmtest"
)

func parse(text string) asm.Inst { return asmtest.Parse("func f;" + text).Entry.Blocks[0].Insts[0] }

// The bytes are from the opcode tables of Intel's manual.
func TestEncodingsAreTheShortest(t *testing.T) {
	for text, want := range map[string]string{
		"add.4 cx, 1":           "83c101",
		"add.4 ax, 256":         "0500010000",
		"mov.8 r8, 360":         "41b868010000",
		"mov.8 ax, -1":          "48c7c0ffffffff",
		"shr.4 dx, 1":           "d1ea",
		"zero.4 di":             "31ff",
		"mov.1 [ax], si":        "408830",
		"mov.4 ax, [bp]":        "8b4500",
		"mov.4 ax, [sp+8]":      "8b442408",
		"lea.8 ax, [r13+cx*4]":  "498d448d00",
		"fmov.16 x1, 0":         "0f57c9",
		"fmax.4 x0, [bp+-4]":    "f30f5f45fc",
		"fand.16 x8, x1":        "440f54c1",
		"imul3.4 ax, [bx], 100": "6b0364",
	} {
		in := parse(text)
		if code := in.Encode(); fmt.Sprintf("%x", code.Bytes[:code.Len]) != want {
			t.Errorf("%s is % x, want %s", text, code.Bytes[:code.Len], want)
		}
	}
}

// An independent decoder must read back each form, with every register.
func TestDecodingUndoesEncoding(t *testing.T) {
	forms := []string{
		"mov.1 [B+5], A", "mov.2 [A+B*2+300], 7", "mov.4 A, B", "mov.8 A, [B]", "mov.8 A, 81985529216486895",
		"movzx.4.1 A, B", "movzx.4.2 A, [B+-1]", "movsx.8.4 A, B", "lea.8 A, [B+A*8+-200]",
		"add.8 A, 1000", "sub.4 [A], B", "and.4 A, -2", "or.1 [A], 3", "cmp.1 A, B", "test.8 A, B", "test.1 A, 4",
		"inc.8 A", "neg.4 [A]", "idiv.8 A", "imul.8 A, B", "imul3.4 A, B, 1000", "sar.1 A, 3", "rol.8 A, 1",
		"btr.8 A, 63", "bt.4 A, B", "bsr.8 A, B", "popcnt.4 A, B", "bswap.8 A", "setl.1 A", "cmova.4 A, [B]",
		"fmov.4 X, [A]", "fmov.16 [A], X", "fdiv.8 X, Y", "fcmp.4 X, [A]", "fcmp.8 X, Y", "fxor.16 X, Y", "fround.8 X, Y, 1",
		"movd.4 X, A", "movd.8 A, X", "itof.4.8 X, A", "ftoi.4.8 A, X", "ftof.8.4 X, Y",
	}
	for _, form := range forms {
		for n := range asm.Reg(16 * 16) {
			a, b := asm.AX+n/16, asm.AX+n%16
			if a == asm.SP || b == asm.SP {
				continue
			}
			text := strings.NewReplacer("A", a.String(), "B", b.String(), "X", (asm.X0 + n/16).String(), "Y", (asm.X0 + n%16).String()).Replace(form)
			in := parse(text)
			code := in.Encode()
			decoded, err := x86asm.Decode(code.Bytes[:code.Len], 64)
			if err != nil || decoded.Len != int(code.Len) {
				t.Fatalf("%s is % x, of which %d bytes decode: %v", text, code.Bytes[:code.Len], decoded.Len, err)
			}
			if back, err := asm.Convert(decoded); err != nil || back.String() != text {
				t.Fatalf("%s comes back as %v: %v", text, back, err)
			}
		}
	}
}

func TestConflicts(t *testing.T) {
	for pair, want := range map[string]bool{
		"mov.4 ax, 1 | mov.4 bx, [ax]":       true,
		"mov.4 ax, bx | mov.4 cx, bx":        false,
		"mov.4 [ax], bx | mov.4 cx, [ax+4]":  false,
		"mov.8 [ax], bx | mov.4 cx, [ax+4]":  true,
		"mov.4 [ax], bx | mov.4 cx, [dx+64]": true,
		"mov.4 [ax], bx | mov.4 cx, [plain]": false,
		"cdq.4 | mov.4 dx, 1":                true,
	} {
		first, second, _ := strings.Cut(pair, " | ")
		if a, b := parse(first), parse(second); asm.Conflicts(&a, &b) != want || asm.Conflicts(&b, &a) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}
