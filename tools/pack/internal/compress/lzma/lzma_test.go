package lzma

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	peer "github.com/ulikunitz/xz/lzma"
)

// patchwork returns n bytes of noise, runs and copies from near and far.
func patchwork(random *rand.Rand, n int) []byte {
	data := []byte{1}
	for len(data) < n {
		data = append(data, byte(random.IntN(256)))
		distance := 1 + random.IntN(min(len(data), 1<<random.IntN(16)))
		for range random.IntN(1 << random.IntN(10)) {
			data = append(data, data[len(data)-distance])
		}
	}
	return data[:n]
}

func encode(t *testing.T, data []byte, width int) []byte {
	t.Helper()
	stream, bits, err := Encode(t.Context(), data, width, func(float64) {})
	if err != nil || len(bits) != len(data) {
		t.Fatalf("Encode priced %d of %d bytes, error %v", len(bits), len(data), err)
	}
	return stream
}

func TestAnotherDecoderReadsTheStream(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		data := patchwork(random, 1+random.IntN(1<<(i%15)))
		r, err := peer.NewReader(bytes.NewReader(encode(t, data, 1+i%4)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("case %d: read %d of %d bytes, error %v", i, len(got), len(data), err)
		}
	}
}

func TestAgainstXZ(t *testing.T) {
	if _, err := exec.LookPath("xz"); err != nil {
		t.Skip("xz is not installed")
	}
	xz := func(input []byte, args ...string) []byte {
		cmd := exec.Command("xz", append(args, "--format=lzma")...)
		cmd.Stdin = bytes.NewReader(input)
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("xz %v: %v", args, err)
		}
		return out
	}
	data, err := os.ReadFile("model.go")
	if err != nil {
		t.Fatal(err)
	}
	ours := encode(t, data, 16)
	if !bytes.Equal(xz(ours, "--decompress"), data) {
		t.Error("xz reads other bytes than were written")
	}
	const endMarker = 6 // xz writes one, and we do not
	if theirs := xz(data, "--lzma1=preset=9e,lc=0,lp=0,pb=0"); len(ours) >= len(theirs)-endMarker {
		t.Errorf("%d bytes, and xz makes %d", len(ours), len(theirs))
	}
	if estimate := Estimate(data); math.Abs(estimate/float64(len(ours))-1) > 0.06 {
		t.Errorf("estimated %.0f bytes, and made %d", estimate, len(ours))
	}
}

func BenchmarkEstimate(b *testing.B) {
	data := patchwork(rand.New(rand.NewPCG(1, 2)), 1500)
	for b.Loop() {
		Estimate(data)
	}
}
