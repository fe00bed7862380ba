package toml

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/format/spell"
)

// mistakes are common ones that the library's message does not explain.
var mistakes = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`=\s*-?\d+,\d`), "write a decimal point, not a comma"},
	{regexp.MustCompile(`=\s*#[[:xdigit:]]{3}`), `a colour needs quotes: "#ff8000"`},
	{regexp.MustCompile(`=\s*(True|TRUE|False|FALSE)\b`), "true and false are written in lower case"},
	{regexp.MustCompile(`=\s*[a-zA-Z]`), "a word needs quotes"},
	{regexp.MustCompile(`[=,\[]\s*-?\.\d`), "a number starts with a digit: 0.5"},
	{regexp.MustCompile(`=\s*".*\\`), "write a path with / or in 'single quotes'"},
}

func syntaxError(in *codec.Input, s statement, err error) error {
	var parse toml.ParseError
	if !errors.As(err, &parse) {
		return in.Errorf(s.line, "", "%v", err)
	}
	lines := strings.Split(s.key+s.value+s.tail, "\n")
	n := max(min(parse.Position.Line, len(lines))-1, 0)
	for _, mistake := range mistakes {
		if mistake.pattern.MatchString(lines[n]) {
			return in.Errorf(s.line+n, "", "%s (%s)", parse.Message, mistake.advice)
		}
	}
	return in.Errorf(s.line+n, "", "%s", parse.Message)
}

// advice finds the key that was meant: a near one in this table, or the same
// one in another part.
func advice(p *param.Param, key string) string {
	var keys []string
	for _, member := range p.Params {
		keys = append(keys, member.Key)
	}
	elsewhere := slices.Concat(pathsTo(p, key), pathsTo(param.Effect().Member("emitter"), key))
	if len(pathsTo(p, key)) == 0 {
		if hint := spell.Hint(key, keys); hint != "" {
			return hint
		}
	}
	if len(elsewhere) > 0 {
		return fmt.Sprintf(" (did you mean an emitter's %q?)", elsewhere[0])
	}
	return "; the keys here are " + strings.Join(keys, ", ")
}

// pathsTo returns the paths at which p or its plain parts have a key.
func pathsTo(p *param.Param, key string) (paths []string) {
	if member := p.Member(key); member != nil {
		return []string{member.Key}
	}
	for _, part := range p.Params {
		if member := part.Member(key); member != nil && part.Kind == param.Part && !part.Optional && part.Key != "view" {
			paths = append(paths, part.Key+"."+member.Key)
		}
	}
	return paths
}
