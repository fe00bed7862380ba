package mix

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// randomCase returns data with some order in it, and any recipe that is allowed.
func randomCase(random *rand.Rand) ([]byte, recipe) {
	data := make([]byte, 1+random.IntN(1<<random.IntN(12)))
	for i := range data {
		if data[i] = byte(random.Uint32()) >> random.IntN(9); i > 3 && random.IntN(2) == 0 {
			data[i] = data[i-4]
		}
	}
	s := newSearcher(data, []recipe{standard, parsing}[random.IntN(2)])
	for range random.IntN(60) {
		if more := append(s.models, model{randomView(random), random.IntN(7)}); s.allows(more) {
			s.models = more
		}
	}
	s.rule, s.prior = rule{1 + random.Int32N(5), 1 + random.Int32N(8)}, 1+random.Int32N(127)
	return data, s.recipe
}

func TestDecodeUndoesEncode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 50 {
		data, r := randomCase(random)
		c := encode(data, r)
		if !bytes.Equal(decode(c.stream, len(data), r), data) {
			t.Fatalf("case %d: %d bytes came back changed", i, len(data))
		}
		var bits float64
		for _, b := range c.bits {
			bits += b
		}
		if float64(len(c.stream)) > bits/8+1.2 {
			t.Errorf("case %d: %d bytes hold only %.1f bits", i, len(c.stream), bits)
		}
	}
}

// printing returns Linux's start, made to print what it decoded in place of running it.
func printing(t *testing.T) Start {
	text, err := os.ReadFile("../../target/linux/start.asm")
	if err != nil {
		t.Fatal(err)
	}
	head, rest, _ := strings.Cut(string(text), "launch:")
	_, tail, _ := strings.Cut(rest, "hlt")
	const print = `
		pop rsi
		mov edx, LENGTH
		mov edi, 1
		mov eax, 1 ; write
		syscall
		mov edi, 0
		mov eax, 60 ; exit
		syscall`
	return Start{head + print + strings.Repeat("\nhlt", 16) + tail, func(s Sizes) map[string]int {
		return map[string]int{"FILE_SIZE": s.File | 0xff + 1, "MEMORY_SIZE": s.TableTo}
	}}
}

func TestUnpackerAgreesWithItsTwin(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the unpacker runs on linux/amd64")
	}
	start := printing(t)
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 30 {
		data, r := randomCase(random)
		r.after, _ = start.afterModels(r)
		c := encode(data, r)
		if i%2 == 1 { // any stream at all decodes to something
			c.stream, c.contexts = data, 8*len(data)*len(r.models)
		}
		x, err := start.wrap(c, r)
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "packed")
		if err := os.WriteFile(path, x.File, 0o755); err != nil {
			t.Fatal(err)
		}
		got, err := exec.Command(path).Output()
		if err != nil || !bytes.Equal(got, decode(c.stream, len(data), r)) {
			t.Fatalf("case %d: %d bytes, %d models: the unpacker differs, error %v", i, len(data), len(r.models), err)
		}
	}
}

func TestSearchBeatsTheStandardAndKnowsByHowMuch(t *testing.T) {
	start, data := printing(t), []byte(decoder[:2000])
	x, err := start.Pack(t.Context(), data, 1, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	plain, err := start.wrap(encode(data, standard), standard)
	if err != nil {
		t.Fatal(err)
	}
	if len(x.File) >= len(plain.File) {
		t.Errorf("%d bytes after a search, and %d before", len(x.File), len(plain.File))
	}
	coded := len(plain.File) - plain.Header - plain.Decoder
	if estimate := Estimate(data); math.Abs(estimate-float64(coded)) > 2 {
		t.Errorf("estimated %.1f bytes, and made %d", estimate, coded)
	}
}

func TestEvenTheLongestProgramHasModels(t *testing.T) {
	if s := newSearcher(make([]byte, MaxSize), parsing); !s.allows(s.models) || s.size > 100 {
		t.Errorf("%d models make %.0f bytes of nothing but zeros", len(s.models), s.size)
	}
}

func TestTheParserFindsWhereInstructionsEnd(t *testing.T) {
	var at place
	for name, code := range map[string]string{
		"ret":                     "\xc3",
		"call":                    "\xe8\x0f\x0f\x0f\x0f",
		"mov eax, [rsi + rcx*4]":  "\x8b\x04\x8e",
		"mulss xmm4, [rbp + 204]": "\x0f\x59\xa5\xcc\x00\x00\x00",
		"mov [rsi + 24], 4096":    "\xc7\x46\x18\x00\x10\x00\x00",
		"imul eax, ecx, 120":      "\x6b\xc1\x78",
	} {
		for i := range len(code) {
			if at = at.after(code[i]); (at == 0) != (i == len(code)-1) {
				t.Fatalf("%s: place %#x after byte %d", name, at, i)
			}
		}
	}
}
