package format_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"howett.net/plist"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

func formOf(t *testing.T, name string, data []byte) *format.Form {
	t.Helper()
	file, err := format.Read(name, data, "")
	if err != nil {
		t.Fatal(err)
	}
	return file.Form(file.Effects[0])
}

func values(f *format.Form) map[string]float32 {
	all := map[string]float32{}
	for _, field := range f.Fields {
		all[field.Name] = field.Value
	}
	return all
}

// another returns a value that a field may hold, and does not.
func another(f format.Field) float32 {
	switch {
	case (f.Switch || f.Choices != nil) && f.Value != 1:
		return 1
	case f.Choices[-1] != "":
		return -1
	case f.Switch || f.Choices != nil:
		return 0
	case f.Whole:
		return float32(int(f.Value) + 7)
	}
	return f.Value + 0.37
}

// setEachField sets each field in turn, and reads the result as a new file.
func setEachField(t *testing.T, form *format.Form) {
	for _, field := range form.Fields {
		want := values(form)
		want[field.Name] = another(field)
		edited, err := form.With(map[string]float32{field.Name: another(field)})
		if err != nil {
			t.Fatal(err)
		}
		reopened := formOf(t, form.File.Name, edited.Data)
		if got := values(reopened); !reflect.DeepEqual(got, want) || reopened.Extension != form.Extension {
			t.Fatalf("%s: a %s with\n%v, want a %s with\n%v", field.Name, reopened.Extension, got, form.Extension, want)
		}
		if !reflect.DeepEqual(edited.File.Effects[0].Emitters, reopened.File.Effects[0].Emitters) {
			t.Errorf("%s: the form's effect is not its file's", field.Name)
		}
	}
}

const (
	leastPlist = "<plist>\n<dict>\n\t<key>maxParticles</key>\n\t<integer>5</integer>\n</dict>\n</plist>\n"
	leastPex   = "<particleEmitterConfig>\n  <maxParticles value='5'/>\n</particleEmitterConfig>"
)

func binaryPlist(values map[string]any) []byte {
	data, _ := plist.Marshal(values, plist.BinaryFormat)
	return data
}

func TestEveryFieldCanBeSetAlone(t *testing.T) {
	for name, c := range map[string]struct {
		text   string
		fields int
	}{
		"blitz":        {"point_scale=1", 17},
		"gd":           {"5" + strings.Repeat("a0", 71), 72},
		"short gd":     {"5" + strings.Repeat("a0", 62), 72},
		"plist":        {leastPlist, 55},
		"pex":          {leastPex, 55},
		"binary plist": {string(binaryPlist(map[string]any{"maxParticles": 5})), 55},
	} {
		t.Run(name, func(t *testing.T) {
			form := formOf(t, "unnamed", []byte(c.text))
			if setEachField(t, form); len(form.Fields) != c.fields {
				t.Errorf("there are %d fields, want %d", len(form.Fields), c.fields)
			}
			for _, f := range form.Fields {
				if f.Group == "" || f.Help == "" || f.Min >= f.Max && f.Choices == nil {
					t.Errorf("%s is not described", f.Name)
				}
			}
		})
	}
}

func TestEveryFieldOfRealFilesCanBeSetAlone(t *testing.T) {
	eachFile(t, []string{"blitz", "gd", "cocos"}, func(t *testing.T, file *format.File) {
		form := file.Form(file.Effects[0])
		if os.Getenv("MOTE_LONG") != "" {
			setEachField(t, form)
		}
		// All at once is quick, and still finds a value that lands in another's place.
		want := map[string]float32{}
		for _, field := range form.Fields {
			want[field.Name] = another(field)
		}
		if edited, err := form.With(want); err != nil || !reflect.DeepEqual(values(formOf(t, "unnamed", edited.Data)), want) {
			t.Errorf("the values did not come back: %v", err)
		}
	})
}

