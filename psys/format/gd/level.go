package gd

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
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
	about      string // its level, in a file of several
	line       int
	text       string
	onTrigger  bool // waits to be fired, and does not loop
	quickStart bool // is already running when first seen
}

var (
	// gzip and zlib streams start like this in base64.
	packedStart  = regexp.MustCompile(`^(H4sI|e[AFJN])[\w+/-]{8}`)
	objectsStart = regexp.MustCompile(`(?i)^(k[AS])?\d+,([^a]|$)`)
)

// A gatherer collects the different particle strings of a file's levels. It
// holds one object at a time.
type gatherer struct {
	several bool // the file has more than one level
	room    int  // the bytes that may yet be unpacked

	sources          []source
	seen             map[source]bool
	objects, repeats int
	unplayed         map[string]int // by key, the sources that have it set
}

// gather reads a level, or a few objects pasted from one.
func (g *gatherer) gather(l level) (err error) {
	text := withoutPasteMarks(l.data)
	var r io.Reader = strings.NewReader(text)
	if !l.whole {
		return unpackFault(io.ErrUnexpectedEOF)
	} else if text != "" && !objectsStart.MatchString(text) {
		if r, err = codec.Unpack(text, math.MaxInt); err != nil {
			return unpackFault(err)
		}
	}
	r = codec.Limit(r, &g.room, codec.OverLimit(codec.MaxUnpacked, "unpacked bytes in all of a file's levels"))
	objects := bufio.NewScanner(r)
	objects.Buffer(nil, maxObjectLength)
	// What comes just before a fault is only a part of an object.
	objects.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		return splitObjects(data, atEOF && objects.Err() == nil)
	})
	for number := 0; objects.Scan(); {
		object := objects.Bytes()
		if len(object) == 0 || object[0] == 'k' || object[0] == 'K' {
			continue // the level's header
		}
		number++
		if g.objects++; bytes.Contains(object, []byte(particleID)) {
			g.add(l, number, string(object))
		}
		if len(g.sources) > codec.MaxEffects {
			return codec.OverLimit(codec.MaxEffects, "effects in a file")
		}
	}
	switch err := objects.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return codec.OverLimit(maxObjectLength, "bytes in one object")
	case err != nil:
		return unpackFault(err)
	}
	return nil
}

// add takes an object's particle string, if it has one that is new.
func (g *gatherer) add(l level, number int, pairs string) {
	if valueOf(pairs, keyID) != particleID {
		return
	}
	s := source{text: valueOf(pairs, keyParticles), onTrigger: isSet(pairs, keyOnTrigger), quickStart: isSet(pairs, keyQuickStart)}
	if g.seen[s] {
		g.repeats++
		return
	}
	g.seen[s] = true
	s.line, s.name = l.line, fmt.Sprintf("object-%d", number)
	if l.number > 1 {
		s.name = fmt.Sprintf("level-%d-%s", l.number, s.name)
	}
	if g.several {
		s.about = "in " + g.label(l)
	}
	g.sources = append(g.sources, s)
	for _, u := range unplayedKeys {
		if isSet(pairs, u.key) {
			g.unplayed[u.key]++
		}
	}
}

// splitObjects is a [bufio.SplitFunc] for text parted by semicolons. As in
// the game, a NUL ends it.
func splitObjects(data []byte, atEOF bool) (advance int, token []byte, err error) {
	rest := bytes.TrimLeft(data, ";")
	object, _, whole := bytes.Cut(rest, []byte(";"))
	if last, _, ended := bytes.Cut(object, []byte{0}); ended {
		return len(data), last, bufio.ErrFinalToken
	}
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
