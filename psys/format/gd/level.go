package gd

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// The keys of a level's object that bear on its particles.
const (
	keyID           = "1"
	keyParticles    = "145"
	keyOnTrigger    = "123"
	keyQuickStart   = "211"
	particleID      = "2065"
	maxObjectLength = 4 << 20
)

// unplayedKeys are those that change the look in the game, and not here.
var unplayedKeys = []struct{ key, meaning string }{
	{"4", "mirroring"}, {"5", "mirroring"}, {"6", "rotation"},
	{"32", "scale"}, {"128", "scale"}, {"129", "scale"},
	{"146", "colours taken from the level"}, {"147", "colours taken from the level"},
}

// A source is one particle string, with what the object around it adds.
type source struct {
	name       string // empty for the only string in a file
	line       int
	text       string
	onTrigger  bool // waits to be fired, and does not loop
	quickStart bool // is already running when first seen
}

var (
	levelKey = regexp.MustCompile(`(?i)<k(?:ey)?>\s*k4\s*</k(?:ey)?>\s*<s(?:tring)?>`)
	// gzip and zlib streams start like this in base64.
	packedStart  = regexp.MustCompile(`^(H4sI|e[AFJN])[\w+/-]{8}`)
	objectsStart = regexp.MustCompile(`(?i)^(k[AS])?\d+,([^a]|$)`)
)

// levelData returns the text of a .gmd file's level, and its line.
func levelData(in *codec.Input) (text string, line int, err error) {
	at := levelKey.FindStringIndex(in.Text)
	if at == nil {
		return "", 0, in.Errorf(0, "k4", "is missing, so this XML holds no level")
	}
	line = 1 + strings.Count(in.Text[:at[1]], "\n")
	text, rest, closed := strings.Cut(in.Text[at[1]:], "<")
	if !closed {
		return "", 0, in.Errorf(line, "k4", "the level is cut short")
	}
	if levelKey.MatchString(rest) {
		in.Warnf(line, "k4", "the file holds several levels; only the first is read")
	}
	return squeeze(text), line, nil
}

// levelSources returns the different particle strings in a level, packed or
// not, or in a few objects pasted from one. It holds one object at a time.
func levelSources(in *codec.Input, text string, line int) ([]source, error) {
	var r io.Reader = strings.NewReader(text)
	var err error
	if !objectsStart.MatchString(text) {
		if r, err = codec.Unpack(text, codec.MaxUnpacked); err != nil {
			return nil, in.Errorf(line, "level", "cannot be unpacked: %v", err)
		}
	}
	var sources []source
	seen := map[source]bool{}
	repeats, unplayed := 0, map[string]int{}
	objects := bufio.NewScanner(r)
	objects.Buffer(nil, maxObjectLength)
	objects.Split(splitObjects)
	number := 0
	for objects.Scan() {
		object := objects.Bytes()
		if object[0] == 'k' || object[0] == 'K' {
			continue // the level's header
		}
		if number++; !bytes.Contains(object, []byte(particleID)) {
			continue
		}
		pairs := string(object)
		if valueOf(pairs, keyID) != particleID {
			continue
		}
		s := source{line: line, text: valueOf(pairs, keyParticles), onTrigger: isSet(pairs, keyOnTrigger), quickStart: isSet(pairs, keyQuickStart)}
		if seen[s] {
			repeats++
			continue
		}
		if len(sources) == codec.MaxEffects {
			return nil, in.Errorf(line, "level", "%v", codec.OverLimit(codec.MaxEffects, "effects in a file"))
		}
		seen[s] = true
		s.name = fmt.Sprintf("object-%d", number)
		sources = append(sources, s)
		for _, u := range unplayedKeys {
			if isSet(pairs, u.key) {
				unplayed[u.key]++
			}
		}
	}
	switch err := objects.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, in.Errorf(line, "level", "%v", codec.OverLimit(maxObjectLength, "bytes in one object"))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, in.Errorf(line, "level", "is cut short")
	case err != nil:
		return nil, in.Errorf(line, "level", "cannot be unpacked: %v", err)
	case len(sources) == 0:
		return nil, in.Errorf(line, "level", "none of its %d objects is a particle object (key 1 = %s)", number, particleID)
	}
	for _, u := range unplayedKeys {
		if n := unplayed[u.key]; n > 0 {
			in.Ignoref(line, "object key "+u.key, "ignored: %s, in %d of %d effects", u.meaning, n, len(sources))
		}
	}
	if repeats > 0 {
		in.Ignoref(line, "level", "ignored: %d objects that repeat an earlier one's effect", repeats)
	}
	return sources, nil
}

// splitObjects is a [bufio.SplitFunc] for text parted by semicolons.
func splitObjects(data []byte, atEOF bool) (advance int, token []byte, err error) {
	rest := bytes.TrimLeft(data, ";")
	object, _, whole := bytes.Cut(rest, []byte(";"))
	if advance = len(data) - len(rest); len(object) == 0 || !whole && !atEOF {
		return advance, nil, nil
	}
	return advance + len(object), object, nil
}

// valueOf returns a key's value in "key,value,key,value".
func valueOf(pairs, key string) string {
	for pairs != "" {
		var k, v string
		k, pairs, _ = strings.Cut(pairs, ",")
		v, pairs, _ = strings.Cut(pairs, ",")
		if k == key {
			return v
		}
	}
	return ""
}

func isSet(pairs, key string) bool {
	v := valueOf(pairs, key)
	return v != "" && v != "0"
}
