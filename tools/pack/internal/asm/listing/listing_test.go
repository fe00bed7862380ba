package listing

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/arch/x86/x86asm"
)

func TestADisassemblerAgrees(t *testing.T) {
	for _, c := range []struct {
		line, want string
		size       int
	}{
		{"add r10, [rsi]", "add r10, qword ptr [rsi]", 3},
		{"or [rdi], bh", "or byte ptr [rdi], bh", 2},
		{"adc rdi, 0", "adc rdi, 0x0", 4},
		{"cmp edi, 0x1000 + 1", "cmp edi, 0x1001", 6},
		{"mov cl, 'A'", "mov cl, 0x41", 2},
		{"mov r8w, 0x1000", "mov r8w, 0x1000", 5},
		{"mov eax, [r11 + rcx*2 - 40]", "mov eax, dword ptr [r11+2*rcx-0x28]", 5},
		{"lea esi, [r10 + r9 + 300]", "lea esi, ptr [r10+r9+0x12c]", 8},
		{"mov eax, [rsp]", "mov eax, dword ptr [rsp]", 3},
		{"mov eax, [r13]", "mov eax, dword ptr [r13]", 4},
		{"rcr ah, 1", "rcr ah, 0x1", 2},
		{"sar dword [rsi + rax*4], 3", "sar dword ptr [rsi+4*rax], 0x3", 4},
		{"crc32 r9d, eax", "crc32 r9d, eax", 6},
		{"cmpxchg [rsi], edx", "cmpxchg dword ptr [rsi], edx", 3},
		{"bt [r11], r12d", "bt dword ptr [r11], r12d", 4},
		{"imul esi, esi, 12", "imul esi, esi, 0xc", 3},
		{"pop r11", "pop r11", 2},
		{"push 1", "push 0x1", 2},
		{"self: loop self", "loop .-0x2", 2},
		{"self: call self", "call .-0x5", 5},
	} {
		code, _, err := Program{Text: c.line}.Assemble()
		if err != nil {
			t.Errorf("%s: %v", c.line, err)
			continue
		}
		inst, err := x86asm.Decode(code, 64)
		if got := x86asm.IntelSyntax(inst, 0, nil); err != nil || got != c.want || inst.Len != c.size || len(code) != c.size {
			t.Errorf("%s became % x, which is %q; want %q in %d bytes", c.line, code, got, c.want, c.size)
		}
	}
}

func TestDirectives(t *testing.T) {
	code, labels, err := Program{
		Text:      "db end, -1 ; a comment\n dw N\n bytes B\n at 6\nend:",
		Constants: map[string]int{"N": 0x0304},
		Blocks:    map[string][]byte{"B": {7, 8}},
	}.Assemble()
	if want := []byte{6, 0xff, 4, 3, 7, 8}; err != nil || !bytes.Equal(code, want) || labels["end"] != 6 {
		t.Errorf("got % x, %v, %v; want % x", code, labels, err, want)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for listing, want := range map[string]string{
		"stc\nfly eax":  "line 2: no encoding of fly",
		"inc [rsi]":     "line 1: no encoding of inc",
		"jmp nowhere":   `line 1: "nowhere" is not`,
		"jmp 200":       "line 1: a jump of 198 bytes",
		"stc\n\nat 0x2": "line 3: at offset 0x1",
	} {
		if _, _, err := (Program{Text: listing}).Assemble(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", listing, err, want)
		}
	}
}
