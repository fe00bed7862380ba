package render

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"

	"github.com/mote4k/mote/draw"
)

// Each picture holds how often Step and Draw have run, the pointer's x, and whether anything is held.
const showWithMusic = `package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

func main() {
	var made, steps, draws int16
	screen.Show{Width: 4, Height: 1, Steps: 10,
		Music: func(samples []int16) { made++; samples[0], samples[len(samples)-1] = made, -made },
		Step:  func() { steps++ },
		Draw: func(c *draw.Canvas) {
			draws++
			x, _ := screen.Pointer()
			c.Pix = []draw.Color{draw.Color(steps), draw.Color(draws), draw.Color(x), 0}
			if screen.LeftButton.Held() || screen.Space.Held() {
				c.Pix[3] = 1
			}
		},
	}.Run()
}
`

func TestAShowWithMusicIsExactAndHasStillInput(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(showWithMusic), 0o666); err != nil {
		t.Fatal(err)
	}
	seventh := frames(t, dir, "--from=6", "--frames=2")[0]
	for x, want := range []draw.Color{7, 7, 2, 0} {
		if got := seventh.At(x, 0).Light(); got != want {
			t.Errorf("pixel %d is %d, want %d", x, got, want)
		}
	}

	wav, _ := os.ReadFile(renderTo(t, "a.wav", dir, "--from=4"))
	const header, step = 44, 735 * 4
	if len(wav) != header+6*step {
		t.Fatalf("a WAV of %d bytes", len(wav))
	}
	for at, want := range map[int]int16{22: 2, 32: 4, header: 5, header + step - 2: -5, len(wav) - 2: -10} { // channels, bytes a sample, samples
		if got := int16(binary.LittleEndian.Uint16(wav[at:])); got != want {
			t.Errorf("at byte %d: %d, want %d", at, got, want)
		}
	}
}
