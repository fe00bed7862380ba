package format_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"howett.net/plist"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

func FuzzBlitz(f *testing.F) {
	fuzz(f, "blitz", "point_weight=1e9\npoint_scale=1e9\npoint_scalefactor=0\npoint_alpha=9\nyhandle=-$7FFF\nemitter_particles_per_burst=%11\n")
}

func FuzzGD(f *testing.F) {
	fuzz(f, "gd", "9a0.1a-1a9a-1"+strings.Repeat("a-99999", 46)+"a1a0a0a1a1a1a29a0"+strings.Repeat("a-999", 13),
		"H4sIAAAAAAAAAzPUMTIwM9UxNDHVMUw0SjS2BgAAAAAAAAAAAA==")
}

func FuzzCocos(f *testing.F) {
	binary, _ := plist.Marshal(map[string]any{
		"maxParticles": 9, "particleLifespan": 0.5, "rotationIsDir": true, "startParticleSize": "1e9",
		"metaData": []int{1}, "textureImageData": dotPNG(),
	}, plist.BinaryFormat)
	fuzz(f, "cocos", string(binary))
}

// fuzz takes any bytes through a reader, and what loads on through steps, a
// painter and every writer.
func fuzz(f *testing.F, name string, seeds ...string) {
	for sample, text := range samples {
		if strings.HasPrefix(sample, name) {
			seeds = append(seeds, text)
		}
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	path := filepath.Join(f.TempDir(), "fuzzed")
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := format.Read(path, data, name)
		if err != nil {
			if !strings.HasPrefix(err.Error(), path) || strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Errorf("the error %q is not one line about the file", err)
			}
			return
		}
		e := file.Effects[0]
		for _, to := range []string{name, "toml"} {
			convert(t, e, to, file)
		}
		e.Emitters[0].Pool = min(e.Emitters[0].Pool, 32) // keeps a run short
		play(t, e)
	})
}

func play(t *testing.T, e *fx.Effect) {
	painter, err := paint.New(e)
	if err != nil {
		t.Fatal(err)
	}
	in, canvas := fx.New(e, 1), draw.NewCanvas(24, 24)
	for _, step := range []int{1, 8, 40} {
		in.Seek(step)
		painter.Draw(canvas, in, paint.View{X: 12, Y: 12, Scale: 1})
		in.Each(func(p *fx.Particle) {
			for _, v := range []float32{p.Pos.X, p.Pos.Y, p.Size, p.Angle, p.Color.R, p.Color.G, p.Color.B, p.Alpha} {
				if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
					t.Fatalf("step %d has the particle %+v", step, *p)
				}
			}
		})
	}
}
