package session

import (
	"context"
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
)

const torch = `# By the door.
version = 1

[[emitter]]
emit.rate = 20 # enough
look.size = 8
`

// A desk is a session in a folder of its own, with a clipboard and a clock.
type desk struct {
	*Session
	t         *testing.T
	clipboard string
}

func newDesk(t *testing.T, name, content string) *desk {
	t.Chdir(t.TempDir())
	d := &desk{t: t}
	d.write(name, content)
	d.start(name)
	t.Cleanup(func() { d.Close() })
	return d
}

func (d *desk) start(path string) {
	file, err := format.Open(path, "")
	d.must(err)
	d.Session = New(Host{
		Clipboard:    func() (string, error) { return d.clipboard, nil },
		SetClipboard: func(text string) error { d.clipboard = text; return nil },
		Pack: func(_ context.Context, p *player.Player, seed uint32, _ string) ([]byte, error) {
			return fmt.Append(nil, p.Effect.Emitters[0].Emit.Rate.Min, seed), nil
		},
		Drafts: "drafts",
	}, doc.New(file, file.Effects[0], true), stage.Options{Seed: 1})
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) write(path, content string) { d.must(os.WriteFile(path, []byte(content), 0o666)) }

func (d *desk) expectFile(path, want string) {
	d.t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		d.t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func (d *desk) setRate(rate float32) { d.must(doc.Set(d.Doc, "emitter.0.emit.rate", fx.Exactly(rate))) }
func (d *desk) rate() float32        { return d.Doc.Effect().Emitters[0].Emit.Rate.Min }

func (d *desk) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if d.Update(d.now.Add(time.Second/10), 0); time.Now().After(deadline) {
			d.t.Fatalf("no %s; the last notice was %q", what, d.Notice.Text)
		}
	}
}

func (d *desk) answer(label string) {
	d.t.Helper()
	d.await("question", func() bool { return d.Question != nil })
	i := slices.IndexFunc(d.Question.Answers, func(a Answer) bool { return a.Label == label })
	if i < 0 {
		d.t.Fatalf("%q does not offer %q", d.Question.Title, label)
	}
	d.Answer(i)
}

func (d *desk) enterPath(path string) {
	d.Prompt.Path = path
	d.Accept()
}

func withRate(rate string) string { return strings.Replace(torch, "20", rate, 1) }

func TestQuittingAsksAboutUnsavedWork(t *testing.T) {
	for answer, want := range map[string]string{"Save": withRate("35"), "Discard": torch, "Cancel": torch} {
		t.Run(answer, func(t *testing.T) {
			d := newDesk(t, "a.toml", torch)
			d.setRate(35)
			d.Quit()
			d.answer(answer)
			d.expectFile("a.toml", want)
			d.must(d.Close())
			if drafts, _ := os.ReadDir("drafts"); d.Done == (answer == "Cancel") || d.Done == (len(drafts) > 0) {
				t.Errorf("done is %v, with %d drafts", d.Done, len(drafts))
			}
		})
	}
}

func TestAFailedSaveDoesNotQuit(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.must(d.OpenText(withRate("5")))
	d.setRate(35)
	d.Quit()
	d.answer("Save")
	if d.enterPath("no/such/folder.toml"); d.Done || !d.Doc.Dirty() || d.Question.Title != "Not saved" {
		t.Errorf("done is %v, and the question %+v", d.Done, d.Question)
	}
}

func TestWorkIsOfferedBackAfterACrash(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.setRate(35)
	d.await("draft", func() bool { return d.drafted != nil && !d.drafting.Busy() })
	d.watcher.Close() // and nothing else is
	d.start("a.toml")
	if d.answer("Recover"); d.rate() != 35 || !d.Doc.Dirty() {
		t.Errorf("the rate is %v", d.rate())
	}
	d.Save()
	d.expectFile("a.toml", withRate("35"))
	d.await("end of the draft", func() bool { drafts, _ := os.ReadDir("drafts"); return len(drafts) == 0 })
}

func TestAnotherProgramsChangeIsReloadedOrAskedAbout(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.write("a.toml", withRate("7"))
	d.await("reload", func() bool { return d.rate() == 7 })

	d.setRate(35)
	d.write("a.toml", withRate("8"))
	if d.answer("Reload"); d.rate() != 8 || d.Doc.Dirty() {
		t.Errorf("after a reload the rate is %v", d.rate())
	}
	if d.Undo(); d.rate() != 35 {
		t.Errorf("after Undo the rate is %v", d.rate())
	}

	d.write("a.toml", withRate("9")+"# Theirs.\n")
	d.answer("Keep mine")
	d.Save()
	d.expectFile("a.toml", withRate("35")+"# Theirs.\n")

	d.write("a.toml", torch) // too lately for the watcher
	d.Save()
	d.answer("Cancel")
	d.expectFile("a.toml", torch)
}

func TestABrokenFileLeavesTheEffectAndIsNotSavedOverUnasked(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.write("a.toml", withRate("oops"))
	d.await("error", func() bool { return d.Notice.Bad })
	if d.Save(); !strings.HasPrefix(d.Notice.Text, "a.toml:5") || d.rate() != 20 || d.Question == nil {
		t.Errorf("the notice is %q, the rate %v and the question %v", d.Notice.Text, d.rate(), d.Question)
	}
}

