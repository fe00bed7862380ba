// Package toml reads and writes mote's own format, which can say all that an
// effect can. Its keys are those of package param.
package toml

import (
	"regexp"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// version is the only version of the format so far.
const version = 1

// Format is mote's TOML. Writing over a file keeps its comments and layout.
var Format = codec.Format{
	Name:       "toml",
	Extensions: []string{".toml"},
	Bulky:      true,
	Detect:     detect,
	Read:       readAll,
	Write:      write,
}

// signature is a line that no other format has.
var signature = regexp.MustCompile(`(?im)^[ \t]*(\[\[[ \t]*emitters?[ \t]*\]\]|\[emitters?\]|"?version"?[ \t]*=)`)

func detect(in *codec.Input) bool { return signature.MatchString(in.Text) }
