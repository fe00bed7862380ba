package trainz

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

const plain = "smoke0\n{\nmode speed\nstart 0,10\nrate 3,5\nminsize 0.5\n}\n"

var spellings = map[string]string{
	"as exported": "\r\n\ufeffsmoke0\r\n{\r\n  mode                                  \"speed\"\r\n  start\t0,10\r\n  rate 3,5\r\n  minsize 0.5\r\n  color \r\n}",
	"capitals":    "Smoke0\n{\nMODE Speed\nStart 0,10\nRate 3,5\nMinSize 0.5\n}",
	"braces":      "smoke0 { mode speed\nstart 0,10\nrate 3,5\nminsize 0.5 } // the end\nempty {}\nother {\ninner {\na 1 }}",
	"numbers":     "smoke0{\nmode speed\nstart \"0; 1e1\"\nrate 3.0f, +5,\nminsize .5\n}",
	"comments":    "; one\nsmoke0 // two\n# three\n{ /* four\n} */\nmode speed ; five\nstart 0,10 // six, 7\nrate 3,5;8\nminsize 0.5\n}",
	"prose":       "description \"a { b\n\nsmoke1\n{ ; // \\\" left over\nname a {b} c\nsmoke_height 2\n" + plain,
	"containers":  "mesh table\n{\n0\n{\nmesh \"a.im\"\nsmoke1\n{\n}\n}\n}\nkuid <KUID2:-1:2:3>\ncategory-era\n" + plain,
	"repeats":     "smoke0\n{\nlifetime 9\n}\n" + strings.Replace(plain, "mode", "rate 1\nlifetime 1\nlifetime\nmode", 1),
}

func TestSpellings(t *testing.T) {
	want := formattest.First(t, Format, plain)
	for name, text := range spellings {
		if !detect(codec.NewInput("", []byte(text))) {
			t.Errorf("%s: not detected", name)
		}
		if got := formattest.First(t, Format, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read as another effect", name)
		}
	}
}

func TestContainersAreSortedByNumber(t *testing.T) {
	var names []string
	for _, e := range formattest.First(t, Format, "smoke10 {}\nsmoke9 {}\nsmoke0 {}").Emitters {
		names = append(names, e.Name)
	}
	if got := fmt.Sprint(names); got != "[smoke0 smoke9 smoke10]" {
		t.Error(got)
	}
}

func TestNotes(t *testing.T) {
	for tags, want := range map[string]string{
		"lifetme 2":            `test:4: lifetme: unknown tag; skipped (did you mean "lifetime"?)`,
		"file fire.tfx":        `test:4: file: the Twinkles effect "fire.tfx" is not supported`,
		"texture <kuid:1:2>":   "test:4: texture: ignored",
		"mode wistle":          `played as time (did you mean "whistle"?)`,
		"faces up":             "played as camera",
		"minsize 0,5":          "a decimal takes a point, not a comma",
		"loop 2,5":             "a decimal takes a point, not a comma",
		"color 1 2 3 4":        `"2 3 4" is skipped`,
		"start 0,1,2|rate 1,2": "has 2 numbers for 3 phases",
		"direction 1":          "has 1 numbers, not 3",
		"rate 1|rate 2":        "test:5: rate: replaces the same tag at line 4",
		"rate 30":              "test:4: rate: 30 is cut to 20 by the default maxrate",
		"drag 1":               "ignored without enable-steam-physics",
		"mode speed|period 1":  "period: ignored in mode speed",
		"mode anim|loop 1":     "loop: ignored in mode anim",
		"loopdelay 1":          "the sequence has no end",
		"}|smoke2|{":           "there is no smoke1",
		"}|group|{|smoke1 {}":  "smoke1: skipped, because it is inside group",
		"}|smoke 1|{":          "smoke: skipped",
	} {
		formattest.Notes(t, Format, config(tags), want)
	}
	if _, notes := formattest.Read(t, Format, spellings["prose"]); len(notes) > 0 {
		t.Errorf("notes on tags that are not smoke: %v", notes)
	}
}

func TestBadFiles(t *testing.T) {
	var crowd strings.Builder
	for i := range 300 {
		fmt.Fprintf(&crowd, "smoke%d {}\n", i)
	}
	for text, want := range map[string]string{
		"ACS$\x01\x00":            "binary form",
		"kind scenery\n":          "no smoke container",
		"smoke0\n{\nrate 4\n":     "test:1: smoke0: the file ends before",
		"smoke0\nrate 4\n":        "test:1: smoke0: no { follows",
		plain + "}":               "test:8: this } closes nothing",
		"\nname \"open\n" + plain: "test:2: name: the quote is never closed",
		config("rate fast"):       `test:4: rate: "fast" is not a number`,
		config("rate = 4"):        `"= 4" is not a number`,
		config("rate 1,,2"):       `"" is not a number`,
		config("rate nan"):        "not a finite number",
		config("velocity 1e30"):   "test:4: velocity: \"1e30\" is over the limit",
		config("rate|{|}"):        "not a container",
		config("start " + strings.Repeat("1,", 2000)): "limit of 1024 phases",
		strings.Repeat("a {\n", 1000):                 "limit of 64 nested containers",
		crowd.String():                                "test:257: smoke256: over the limit of 256 emitters",
	} {
		formattest.Refuses(t, Format, text, want)
	}
}