func TestAnEditLeavesTheRestOfTheText(t *testing.T) {
	utf16 := func(text string) string {
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return text
	}
	zeros := strings.Repeat("a0.00", 60)
	plistWith := func(more string) string { return strings.Replace(leastPlist, "\n</dict>", more+"\n</dict>", 1) }
	pexWith := func(more string) string { return strings.Replace(leastPex, "\n</", more+"\n</", 1) }
	const notes = "<key>notes</key><dict><key>speed</key><real>1</real></dict><!-- <dict> -->"
	for _, c := range []struct{ field, before, after string }{
		{"xhandle", "' Caf\xe9\r\nxhandle=1\r\nmine=2\r\nxhandle=$a\r\n", "' Caf\xe9\r\nxhandle=1\r\nmine=2\r\nxhandle=3\r\n"},
		{"yhandle", "\ufeffxhandle=1.000", "\ufeffxhandle=1.000\nyhandle=3\n"},
		{"yhandle", utf16("YHandle = 1\r\n"), utf16("yhandle=3\r\n")},
		{"Lifetime", "5a-1a1.50" + zeros + "\n", "5a-1a3" + zeros + "\n"},
		{"speed", plistWith("<key>speed</key><real>1.50</real>" + notes), plistWith("<key>speed</key><real>3</real>" + notes)},
		{"speed", plistWith("<key>speed</key><string/>"), plistWith("<key>speed</key><string>3</string>")},
		{"speed", "<!-- a <dict> -->" + leastPlist, "<!-- a <dict> -->" + plistWith("\n\t<key>speed</key>\n\t<integer>3</integer>")},
		{"maxParticles", "a & b\n<?xml version='1.0' encoding='latin1'?>" + leastPlist, "a & b\n<?xml version='1.0' encoding='latin1'?>" + strings.Replace(leastPlist, "5", "3", 1)},
		{"gravityx", pexWith(`<Gravity y="1.0" x = '2'></Gravity>`), pexWith(`<Gravity y="1.0" x = "3"></Gravity>`)},
		{"startColorRed", pexWith(`<startColor blue="1"/>`), pexWith(`<startColor blue="1" red="3"/>`)},
		{"particleLifespan", leastPex, pexWith("\n  " + `<particleLifeSpan value="3"/>`)},
	} {
		edited, err := formOf(t, "a", []byte(c.before)).With(map[string]float32{c.field: 3})
		if err != nil {
			t.Error(err)
		} else if string(edited.Data) != c.after {
			t.Errorf("got\n%q, want\n%q", edited.Data, c.after)
		}
	}
}

func TestABinaryPlistKeepsItsNestedEntries(t *testing.T) {
	notes := map[string]any{"layers": []any{"one", "two"}}
	edited, err := formOf(t, "a", binaryPlist(map[string]any{"maxParticles": 5, "metaData": notes})).With(map[string]float32{"speed": 1.5})
	if err != nil {
		t.Fatal(err)
	}
	var got map[string]any
	if syntax, _ := plist.Unmarshal(edited.Data, &got); syntax != plist.BinaryFormat || !reflect.DeepEqual(got["metaData"], notes) || got["speed"] != 1.5 {
		t.Errorf("got %v, as %s", got, plist.FormatNames[syntax])
	}
}

func TestAValueThatAFileCannotHoldIsRefused(t *testing.T) {
	form := formOf(t, "a.pex", []byte(leastPex))
	for field, c := range map[string]struct {
		value float32
		want  string
	}{"maxParticles": {2.5, "2.5 is not a whole number"}, "emitterType": {2, "2 is neither"}, "sped": {1, "sped: is not a field"}} {
		if _, err := form.With(map[string]float32{field: c.value}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", field, err)
		}
	}
}

func TestAnEffectInALevelGivesItsOwnString(t *testing.T) {
	first, second := "5"+strings.Repeat("a1", 71), "9"+strings.Repeat("a1", 71)
	file, err := format.Read("level", []byte("kS38,0;1,2065,145,"+first+";1,2065,145,"+second+",123,1;"), "")
	if err != nil {
		t.Fatal(err)
	}
	form := file.Form(file.Effects[1])
	if string(form.Data) != second+"\n" || !slices.ContainsFunc(form.File.Notes, func(n format.Note) bool { return strings.Contains(n.Cause, "trigger") }) {
		t.Errorf("got %q, with the notes %v", form.Data, form.File.Notes)
	}
}

func TestAFormsImageGoesWithIt(t *testing.T) {
	for _, text := range []string{"point_scale=1", leastPlist, leastPex} {
		dir := t.TempDir()
		form, err := formOf(t, filepath.Join(dir, "a"), []byte(text)).WithImage(put(t, dir, "R&D 1.png", dotPNG()))
		if err != nil {
			t.Fatal(err)
		}
		moved, err := form.At(filepath.Join(t.TempDir(), "b"))
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range []*format.Form{form, moved} {
			embeds := f == moved && f.Extension != ".txt" // cocos2d-x would not look in another folder
			if !bytes.Equal(imageOf(formOf(t, f.File.Name, f.Data).File), dotPNG()) || bytes.Contains(f.Data, []byte("H4sI")) != embeds {
				t.Errorf("%s has not got the image:\n%s", f.File.Name, f.Data)
			}
		}
	}
}

func TestAPexIsWrittenAsOne(t *testing.T) {
	eachFile(t, []string{"cocos"}, func(t *testing.T, file *format.File) {
		e := file.Effects[0]
		for _, from := range []*format.File{nil, file} {
			data, _, err := format.Encode(e, "cocos", "b.pex", from)
			if err != nil {
				t.Fatal(err)
			}
			pex := formOf(t, "b.pex", data)
			if pex.Extension != ".pex" || !slices.Equal(formattest.Trace(e), formattest.Trace(pex.File.Effects[0])) {
				t.Errorf("it plays differently, or is no .pex:\n%.3000s", data)
			}
			if own := file.Form(e); from != nil && own.Extension == ".pex" && !bytes.Equal(data, own.Data) {
				t.Error("a .pex did not come back as it was")
			}
		}
	})
}
