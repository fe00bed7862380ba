package check

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func TestReport(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"ember.txt": "point_scale=1\npoint_alpha=1\npoint_rde=1\nimage=ember.tga\n",
		"nan.txt":   "point_scale=1\npoint_alpha=NaN\n",
		"two.plist": "r_part a\n{\ncount 1\ndie 1\n}\nr_part b\n{\ncount 1\ndie 1\n}\n", // the extension lies
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const ember = `ember.txt:3: point_rde: ignored: unknown key (did you mean "point_red"?)
ember.txt:4: warning: image "ember.tga": not found; a stand-in is drawn
ember.txt: ok: blitz, 1 effect, 1 warning, 1 note
`
	if got := clitest.Run(Command, "ember.txt"); got != (clitest.Result{Stdout: ember}) {
		t.Errorf("got %+v", got)
	}

	const errors = `mote: nan.txt:2: point_alpha: "NaN" is not a finite number
mote: embers.txt: no such file or built-in (did you mean "ember.txt"?)
mote: .: is a folder or a demo, not an effect file
`
	got := clitest.Run(Command, "nan.txt", "ember.txt", "embers.txt", ".", "two.plist")
	if got.Status != 1 || got.Stderr != errors || !strings.HasPrefix(got.Stdout, ember) || !strings.Contains(got.Stdout, "two.plist: ok: fte, 2 effects") {
		t.Errorf("got %+v", got)
	}
}

func TestBuiltInsAreClean(t *testing.T) {
	got := clitest.Run(Command, effects.Names()...)
	if got.Status != 0 || strings.Count(got.Stdout, ": ok: toml, 1 effect\n") != len(effects.Names()) {
		t.Errorf("got %+v", got)
	}
}

func TestAFileCannotDriveTheTerminal(t *testing.T) {
	const nasty = "\x1b[2J\a\u009b\u202e"
	for _, text := range []string{
		"point_scale=1\nimage=" + nasty + "\n" + nasty + "=1\n",
		"point_scale=" + nasty,
		"1a2a3a4a5a6a" + nasty,
		"<dict><key>maxParticles</key><real>1</real><key>&#x9b;&#x202e;</key><true/></dict>",
		"smoke0\n{\nmode time\n" + nasty + " 1\n}\n",
		"r_part " + nasty + "\n{\ntype " + nasty + "\nassoc x" + nasty + "\n}\n",
		"version = 1\n\"\\u001b\\u202e\" = 1\n[[emitter]]\n",
	} {
		got := clitest.Pipe(text, Command, "-")
		if said := got.Stdout + got.Stderr; strings.ContainsAny(said, "\x1b\a\u009b\u202e") || !strings.Contains(said, `\u202e`) {
			t.Errorf("%q gives %q", text, said)
		}
	}
}

func TestWhatCannotBeDrawnIsRefused(t *testing.T) {
	var dot bytes.Buffer
	png.Encode(&dot, image.NewGray(image.Rect(0, 0, 512, 512)))
	// The limit is 256 such images, of which one is the whole that the cells are cut from.
	for cells, status := range map[int]int{255: 0, 256: 1} {
		text := fmt.Sprintf("version = 1\n[[emitter]]\nemit.rate = 9\ndraw.sprite.data = '%s'\ndraw.sprite.region = { right = 1, bottom = 1, cells = %d }\n",
			base64.StdEncoding.EncodeToString(dot.Bytes()), cells)
		if got := clitest.Pipe(text, Command, "-"); got.Status != status || strings.Contains(got.Stderr, "over the limit of 67108864 pixels") != (status == 1) {
			t.Errorf("with %d cells: %+v", cells, got)
		}
	}
}
