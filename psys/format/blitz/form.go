package blitz

import (
	"errors"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/lossy"
)

var form = codec.Form{
	Fields: func(in *codec.Input) []codec.Field {
		s, _, _ := settingsOf(&codec.Input{Text: in.Text})
		return lossy.Describe(s.fields())
	},
	Set: func(in *codec.Input, key string, value float32) ([]byte, error) {
		return set(in, key, codec.Number(value))
	},
	Extension: func(*codec.Input) string { return ".txt" },
	ImageKey:  keyImage,
	SetImage:  func(in *codec.Input, path string, _ []byte) ([]byte, error) { return set(in, keyImage, path) },
}

// set rewrites the last line that sets a key, or adds one.
func set(in *codec.Input, key, value string) ([]byte, error) {
	if strings.ContainsAny(value, lineEnds) {
		return nil, errors.New("the name does not fit on one line")
	}
	all, line := slices.Collect(lines(in)), key+"="+value+"\n"
	for i, old := range slices.Backward(all) {
		if oldKey, _, ok := cut(old); ok && oldKey == key {
			all[i] = line
			return in.Recode(strings.Join(all, ""))
		}
	}
	text := strings.Join(all, "")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return in.Recode(text + line)
}
