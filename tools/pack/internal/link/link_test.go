package link

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/compress"
)

func packedSize(elf []byte) float64 { return compress.Script("").Estimate(elf) }

func TestSearchIsRepeatableAndPays(t *testing.T) {
	p := read(t, prepare(t, show("", "for i := range n { kept[i] += kept[n-i] * i }")))
	var images [3]*Image
	for i, o := range []Options{without("search"), {Effort: 1, Size: packedSize}, {Effort: 1, Size: packedSize}} {
		var err error
		if images[i], err = Link(t.Context(), p, forLinux(o)); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(images[1].Bytes, images[2].Bytes) {
		t.Error("two links differ")
	}
	if plain, searched := packedSize(images[0].Bytes), packedSize(images[1].Bytes); searched >= plain {
		t.Errorf("%.0f bytes with the search, %.0f without", searched, plain)
	}
}

func TestSpansCoverTheFile(t *testing.T) {
	image, err := Link(t.Context(), read(t, prepare(t, show("", "kept[n]++"))), forLinux(Options{}))
	if err != nil {
		t.Fatal(err)
	}
	end, inStep := 0, 0
	for _, s := range image.Spans {
		if s.Off != end || s.Size <= 0 {
			t.Fatalf("after %d comes %+v", end, s)
		}
		if end += s.Size; s.Symbol == "main.step" && s.Package == "main" && s.Line == 6 && s.Kind == "code" {
			inStep += s.Size
		}
	}
	if end != len(image.Bytes) || inStep == 0 {
		t.Errorf("spans cover %d of %d bytes, and %d are of line 6", end, len(image.Bytes), inStep)
	}
}

func TestBadOptionsAndCancelling(t *testing.T) {
	p := read(t, prepare(t, show("", "")))
	if _, err := Link(t.Context(), p, without("magic")); err == nil {
		t.Error("an unknown pass was accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Link(ctx, p, forLinux(Options{Effort: 1000, Size: packedSize, Progress: func(float64) { cancel() }}))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
