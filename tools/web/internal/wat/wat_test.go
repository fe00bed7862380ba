package wat

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestAModuleIsEncodedAsTheSpecificationSays(t *testing.T) {
	got, err := Assemble(`(module (import "a" "b" (memory 0))
		(func $less (param $x i32) (param $y i32) (result i32) (i32.sub (local.get $x) (local.get $y))) ;; inlined
		(func $f (export "f") (param $n i32) (result v128)
			(loop $again (if (local.get $n) (then (br_if $again (i32.const 64)))))
			(i32x4.shl (v128.load (call $less (local.get $n) (i32.const -65))) (i32.const 1))))`)
	want := slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		[]byte{1, 6, 1, 0x60, 1, 0x7f, 1, 0x7b},
		[]byte{2, 8, 1, 1, 'a', 1, 'b', 2, 0, 0},
		[]byte{3, 2, 1, 0},
		[]byte{7, 5, 1, 1, 'f', 0, 0},
		[]byte{10, 44, 1, 42, 2, 1, 0x7f, 1, 0x7f},
		[]byte{0x03, 0x40, 0x20, 0, 0x04, 0x40, 0x41, 0xc0, 0, 0x0d, 1, 0x0b, 0x0b},
		[]byte{0x20, 0, 0x41, 0xbf, 0x7f, 0x21, 2, 0x21, 1, 0x20, 1, 0x20, 2, 0x6b},
		[]byte{0xfd, 0, 4, 0, 0x41, 1, 0xfd, 0xab, 1, 0x0b})
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v and\n% x, want\n% x", err, got, want)
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for body, want := range map[string]string{
		`(i32.plus)`:          "line 2: i32.plus: no such instruction",
		`(local.get $x)`:      `line 2: local.get: "$x" is not declared`,
		`(br_if)`:             `line 2: br_if: "" is not declared`,
		`(call $f)`:           `line 2: call: "$f" is not declared above`,
		`(i8x16.shuffle 1 2)`: "line 2: i8x16.shuffle: want a whole number",
		`(local $x)`:          "line 2: local: want a type",
		`)`:                   "line 2: ): closes nothing",
		`(loop`:               "line 2: want one whole module",
	} {
		if _, err := Assemble("(module (func $f (export \"f\")\n" + body + "))"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", body, err, want)
		}
	}
}
