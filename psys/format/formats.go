package format

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/blitz"
	"github.com/mote4k/mote/psys/format/cocos"
	"github.com/mote4k/mote/psys/format/fte"
	"github.com/mote4k/mote/psys/format/gd"
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/format/toml"
	"github.com/mote4k/mote/psys/format/trainz"
)

// formats are tried in this order, so the surer a test of content, the earlier.
var formats = []*codec.Format{
	&toml.Format,
	&gd.Format,
	&cocos.Format,
	&fte.Format,
	&fte.Classic,
	&trainz.Format,
	&blitz.Format,
}

// Names returns the name of every format that can be read, sorted.
func Names() []string { return names(func(*codec.Format) bool { return true }) }

// WritableNames returns the name of every format that can be written, sorted.
func WritableNames() []string { return names(func(f *codec.Format) bool { return f.Write != nil }) }

func names(keep func(*codec.Format) bool) (list []string) {
	for _, f := range formats {
		if keep(f) {
			list = append(list, f.Name)
		}
	}
	slices.Sort(list)
	return list
}

// ForExtension returns the name of the format to write to a path, or "" if its
// extension does not say.
func ForExtension(path string) string {
	for _, f := range formats {
		if f.Write != nil && slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path))) {
			return f.Name
		}
	}
	return ""
}

func named(name string) (*codec.Format, error) {
	for _, f := range formats {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return nil, fmt.Errorf("no format is called %q%s; there are %s", name, spell.Hint(name, Names()), strings.Join(Names(), ", "))
}

// detect returns the format of a file's content, or nil. It looks only at the
// start, which keeps a huge file of no format cheap.
func detect(in *codec.Input) *codec.Format {
	in = &codec.Input{Data: in.Data, Text: in.Text[:min(len(in.Text), codec.MaxScriptSize)]}
	for _, f := range formats {
		if f.Detect != nil && f.Detect(in) {
			return f
		}
	}
	return nil
}

// otherKinds are files that get opened by mistake, by their first bytes.
var otherKinds = []struct{ magic, what string }{
	{"PK\x03\x04", "a zip archive; unpack it first"},
	{"\x1f\x8b", "packed with gzip; unpack it first"},
	{"\x89PNG", "a PNG image, not an effect"},
	{"\xff\xd8\xff", "a JPEG image, not an effect"},
	{`{\rtf`, "rich text; save it as plain text"},
}

// darkPlaces matches the start of an effect in that engine's effectinfo.txt.
var darkPlaces = regexp.MustCompile(`(?m)^[ \t]*effect[ \t]+\S+\s*(//.*\s*)*^[ \t]*(count|countabsolute|type|tex|color|size|alpha|trailspacing|underwater|notunderwater|lightradius|airfriction|gravity|blend|orientation|originjitter|velocityjitter)\b`)

// otherKind returns what a file is, if it is of a kind that cannot be read, or "".
func otherKind(in *codec.Input) string {
	for _, s := range otherKinds {
		if bytes.HasPrefix(in.Data, []byte(s.magic)) {
			return s.what
		}
	}
	if darkPlaces.MatchString(in.Text[:min(len(in.Text), 1<<16)]) {
		return "a DarkPlaces effectinfo file, which mote does not play"
	}
	return ""
}

// unrecognised returns the error for a file of no known format.
func unrecognised(in *codec.Input) error {
	if what := otherKind(in); what != "" {
		return in.Errorf(0, "", "is %s", what)
	}
	return in.Errorf(0, "", "is not an effect in any known format (%s); name one with --format to learn what is wrong", strings.Join(Names(), ", "))
}
