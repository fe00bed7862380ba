package gosource_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/mote4k/mote/tools/convert"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/render"
)

// An effect whose name would break out of a careless literal, with an emitter
// that needs water, one with an image and one with a stand-in.
const script = `r_part "a*/%d\\"
{
	underwater
	count 20
	die 2
	randomvel 40
	scale 8
	alpha 1
}
r_part "+a*/%d\\"
{
	texture dot.png
	count 20
	die 2
	randomvel 60
	scale 12
	alpha 1
}
r_part "+a*/%d\\"
{
	notunderwater
	tcoords 0 0 32 32 256 4 32
	texture missing.png
	count 20
	die 2
	randomvel 80
	scale 9
	alpha 1
}
`

func TestTheProgramDrawsWhatRenderDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(c cli.Command, args ...string) {
		t.Helper()
		if result := clitest.Run(c, args...); result.Status != 0 {
			t.Fatalf("%v: %+v", args, result)
		}
	}
	sprite := image.NewRGBA(image.Rect(0, 0, 3, 2))
	for i := range sprite.Pix {
		sprite.Pix[i] = uint8(10*i + 20)
	}
	var file bytes.Buffer
	png.Encode(&file, sprite)
	os.WriteFile("dot.png", file.Bytes(), 0o666)
	os.WriteFile("a.cfg", []byte(script), 0o666)
	os.Mkdir("program", 0o777)

	seen := map[string]bool{}
	for _, flag := range []string{"--seed=7", "--water=1000"} {
		run(convert.Command, "a.cfg", flag, "-o", "program/main.go")
		run(render.Command, "a.cfg", flag, "--from=20", "-o", "want.png")
		run(render.Command, "program", "--from=20", "-o", "got.png")
		want, _ := os.ReadFile("want.png")
		if got, _ := os.ReadFile("got.png"); !bytes.Equal(got, want) || seen[string(want)] {
			t.Errorf("with %s the program draws another picture, or the flag does nothing", flag)
		}
		seen[string(want)] = true
		if text, _ := os.ReadFile("program/main.go"); !bytes.Contains(text, []byte("var sprite1 ")) {
			t.Errorf("with %s the program holds no image", flag)
		}
	}
}
