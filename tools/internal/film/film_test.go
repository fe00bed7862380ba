package film

import (
	"bytes"
	"image/png"
	"io"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
)

func TestFramesKeepTheirRateWhateverTheLength(t *testing.T) {
	for _, c := range []struct {
		length, fps int
		want        []int
	}{
		{209, 3, []int{1, 21, 41, 61, 81, 101, 121, 141, 161, 181}},
		{211, 3, []int{1, 21, 41, 61, 81, 101, 121, 141, 161, 181, 201}},
		{16, 24, []int{1, 3, 6, 8, 11, 13}},
	} {
		var filmed []int
		step := 0
		counter := func(_ *draw.Canvas, steps int) error {
			step += steps
			filmed = append(filmed, step)
			return nil
		}
		take, err := Plan(&Subject{W: 1, H: 1, Length: c.length, Play: func() (Advance, error) { return counter, nil }}, Options{Kind: Video, FPS: c.fps})
		if err == nil {
			err = take.Encode(t.Context(), io.Discard)
		}
		if err != nil || !slices.Equal(filmed, c.want) {
			t.Errorf("%d steps at %d a second: filmed %v, %v", c.length, c.fps, filmed, err)
		}
	}
}

func TestEmittersKeepTheirOrderAndStayHidden(t *testing.T) {
	const blot = "[[emitter]]\nemit.rate = 600\nlook.size = 99\ndraw.blend = 'over'\nlook.color = "
	file, err := format.Read("a.toml", []byte("version = 1\n"+blot+"'red'\ndraw.on_top = true\n"+blot+"'blue'"), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, loop := range []bool{false, true} {
		for hidden, want := range map[bool]draw.Color{false: 0xffff0000, true: 0xff0000ff} {
			st, err := stage.New(file.Effects[0], stage.Options{})
			if err != nil {
				t.Fatal(err)
			}
			st.Painter.Brushes[0].Hidden = hidden
			take, err := Plan(Effect("a", st, 1), Options{Kind: APNG, W: 8, H: 8, From: new(10), Frames: 20, Loop: loop})
			var out bytes.Buffer
			if err != nil || take.Encode(t.Context(), &out) != nil {
				t.Fatal("not filmed: ", err)
			}
			first, err := png.Decode(&out)
			if err != nil {
				t.Fatal(err)
			}
			if got := picture.FromImage(first).At(4, 4); got != want {
				t.Errorf("looped: %t, hidden: %t: the middle is %#x", loop, hidden, got)
			}
		}
	}
}
