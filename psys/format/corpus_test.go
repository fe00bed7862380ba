package format_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// eachFile opens each public test file of some formats, by its content alone.
func eachFile(t *testing.T, formats []string, test func(*testing.T, *format.File)) {
	for _, name := range formats {
		for _, path := range formattest.Files(t, name) {
			t.Run(name+"/"+filepath.Base(path), func(t *testing.T) {
				file, err := format.Read("unnamed", []byte(formattest.Text(t, path)), "")
				if err != nil || file.Format != name {
					t.Fatalf("not read as %s: %v", name, err)
				}
				test(t, file)
			})
		}
	}
}

func TestEveryFlatFileDrawsSomething(t *testing.T) {
	const grey = draw.Color(0xff404040)
	eachFile(t, []string{"blitz", "gd", "cocos"}, func(t *testing.T, file *format.File) {
		painter, err := paint.New(file.Effects[0])
		if err != nil {
			t.Fatal(err)
		}
		in, canvas := fx.New(file.Effects[0], 1), draw.NewCanvas(128, 128)
		canvas.Clear(grey)
		for range 1200 {
			in.Step()
			painter.Draw(canvas, in, paint.View{X: 64, Y: 64, Scale: 0.25})
			if slices.ContainsFunc(canvas.Pix, func(c draw.Color) bool { return c != grey }) {
				return
			}
		}
		t.Error("nothing is drawn")
	})
}

// sample returns a file's effects: all in a long run, and otherwise a few.
func sample(file *format.File) []*fx.Effect {
	if os.Getenv("MOTE_LONG") == "" {
		return file.Effects[:min(len(file.Effects), 3)]
	}
	return file.Effects
}

func convert(t *testing.T, e *fx.Effect, to string, from *format.File) (*fx.Effect, []string) {
	t.Helper()
	data, lost, err := format.Encode(e, to, "out", from)
	if err != nil {
		t.Fatal(err)
	}
	file, err := format.Read("out", data, "")
	if err != nil || file.Format != to {
		t.Fatalf("%s cannot be read back as %s: %v", e.Name, to, err)
	}
	return file.Effects[0], lost
}

func TestEveryFileConverts(t *testing.T) {
	eachFile(t, []string{"blitz", "gd", "cocos", "trainz", "fte"}, func(t *testing.T, file *format.File) {
		for _, e := range sample(file) {
			viaTOML, lost := convert(t, e, "toml", file)
			if lost != nil || !formattest.Same(e, viaTOML) {
				t.Errorf("%s plays differently as TOML; lost %q", e.Name, lost)
			}
			for _, to := range []string{"blitz", "gd", "cocos"} {
				// A conversion that owns to no loss must have none.
				other, lost := convert(t, e, to, nil)
				if lost == nil && e.Space == other.Space && !slices.Equal(formattest.Trace(e), formattest.Trace(other)) {
					t.Errorf("%s plays differently as %s, yet nothing is called lost", e.Name, to)
				}
			}
			if file.Rewritable() {
				direct, _, _ := format.Encode(e, file.Format, "out", nil)
				if back, _, _ := format.Encode(viaTOML, file.Format, "out", nil); !bytes.Equal(back, direct) {
					t.Error("values change on the way through TOML")
				}
			}
		}
	})
}