func TestAFormatsLossesAreNamedBeforeItIsWritten(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.SaveAs()
	if d.enterPath("b.plist"); d.Question != nil {
		d.answer("Save anyway")
	}
	before, err := os.ReadFile("b.plist")
	d.must(err)
	if d.Doc.Form() == nil || d.Doc.Dirty() {
		t.Fatal("the document is not the plist that was saved")
	}
	d.Undo()
	d.must(d.Doc.Add("emitter.0.collision"))
	d.Save()
	d.enterPath("b.plist")
	if d.answer("Replace"); d.Question == nil || !strings.Contains(d.Question.Text, "collision") {
		t.Fatalf("the question is %+v", d.Question)
	}
	d.answer("Save as TOML…")
	d.enterPath("c")
	d.expectFile("b.plist", string(before))
	if e, err := format.Load("c.toml"); err != nil || e.Emitters[0].Collision == nil {
		t.Errorf("c.toml has lost it: %v", err)
	}
}

func TestFilesThatHoldMoreAreNeverRewritten(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	gd, _, err := format.Encode(d.Doc.Effect(), "gd", "", nil)
	d.must(err)
	for name, content := range map[string]string{
		"config.txt": "kind scenery\nsmoke0 {\n attachment a.steam\n mode time\n rate 4\n lifetime 2\n}\n",
		"sparks.cfg": "r_part spark\n{\n count 5\n die 1\n}\n",
		"level.txt":  "kS38,0;1,2065,2,15,3,15,145," + strings.TrimSpace(string(gd)) + ";",
	} {
		d.write(name, content)
		d.must(d.Open(name))
		d.Convert()
		d.setRate(35)
		if d.Save(); d.Prompt == nil || filepath.Ext(d.Prompt.Path) != ".toml" {
			t.Fatalf("%s: the prompt is %+v", name, d.Prompt)
		}
		if d.enterPath(name); d.Prompt == nil || d.Prompt.Err == nil {
			t.Fatalf("%s was accepted", name)
		}
		d.enterPath(name + ".toml")
		if d.expectFile(name, content); d.Doc.Dirty() {
			t.Errorf("%s is not saved: %s", name, d.Notice.Text)
		}
	}
}

func TestAnotherFileIsReplacedOnlyByConsent(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.write("b.toml", "precious")
	d.SaveAs()
	d.enterPath("b.toml")
	d.answer("Cancel")
	d.expectFile("b.toml", "precious")
	d.Accept()
	d.answer("Replace")
	d.expectFile("b.toml", torch)
}

func TestACopiedStringPastesBack(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.must(d.Doc.Add("emitter")) // which is then the selected one, with a rate of 60
	d.Copy("gd")
	d.answer("Copy anyway")
	d.Paste()
	if d.answer("Discard"); d.Doc.File().Format != "gd" || d.rate() != 60 || d.Doc.Path() != "" {
		t.Errorf("%q came back with the rate %v", d.clipboard, d.rate())
	}
	pasted := d.Doc
	d.clipboard = "a shopping list"
	if d.Paste(); !d.Notice.Bad || d.Doc != pasted {
		t.Errorf("the notice is %+v", d.Notice)
	}
}

func TestClipsAreWrittenInTheBackground(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	for _, export := range []func(){d.ExportSheet, d.ExportGIF} {
		export()
		d.Prompt.Clip.W, d.Prompt.Clip.H, d.Prompt.Clip.Frames = 24, 16, 15
		d.Accept()
		path, _, busy := d.Exporting()
		if !busy {
			t.Errorf("%s was written before the next frame", path)
		}
		d.await(path, func() bool { return d.Notice.Text == "Wrote "+path })
	}
	file, err := os.Open("a.gif")
	d.must(err)
	defer file.Close()
	if g, err := gif.DecodeAll(file); err != nil || len(g.Image) != 15 || g.Config.Width != 24 {
		t.Errorf("a.gif is not 15 frames of 24 × 16: %v", err)
	}

	d.ExportGIF()
	d.Prompt.Clip.Frames = MaxClipFrames
	d.enterPath("long.gif")
	d.StopExport()
	d.await("stop", func() bool { return d.Notice.Text == "Stopped writing long.gif" })
	if files, _ := filepath.Glob("*.*"); !slices.Equal(files, []string{"a.gif", "a.json", "a.png", "a.toml"}) {
		t.Errorf("the folder holds %v", files)
	}
}

func TestThePackedFileFollowsEditsAndTheSeed(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	for _, step := range []struct {
		change func()
		file   string
	}{{func() {}, "20 1"}, {func() { d.setRate(350) }, "350 1"}, {func() { d.Preview.Reseed(77) }, "350 77"}} {
		step.change()
		d.await("size of "+step.file, func() bool { n, current, _ := d.PackedSize(); return current && n == len(step.file) })
	}
	d.Undo()
	d.Update(d.now, 0)
	d.ExportExecutable()
	d.Accept()
	d.await("executable", func() bool { return d.Notice.Text == "Wrote a" })
	if d.expectFile("a", "20 77"); !runnable("a") {
		t.Error("it cannot be run")
	}
}

func runnable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&0o100 != 0
}

func TestGalleries(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.Mutate(1)
	variant := slices.IndexFunc(d.Gallery.Shown, func(e *fx.Effect) bool {
		return e.Emitters[0].Emit.Rate.Min != 20 || e.Emitters[0].Look.Size.Start.Min != 8
	})
	if d.Gallery.Pick(variant); !d.Doc.Dirty() || d.Gallery != nil {
		t.Error("the variation was not taken")
	}
	d.ShowBuiltIns()
	d.Gallery.Pick(slices.IndexFunc(d.Gallery.Shown, func(e *fx.Effect) bool { return e.Name == "fire" }))
	if d.answer("Discard"); d.Doc.Title() != "fire" || d.Doc.Path() != "" {
		t.Errorf("the document is %s, at %q", d.Doc.Title(), d.Doc.Path())
	}
}
