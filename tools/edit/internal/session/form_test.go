package session

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
)

const (
	embers = "' Mine.\r\npoint_scale=1.00000000\r\npoint_alpha=0.5\r\npoint_alphafactor=-0.5\r\npoint_red=1\r\nimage=dot.png\r\n"
	flower = `<plist><dict>
	<key>maxParticles</key><real>250</real>
	<key>particleLifespan</key><real>4</real>
	<key>textureFileName</key><string>dot.png</string>
</dict></plist>`
	jet = `<particleEmitterConfig><maxParticles value="20"/><particleLifeSpan value="1.50"/><angle value="270"/></particleEmitterConfig>`
)

var spiral = "160a1.39a1a0.3a123a90" + strings.Repeat("a0", 66) + "\n"

func (d *desk) setField(name string, value float32) {
	d.t.Helper()
	d.must(d.Doc.SetFields(map[string]float32{name: value}))
}

// expectShown checks that the document is saved, and plays what its file does.
func (d *desk) expectShown() {
	d.t.Helper()
	e, err := format.Load(d.Doc.Path())
	if d.must(err); d.Doc.Dirty() || d.Question != nil || d.Prompt != nil || !reflect.DeepEqual(e.Emitters, d.Doc.Effect().Emitters) {
		d.t.Errorf("%s is not what is shown; the question is %+v", d.Doc.Path(), d.Question)
	}
}

func TestAForeignFileGetsTheValuesThatWereSet(t *testing.T) {
	for _, c := range []struct {
		name, text string
		values     map[string]float32
		changes    []string
		life, rate float32
	}{
		{"a.txt", embers, map[string]float32{"point_alphafactor": -0.1}, []string{"=-0.5", "=-0.1"}, 5, 0},
		{"a.plist", flower, map[string]float32{"particleLifespan": 2, "maxParticles": 500}, []string{">4<", ">2<", "250", "500"}, 2, 250},
		{"a.pex", jet, map[string]float32{"particleLifespan": 4}, []string{"1.50", "4"}, 4, 5},
		{"a", spiral, map[string]float32{"Lifetime": 3}, []string{"39a1a", "39a3a"}, 3, 123},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesk(t, c.name, c.text)
			for name, value := range c.values {
				d.setField(name, value)
			}
			d.Save()
			d.expectFile(c.name, strings.NewReplacer(c.changes...).Replace(c.text))
			d.expectShown()
			life := d.Doc.Effect().Emitters[0].Life
			if off := (life.Min+life.Max)/2 - c.life; max(off, -off) > 0.02 || d.rate() != c.rate {
				t.Errorf("the life is %v, and the rate %v", life, d.rate())
			}
			for d.Doc.Undo() != "" {
			}
			d.Save()
			d.expectFile(c.name, c.text)
		})
	}
}

func TestAConvertedFormIsSavedBesideItsFile(t *testing.T) {
	d := newDesk(t, "a.pex", jet)
	if d.Doc.Add("emitter") == nil {
		t.Error("a .pex took a second emitter")
	}
	before := d.Doc.Effect().Emitters
	if d.Convert(); !reflect.DeepEqual(d.Doc.Effect().Emitters, before) {
		t.Error("converting changed the effect")
	}
	d.must(d.Doc.Add("emitter"))
	d.Save()
	d.Accept()
	d.expectShown()
	d.Undo()
	d.Undo()
	if d.Save(); d.Doc.Path() != "a.toml" || d.Prompt == nil || d.Prompt.Path != "a.pex" {
		t.Errorf("the document is at %s, and the prompt %+v", d.Doc.Path(), d.Prompt)
	}
	d.expectFile("a.pex", jet)
}

