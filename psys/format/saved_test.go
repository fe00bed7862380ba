package format_test

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

//go:embed testdata/sparks.txt
var sparkFile string

var sparkString = strings.TrimSpace(sparkFile)

// samples are a small file in each syntax. Each has a 1.5, and an accent where it can.
var samples = map[string]string{
	"blitz":     "point_scale=1.5\n' café\npoint_alpha=1\npoint_red=1\npoint_velocity_min=-50\nimage=café.tga\nxhandle=8\n",
	"gd":        sparkString + "\n",
	"gd object": "1,2065,2,15,3,15,145," + sparkString + ";\n",
	"gd level":  "<?xml version=\"1.0\"?>\n<plist><dict>\n<k>k2</k><s>café</s>\n<k>k4</k>\n<s>kA13,0;1,2065,145," + sparkString + ";</s>\n</dict></plist>\n",
	"cocos plist": `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
<key>maxParticles</key> <integer>30</integer>
<key>particleLifespan</key> <real>1.5</real>
<key>duration</key> <real>-1</real>
<key>speed</key> <real>40</real>
<key>startParticleSize</key> <real>9</real>
<key>startColorRed</key> <real>1</real>
<key>startColorAlpha</key> <real>1</real>
<key>textureFileName</key> <string>café.png</string>
</dict>
</plist>
`,
	"cocos pex": `<particleEmitterConfig>
<texture name="café.png"/>
<maxParticles value="30"/>
<particleLifeSpan value="1.5"/>
<startParticleSize value="9"/>
<startColor red="1" alpha="1"/>
<gravity x="3" y="40"/>
</particleEmitterConfig>
`,
	"trainz": "username \"café\"\nsmoke0\n{\nattachment a.stack\nmode time\nrate 8\nlifetime 1.5\ncolor 200,200,200,255\n}\n",
	"fte":    "r_part puff\n{\n// café\ntype normal\ncount 12\ndie 1.5\nscale 8\nrgb 255 128 0\nrandomvel 40\n}\n",
	"toml":   "version = 1\n# café\n[[emitter]]\nlife = 1.5\nemit.rate = 30\nlaunch.speed = [20, 40]\ndraw.blend = \"add\"\n",
}

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		saved, _ := e.NewEncoder().String(text)
		return saved
	}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

// habits are the ways in which people and their programs save the same text.
var habits = map[string]func(string) string{
	"BOM":                encoded(unicode.UTF8BOM),
	"UTF-16LE":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":           encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"UTF-16 with no BOM": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
	"UTF-32":             encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
	"Windows-1252":       encoded(charmap.Windows1252),
	"CRLF":               replacing("\n", "\r\n"),
	"bare CR":            replacing("\n", "\r"),
	"no last newline":    strings.TrimSpace,
	"Ctrl-Z":             func(text string) string { return text + "\x1a" },
	"blank lines":        func(text string) string { return "\n \n" + strings.ReplaceAll(text, "\n", "\n\n") },
	"tabs":               replacing(" ", "\t", "\n", "\t\n\t"),
	"stray spaces":       func(text string) string { return " " + replacing("\n", "  \n  ", "=", " = ")(text) },
	"forum tags":         func(text string) string { return "[CODE]" + text + "[/CODE]\n" },
	"chat fence":         func(text string) string { return "```text\n" + text + "```\n" },
	"no-break spaces":    replacing(" ", "\u00a0", "\n", "\n\u00a0"),
}

func read(t *testing.T, text string) *format.File {
	t.Helper()
	file, err := format.Read("sample", []byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range samples {
		clean := read(t, text)
		if !strings.HasPrefix(name, clean.Format) || len(formattest.Trace(clean.Effects[0])) == 0 {
			t.Errorf("%s is taken for %s, or shows nothing", name, clean.Format)
		}
		for habit, save := range habits {
			t.Run(name+"/"+habit, func(t *testing.T) {
				if !formattest.Same(read(t, save(text)).Effects[0], clean.Effects[0]) {
					t.Error("plays differently")
				}
			})
		}
	}
}

// Capitals either change nothing or are named, since engines differ on them.
func TestCapitals(t *testing.T) {
	word := regexp.MustCompile(`\b[a-z]`)
	for name, text := range samples {
		clean := read(t, text)
		for _, saved := range []string{strings.ToUpper(text), word.ReplaceAllStringFunc(text, strings.ToUpper)} {
			file, err := format.Read("sample", []byte(saved), "")
			switch {
			case err == nil && slices.Equal(formattest.Trace(file.Effects[0]), formattest.Trace(clean.Effects[0])):
			case err == nil && slices.ContainsFunc(file.Notes, func(n format.Note) bool { return n.Warning && namesCase(n.Cause) }):
			case err != nil && namesCase(err.Error()):
			default:
				t.Errorf("%s: capitals are misread, or refused with %v", name, err)
			}
		}
	}
}

func namesCase(message string) bool {
	return strings.Contains(message, "capital") || strings.Contains(message, " case")
}

func TestBadNumbersAreNamed(t *testing.T) {
	for name, text := range samples {
		line := 1 + strings.Count(text[:strings.Index(text, "1.5")], "\n")
		for bad, cause := range map[string]string{"1,5": "comma", "NaN": "(?i)nan", "1e99": "large|limit|range"} {
			if name == "gd object" || name == "gd level" {
				cause = "" // there a comma ends the string, which is then cut short
			}
			file, err := format.Read("sample", []byte(strings.Replace(text, "1.5", bad, 1)), "")
			message := fmt.Sprint(err)
			if err == nil {
				message = fmt.Sprint(slices.DeleteFunc(file.Notes, func(n format.Note) bool { return !n.Warning }))
			}
			if !regexp.MustCompile(cause).MatchString(message) || !strings.Contains(message, fmt.Sprintf("sample:%d:", line)) {
				t.Errorf("%s with %s gives %s", name, bad, message)
			}
		}
	}
}

func TestAnotherFormatIsRefused(t *testing.T) {
	for name, text := range samples {
		for _, other := range format.Names() {
			if own := strings.Fields(name)[0]; !strings.HasPrefix(other, own) {
				if _, err := format.Read("sample", []byte(text), other); err == nil || !strings.Contains(err.Error(), "looks like --format "+own) {
					t.Errorf("%s as %s gives %v", name, other, err)
				}
			}
		}
	}
}

func TestFilesCutShortNeverPanic(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		for n := range len(samples[name]) {
			if _, err := format.Read("sample", []byte(samples[name][:n]), ""); err != nil && !strings.HasPrefix(err.Error(), "sample") {
				t.Errorf("%s cut to %d bytes gives an error with no file: %v", name, n, err)
			}
		}
	}
}

func TestWhatIsNoEffect(t *testing.T) {
	for content, want := range map[string]string{
		" \n":                      "sample: is empty",
		"Dear diary,\n":            "sample: is not an effect in any known format",
		"<html><body></body>":      "sample: is not an effect in any known format",
		"PK\x03\x04":               "sample: is a zip archive",
		string(dotPNG()):           "sample: is a PNG image",
		"point_red=1\n\x1b]0;x\a=": "",
	} {
		file, err := format.Read("sample", []byte(content), "")
		if want == "" {
			if notes := fmt.Sprint(file.Notes); strings.ContainsAny(notes, "\x1b\a") {
				t.Errorf("a note can drive the terminal: %q", notes)
			}
		} else if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %s", content, err, want)
		}
	}
}
