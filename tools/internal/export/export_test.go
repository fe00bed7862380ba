package export

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
)

const width, height = 33, 21

// frame is a smooth picture whose first is opaque, and the rest half clear.
func frame(i int) *draw.Canvas {
	c := draw.NewCanvas(width, height)
	for at := range c.Pix {
		c.Pix[at] = draw.Fire.At(float32(at%width+at/width+i)/200) | draw.Black
		if i > 0 && at >= width*10 {
			c.Pix[at] = c.Pix[at].Dim(0.25)
		}
	}
	return c
}

func testClip(count, fps int, transparent bool) Clip {
	return Clip{W: width, H: height, Count: count, FPS: fps, Transparent: transparent,
		Frames: func(yield func(*draw.Canvas, error) bool) {
			for i := 0; i < count && yield(frame(i), nil); i++ {
			}
		}}
}

func encode(t *testing.T, encoder Encoder, clip Clip) *bytes.Buffer {
	var out bytes.Buffer
	if err := encoder(t.Context(), &out, clip); err != nil {
		t.Fatal(err)
	}
	return &out
}

// meanError compares two pictures as they look over black.
func meanError(got image.Image, want *draw.Canvas) (mean float64) {
	a, b := picture.Opaque(picture.FromImage(got)).Pix, picture.Opaque(want).Pix
	for i := range b {
		mean += float64(max(a[i], b[i])-min(a[i], b[i])) / float64(len(b))
	}
	return mean
}

func TestGIFKeepsColourAndTime(t *testing.T) {
	for _, fps := range []int{7, 24, 30, 50} {
		g, err := gif.DecodeAll(encode(t, GIF, testClip(fps, fps, false)))
		if err != nil || len(g.Image) != fps || g.LoopCount != 0 {
			t.Fatalf("%d fps: %v", fps, err)
		}
		total := 0
		for i, delay := range g.Delay {
			total += delay
			if e := meanError(g.Image[i], frame(i)); e > 1 {
				t.Errorf("frame %d is off by %g", i, e)
			}
		}
		if total != 100 || slices.Max(g.Delay)-slices.Min(g.Delay) > 1 {
			t.Errorf("a second at %d fps has the delays %v", fps, g.Delay)
		}
	}
}

func TestTransparentGIF(t *testing.T) {
	g, err := gif.DecodeAll(encode(t, GIF, testClip(2, 30, true)))
	if err != nil {
		t.Fatal(err)
	}
	c := picture.FromImage(g.Image[1])
	if c.At(0, 0) < draw.Black || c.At(0, height-1) != 0 || g.Disposal[0] != gif.DisposalBackground {
		t.Errorf("solid %#x, clear %#x, disposal %d", c.At(0, 0), c.At(0, height-1), g.Disposal[0])
	}
}

func TestFFmpegReadsTheSameFrames(t *testing.T) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("needs ffmpeg")
	}
	for name, c := range map[string]struct {
		encoder     Encoder
		transparent bool
		tolerance   float64
	}{"APNG": {PNG, false, 0}, "clear APNG": {PNG, true, 0.5}, "Y4M": {Y4M, false, 3}, "clear Y4M": {Y4M, true, 1}} {
		path := filepath.Join(t.TempDir(), "clip")
		if err := File(t.Context(), path, c.encoder, testClip(3, 25, c.transparent)); err != nil {
			t.Fatal(err)
		}
		raw, err := exec.Command("ffmpeg", "-i", path, "-r", "25", "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output()
		if err != nil || len(raw) != 3*width*height*4 {
			t.Fatalf("%s: %d bytes, %v", name, len(raw), err)
		}
		for i := range 3 {
			got := &image.NRGBA{Pix: raw[i*width*height*4:], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
			if e := meanError(got, frame(i)); e > c.tolerance || c.transparent && got.Opaque() != (i == 0) {
				t.Errorf("%s: frame %d is off by %g; opaque: %t", name, i, e, got.Opaque())
			}
		}
	}
}

func TestAtlasFindsEachFrameOnTheSheet(t *testing.T) {
	path := filepath.Join(t.TempDir(), `a "name".png`)
	clip := testClip(7, 30, true)
	clip.Grid = Grid{Columns: 3, Padding: 2}
	if err := Sheet(t.Context(), path, clip); err != nil {
		t.Fatal(err)
	}
	var read struct {
		Frames     map[string]struct{ Frame struct{ X, Y, W, H int } }
		Animations map[string][]string
		Meta       struct{ Image string }
	}
	text, _ := os.ReadFile(AtlasPath(path))
	if err := json.Unmarshal(text, &read); err != nil {
		t.Fatal(err)
	}
	sheet, err := picture.Load(filepath.Join(filepath.Dir(path), read.Meta.Image))
	if err != nil || len(read.Animations[`a "name"`]) != 7 {
		t.Fatalf("%v in %s", err, text)
	}
	for i, name := range read.Animations[`a "name"`] {
		r := read.Frames[name].Frame
		if e := meanError(picture.Opaque(sheet.Crop(r.X, r.Y, r.W, r.H)), frame(i)); e > 0.5 {
			t.Errorf("%s is off by %g", name, e)
		}
	}
}

func TestInterruptedWorkLeavesNoFile(t *testing.T) {
	gifFile := func(ctx context.Context, path string, clip Clip) error { return File(ctx, path, GIF, clip) }
	numbered := func(ctx context.Context, path string, clip Clip) error {
		return Numbered(ctx, NumberedPaths(path, clip.Count), clip)
	}
	for name, write := range map[string]func(context.Context, string, Clip) error{"a.gif": gifFile, "f%d.png": numbered, "s.png": Sheet} {
		ctx, cancel := context.WithCancel(t.Context())
		clip, dir := testClip(9, 30, false), t.TempDir()
		clip.Progress = func(done, total int) {
			if done == total-2 {
				cancel()
			}
		}
		err := write(ctx, filepath.Join(dir, name), clip)
		if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) != 0 {
			t.Errorf("%s: error %v; left %v", name, err, left)
		}
		cancel()
	}
}