func TestSavingAsAnotherFormatShowsThatFile(t *testing.T) {
	d := newDesk(t, "a.pex", jet)
	for _, c := range [][2]string{{"b.plist", "<plist"}, {"c.pex", "<particleEmitterConfig>"}, {"d.toml", "version = 1"}} {
		d.SaveAs()
		if d.enterPath(c[0]); d.Question != nil {
			d.answer("Save anyway")
		}
		if data, _ := os.ReadFile(c[0]); !bytes.Contains(data, []byte(c[1])) {
			t.Errorf("%s holds %s", c[0], data)
		}
		d.expectShown()
	}
}

func TestAPastedObjectIsEditedAndCopiedAsItsString(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.must(d.OpenText("1,2065,2,15,3,15,145," + strings.TrimSpace(spiral) + ";"))
	d.setField("Emission", 7)
	want := strings.Replace(spiral, "123", "7", 1)
	if d.Copy("gd"); d.clipboard+"\n" != want {
		t.Errorf("the clipboard holds %q", d.clipboard)
	}
	d.Save()
	d.Accept()
	d.expectFile(filepath.Base(d.Doc.Path()), want)
}

func TestAFormFollowsItsFile(t *testing.T) {
	d := newDesk(t, "a.pex", jet)
	d.write("a.pex", strings.Replace(jet, "20", "30", 1))
	if d.await("reload", func() bool { return d.rate() == 20 }); d.Doc.Form() == nil || d.Doc.Dirty() {
		t.Error("it is no longer the file's form")
	}
}

func TestAFormsVariationIsSavedInItsFormat(t *testing.T) {
	d := newDesk(t, "a", spiral)
	d.Mutate(1)
	d.Gallery.Pick(slices.IndexFunc(d.Gallery.Shown, func(e *fx.Effect) bool { return e.Emitters[0].Emit.Rate.Min != 123 || e.Emitters[0].Pool != 160 }))
	if !d.Doc.Dirty() {
		t.Error("nothing varied")
	}
	d.Save()
	d.expectShown()
}

func TestWorkOnAFormIsOfferedBackAsOne(t *testing.T) {
	d := newDesk(t, "a.txt", embers)
	d.setField("point_red", 0.25)
	d.must(d.Close())
	d.start("a.txt")
	d.answer("Recover")
	d.Save()
	d.expectFile("a.txt", strings.Replace(embers, "red=1", "red=0.25", 1))
}

// The first release kept every draft as TOML, whatever its file's format.
func TestADraftOfTheFirstReleaseIsRecovered(t *testing.T) {
	d := newDesk(t, "a.pex", jet)
	d.must(d.Close())
	origin, _ := filepath.Abs("a.pex")
	d.must(os.Mkdir("drafts", 0o777))
	d.write(doc.DraftPath("drafts"), fmt.Sprintf("# Unsaved work on %q (on disk: true, effect: \"\")\n", origin)+withRate("35"))
	d.start("a.pex")
	if d.answer("Recover"); d.rate() != 35 || d.Doc.Form() != nil || !d.Doc.Dirty() {
		t.Errorf("the rate is %v", d.rate())
	}
	d.Save()
	d.Accept()
	d.expectShown()
	d.expectFile("a.pex", jet)
}

func TestTheSelectedEmitterIsWrittenAndTheOthersNumbered(t *testing.T) {
	d := newDesk(t, "a.toml", withRate("900"))
	d.must(d.Doc.Add("emitter"))
	d.must(doc.Set(d.Doc, "emitter.1.emit.rate", fx.Exactly(7)))
	if d.Copy("gd"); !strings.HasPrefix(d.Question.Text, "- emitter 1: only the selected") {
		t.Errorf("the question is %q", d.Question.Text)
	}
	if d.answer("Copy anyway"); strings.Split(d.clipboard, "a")[4] != "7" {
		t.Errorf("the busier emitter was copied: %s", d.clipboard)
	}
	if d.Undo(); d.Notice.Text != "Undone: set emitter 2 emit.rate" {
		t.Errorf("the notice is %q", d.Notice.Text)
	}
}
