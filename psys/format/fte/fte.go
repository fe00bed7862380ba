// Package fte reads the particle scripts of FTE QuakeWorld: files of r_part
// blocks.
//
// A file is first parsed into layers, one for each block, that hold the
// engine's own values. Each named effect is then translated, together with all
// that it can start, into an effect that stands by itself.
package fte

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// Format reads a script as today's engine does.
var Format = codec.Format{
	Name:    "fte",
	Detect:  func(in *codec.Input) bool { return signature.MatchString(in.Text) },
	Guesses: true,
	Read:    func(in *codec.Input) ([]*fx.Effect, error) { return read(in, false) },
}

// Classic reads a script as the old ParticleFields page describes it. Nothing
// in a file shows which reading it wants, so Classic is never detected.
var Classic = codec.Format{
	Name:    "fte-classic",
	Guesses: true,
	Read:    func(in *codec.Input) ([]*fx.Effect, error) { return read(in, true) },
}

var signature = regexp.MustCompile(`(?im)(^|;)[ \t]*r_(part|partredirect|effect|trail)[ \t]+[^\s=]`)

func read(in *codec.Input, classic bool) ([]*fx.Effect, error) {
	sc, err := parse(in, classic)
	if err != nil {
		return nil, err
	}
	sc.checkLayers()
	var effects []*fx.Effect
	titles := map[string]bool{}
	for _, r := range sc.requests() {
		if titles[strings.ToLower(r.title)] {
			r.title = r.name.space + "." + r.name.short
		}
		titles[strings.ToLower(r.title)] = true
		e, err := sc.effect(r)
		if err != nil {
			return nil, err
		}
		effects = append(effects, e)
	}
	return effects, nil
}

// A request is a name that a game can ask for, and the effect that it gets.
type request struct {
	title string
	name  name
	first *layer
}

// requests returns the effects in the file's order, and then the names that
// are only redirected to them.
func (sc *script) requests() (list []request) {
	defined := map[string]bool{}
	for _, n := range sc.names {
		first := sc.first(n)
		defined[n.short] = true
		if other := sc.redirected(n); other != nil {
			list = append(list, request{first.title, n, other})
		} else {
			list = append(list, request{first.title, n, first})
		}
	}
	for _, short := range slices.Sorted(maps.Keys(sc.redirects)) {
		n, r := name{sc.namespace, short}, sc.redirects[short]
		if first := sc.redirected(n); first == nil {
			sc.in.Ignoref(r.to.line, "r_partredirect", "%s is not in this file", codec.Quote(r.to.name.short))
		} else if !defined[short] {
			list = append(list, request{r.title, n, first})
		}
	}
	return list
}

// redirected returns the first layer of the effect that a request for n is
// turned to, or nil.
func (sc *script) redirected(n name) *layer {
	const mostHops = 5
	var first *layer
	for range mostHops {
		r, ok := sc.redirects[n.short]
		if !ok {
			break
		}
		n = r.to.name
		first = sc.first(n)
	}
	return first
}

// first returns an effect's first layer, or nil if it is not defined.
func (sc *script) first(n name) *layer {
	if layers := sc.effects[n]; layers != nil {
		return layers[0]
	}
	return nil
}

// checkLayers notes what is written in a layer and comes to nothing.
func (sc *script) checkLayers() {
	// Comparing every name with every other would be slow in a huge file.
	const mostHints = 500
	var known []string
	for _, n := range sc.names[:min(len(sc.names), mostHints)] {
		known = append(known, n.short)
	}
	for _, n := range sc.names {
		for _, l := range sc.effects[n] {
			for i, r := range []reference{l.assoc, l.emit, l.clip, l.inWater} {
				if r.given() && sc.first(r.name) == nil && len(sc.in.Notes) <= codec.MaxNotes {
					field := []string{"assoc", "emit", "cliptype", "inwater"}[i]
					sc.in.Ignoref(r.line, field, "%s is not in this file, so it spawns nothing%s", codec.Quote(r.name.short), spell.Hint(r.name.short, known))
				}
			}
			if l.colorDelta != (rgb{}) && l.colorTime == 0 && l.die > 0 && !sc.classic {
				sc.in.Ignoref(l.line, "rgbdelta", "has no time to act in %s; write it after die", codec.Quote(l.title))
			}
			if l.emit.given() && l.emitInterval >= 0 && l.emitStart > max(l.die, 0) {
				sc.in.Warnf(l.emit.line, "emit", "can never happen in %s, as emitstart is later than die", codec.Quote(l.title))
			}
			if l.mode == placeholder && (l.next != nil || l.assoc.given()) {
				sc.in.Ignoref(l.line, "placeholder", "a burst of %s ends here, and its later layers spawn nothing", codec.Quote(l.title))
			}
			if (l.rampMode == "none") != (len(l.ramp) == 0) {
				sc.in.Ignoref(l.line, "rampmode", "%s has no ramp, which needs both a mode and entries", codec.Quote(l.title))
			}
		}
	}
}
