package format_test

import (
	"cmp"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"howett.net/plist"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

func FuzzBlitz(f *testing.F) {
	fuzz(f, "blitz", "point_weight=1e9\npoint_scale=1e9\npoint_scalefactor=0\npoint_alpha=9\nyhandle=-$7FFF\nemitter_particles_per_burst=%11\n",
		"\n'\x00 \x00\nimage=") // copied whole, this comment would make the file look like UTF-16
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

func FuzzTrainz(f *testing.F) {
	fuzz(f, "trainz", `smoke0 { attachment a.stack mode speed start 0,5,9 rate 3,4,5 velocity 1,2,3 lifetime 1,2,3 minsize 1 maxsize 1e9 }
smoke1 { mode anim start 0.2 period 0.4 accel 1,2,-3 loop 2 conesize 1,1,1 direction 0,0,1 color 9,9,9,9 endcolor 0,0,0,0 }
smoke2 { mode stack2 rate 9 minrate 1 maxrate 30 maxspeedkph 80 inherit-velocity 1 faces motion enabled 1 }
smoke3 { mode timeofday start 0.9 period 0.5 loopdelay 1 interpolate 1 scale 2 shift 1 }`)
}

// script has a trail, a ramp, a beam, and layers that start each other.
var script = strings.ReplaceAll(`r_part a;{;step 4;count 2 1;die 0.1 1;spawnmode spiral 9;spawnorg 4 2;emit b;emitinterval 0.1;assoc c;}
r_part +a;{;type beam;count 9;die 1;spawnvel 9 9;rampmode lerp;ramp 1 2 3 1 4;rampindex 9 1 2;tcoords 0 0 8 8 64 2 8;}
r_part b;{;type texturedspark;count 3;die 1;gravity 800;friction 1 2;flurry 9;cliptype a;clipcount 2;stretchfactor -4;}
r_part c;{;type decal;count 1;scale 1e9;scaledelta -9;alpha 2;alphadelta 1;colorindex 250 9;blend invmod;rotationspeed 1 9;}
`, ";", "\n")

func FuzzFTE(f *testing.F) { fuzz(f, "fte", script) }

func FuzzFTEShader(f *testing.F) {
	f.Add([]byte("a { diffusemap $x:dot { map $diffuse\nblendfunc gl_one, gl_zero } { animmap 1 dot } } }"))
	f.Fuzz(func(t *testing.T, shader []byte) {
		among(t, "a.cfg", layerWith("texture a"), []string{"dot.png"}, "scripts/a.shader", string(shader))
	})
}

func FuzzFTEClassic(f *testing.F) { fuzz(f, "fte-classic", script) }

func FuzzTOML(f *testing.F) {
	var seeds []string
	for _, name := range effects.Names() {
		source, _ := effects.Source(name)
		seeds = append(seeds, string(source))
	}
	fuzz(f, "toml", seeds...)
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
		for _, to := range format.WritableNames() {
			// Only another format, with its other units, may refuse extreme values.
			if _, _, err := format.Encode(e, to, "out", file); err == nil || to == name || !strings.Contains(err.Error(), "limit") {
				convert(t, e, to, file)
			}
		}
		for i := range e.Emitters {
			m := &e.Emitters[i]
			m.Pool = min(cmp.Or(m.Pool, fx.DefaultPool), 32) // keeps a run short
		}
		play(t, e)
	})
}

func play(t *testing.T, e *fx.Effect) {
	painter, err := paint.New(e)
	if err != nil {
		t.Fatal(err)
	}
	in, canvas := fx.New(e, 1), draw.NewCanvas(24, 24)
	in.Trail(fx.Vec{}, fx.Vec{X: 9})
	for _, step := range []int{1, 8, 40} {
		in.MoveTo(fx.Vec{X: float32(step)})
		in.Seek(step)
		painter.Draw(canvas, in, paint.Through(&draw.Camera{Distance: 20}, 24, 24))
		painter.Draw(canvas, in, paint.View{X: 12, Y: 12, Scale: 1})
		in.Each(func(p *fx.Particle) {
			for _, v := range []float32{p.Pos.X, p.Pos.Y, p.Pos.Z, p.Size, p.Angle, p.Color.R, p.Color.G, p.Color.B, p.Alpha} {
				if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
					t.Fatalf("step %d has the particle %+v", step, *p)
				}
			}
		})
	}
}
