package toml

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/param"
)

var updating = flag.Bool("update", false, "rewrite the reference in docs/toml.md, and write the traces that are missing")

const page = "../../../docs/toml.md"

var kindNames = map[param.Kind]string{
	param.Number: "number", param.Whole: "whole number", param.Switch: "true or false", param.Text: "text",
	param.Bytes: "bytes", param.Range: "range", param.Vector: "vector", param.Color: "colour",
	param.ColorRange: "colour range", param.Ramp: "ramp", param.ColorRamp: "colour ramp",
	param.Palette: "colours", param.Part: "table", param.List: "list",
}

// A reference is the page's lists: one for each part.
type reference struct {
	strings.Builder
	shown map[string]string // the path under which a part's keys were first listed
}

// section lists a part's keys, and then those of the parts within it.
func (r *reference) section(path string, p *param.Param) {
	title := "`" + path + "`"
	if path == "" {
		title = "The effect"
	}
	fmt.Fprintf(r, "\n### %s\n\n", title)
	var parts []*param.Param
	for _, member := range p.Params {
		kind := kindNames[member.Kind]
		if member.Kind == param.Choice {
			kind = "`" + strings.Join(member.Choices, "`, `") + "`"
		}
		if member.Optional {
			kind = "optional " + kind
		}
		if member.Unit != "" {
			kind += ", " + member.Unit
		}
		if len(member.Params) > 0 {
			shape := member.Params[0].Help + member.Params[1].Help
			if first, ok := r.shown[shape]; ok {
				kind += ", like `" + first + "`"
			} else {
				r.shown[shape], parts = shorten(param.Join(path, member.Key)), append(parts, member)
			}
		}
		fmt.Fprintf(r, "- `%s` (%s): %s\n", member.Key, kind, member.Help)
	}
	for _, part := range parts {
		r.section(shorten(param.Join(path, part.Key)), part)
	}
}

// shorten gives an emitter's part the name that it has under [[emitter]].
func shorten(path string) string { return strings.TrimPrefix(path, "emitter.") }

func TestReferenceIsCurrent(t *testing.T) {
	old, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	r := reference{shown: map[string]string{}}
	guide, _, _ := strings.Cut(string(old), "\n### ")
	r.WriteString(guide)
	// A track's keys take its unit, so they are shown for one whose unit is plain.
	size := param.Effect().Member("emitter").Member("look").Member("size")
	r.shown[size.Params[0].Help+size.Params[1].Help] = "track"
	r.section("", param.Effect())
	r.section("track", size)
	r.WriteString("\nA track's `u` stands for the unit of the key that holds it.\n")
	if *updating {
		err = os.WriteFile(page, []byte(r.String()), 0o666)
	} else if r.String() != string(old) {
		t.Error("docs/toml.md is out of date: run make docs-toml")
	}
	if err != nil {
		t.Fatal(err)
	}
}

// examples returns the files that the page shows.
func examples(t testing.TB) (files []string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		files = append(files, match[1])
	}
	return files
}

func TestThePagesExamplesLoad(t *testing.T) {
	files := examples(t)
	for _, text := range files {
		mustRead(t, text)
	}
	if lines := strings.Count(files[0], "\n"); lines != 10 {
		t.Errorf("the fire takes %d lines", lines)
	}
}
