package panel

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
)

// TestEveryFieldIsEditedSavedAndFoundAgain works each field's own widget.
func TestEveryFieldIsEditedSavedAndFoundAgain(t *testing.T) {
	for name, text := range map[string]string{
		"blitz.txt": "point_scale=1\n",
		"gd.txt":    "5" + strings.Repeat("a0", 71),
		"a.plist":   "<plist><dict><key>maxParticles</key><integer>5</integer></dict></plist>",
		"a.pex":     `<particleEmitterConfig><maxParticles value="5"/></particleEmitterConfig>`,
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, "")
			os.WriteFile(name, []byte(text), 0o666)
			u.Report(u.Open(name))
			want := valuesOf(u.Doc.Form())
			for _, f := range u.Doc.Form().Fields {
				u.click(f.Group + " tab")
				u.find(f.Name)
				u.ui.Focus(f.Name)
				switch {
				case f.Name == "yCoordFlipped":
					want[f.Name] = -f.Value
					u.press(map[float32]string{1: "Left", -1: "Right"}[f.Value])
				case f.Choices != nil:
					want[f.Name] = 1
					u.press("Right")
				case f.Switch:
					want[f.Name] = 1
					u.press("Return")
				default:
					if want[f.Name] = 37; !f.Whole {
						want[f.Name] = 0.37
					}
					u.enter(fmt.Sprint(want[f.Name]))
				}
				u.press("ctrl+s")
				file, err := format.Open(name, "")
				if err != nil {
					t.Fatal(err)
				}
				expect(t, "the file after "+f.Name, valuesOf(file.Form(file.Effects[0])), want)
				if expect(t, "the screen after "+f.Name, valuesOf(u.Doc.Form()), want); t.Failed() {
					t.Fatal(u.Notice.Text)
				}
			}
		})
	}
}

func valuesOf(form *format.Form) map[string]float32 {
	values := map[string]float32{}
	for _, f := range form.Fields {
		values[f.Name] = f.Value
	}
	return values
}

func TestASwatchSetsThreeFieldsAndOneCommandConverts(t *testing.T) {
	u := newUser(t, "")
	u.click("Children tab") // which a form lacks
	u.Report(u.OpenText("point_scale=1\n"))
	u.click("Look tab", "point_red/swatch", "picker/hex")
	u.enter("#ff3300")
	u.press("Escape ctrl+t")
	expect(t, "the text", string(u.Doc.Form().Data), "point_scale=1\npoint_green=0.2\npoint_red=1\n")
	u.click("Convert", "Add")
	expect(t, "the emitters", len(u.Doc.Effect().Emitters), 2)
}

func TestAClipLoopsOrPlaysOnce(t *testing.T) {
	u := newUser(t, "")
	u.click("Export", "menu/Sprite sheet…", "clip/once", "clip/columns")
	u.enter("5")
	o := u.Prompt.Clip
	expect(t, "loop, once, columns", fmt.Sprint(o.Loop, o.Once, o.Columns), "false true 5")
}

func TestOnlyAnEmbeddedImageIsSaidToBeInside(t *testing.T) {
	u := newUser(t, "")
	os.WriteFile("dot.png", dotPNG(), 0o666)
	u.Report(u.Open("dot.png"))
	inside := func() bool {
		u.click("Sprite tab")
		u.ui.Focus("emitter.0.draw.sprite.data")
		u.press("Down Up")
		u.frame()
		return slices.Contains(strings.Fields(u.ui.Hint), "inside")
	}
	expect(t, "with a path: "+u.ui.Hint, inside(), false)
	u.Report(u.Doc.Clear("emitter.0.draw.sprite.file"))
	expect(t, "with none: "+u.ui.Hint, inside(), true)
}
