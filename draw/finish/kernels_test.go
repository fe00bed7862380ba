package finish

import (
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

func TestKernelsAgreeWithTheirTwin(t *testing.T) {
	r := psys.Rand(1)
	for range 60 {
		w, h := int(r.Between(1, 140)), int(r.Between(1, 20))
		fast := Film{Trails: r.Float(), Glow: 3 * r.Float(), Fade: 1.2 * r.Float(), Flash: r.Float() / 8}
		plain, got, want := fast, draw.NewCanvas(w, h), draw.NewCanvas(w, h)
		fast.Fit(got)
		plain.Fit(want)
		for range 3 {
			for range 200 {
				x, y, light := r.Float()*float32(w), r.Float()*float32(h), Light{X: r.Float(), Y: 9 * r.Float(), Z: r.Float() / 9}
				fast.Add(x, y, light)
				plain.Add(x, y, light)
			}
			fast.Develop(got)
			plain.developPlain(want.Pix)
			if !slices.Equal(got.Pix, want.Pix) || !slices.Equal(fast.cells, plain.cells) {
				t.Fatalf("they differ at %d×%d", w, h)
			}
		}
	}
}

func BenchmarkDevelopBesideItsTwin(b *testing.B) {
	c, f := draw.NewCanvas(1920, 1080), &Film{Trails: 0.5, Glow: 1}
	f.Develop(c)
	for name, develop := range map[string]func([]draw.Color){"kernels": f.develop, "plain": f.developPlain} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				develop(c.Pix)
			}
		})
	}
}
