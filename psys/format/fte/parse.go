package fte

import (
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
)

// A script is what a file defines.
type script struct {
	in        *codec.Input
	classic   bool
	namespace string
	blocks    int
	parts     int                 // made so far; see maxParts
	names     []name              // of the effects, in order of first definition
	effects   map[name][]*layer   // each effect's layers
	uses      map[string]use      // how r_effect and r_trail use an effect, by its short name
	redirects map[string]redirect // by the name asked for
	noted     map[string]bool     // the ignored fields that have had their note
	game      game
}

// A name identifies an effect. Both parts are in lower case.
type name struct{ space, short string }

// A redirect gives a game another effect than the one it asks for.
type redirect struct {
	title string // the name asked for, as written
	to    reference
}

// synonyms maps the engine's old names for effects to its present ones.
var synonyms = map[string]string{
	"t_rocket": "tr_rocket", "t_grenade": "tr_grenade", "t_gib": "tr_blood",
	"te_plasma": "te_tei_plasmahit", "te_smoke": "te_tei_smoke",
}

// nameOf returns the effect that a word means in the present namespace.
func (sc *script) nameOf(word string) name {
	n := name{sc.namespace, strings.ToLower(word)}
	if space, short, dotted := strings.Cut(n.short, "."); dotted {
		n = name{space, short}
	}
	if present, ok := synonyms[n.short]; ok {
		n.short = present
	}
	return n
}

// parse reads a whole file.
func parse(in *codec.Input, classic bool) (*script, error) {
	sc := &script{
		in: in, classic: classic, namespace: strings.ToLower(in.Stem()),
		effects: map[name][]*layer{}, uses: map[string]use{}, redirects: map[string]redirect{}, noted: map[string]bool{},
		game: game{in: in, inline: map[string]material{}, found: map[string]material{}},
	}
	s := &scanner{in: in, rest: in.Text, line: 1}
	for st, ok := s.next(); ok; st, ok = s.next() {
		if err := sc.command(s, st); err != nil {
			return nil, err
		}
	}
	if len(sc.names) == 0 {
		return nil, in.Errorf(0, "", "no r_part block found")
	}
	return sc, nil
}

var commands = []string{"r_part", "r_effect", "r_trail", "r_partredirect", "exec"}

// command carries out a statement that stands outside any block.
func (sc *script) command(s *scanner, st statement) error {
	words, skipped := sc.withoutConditions(st)
	if len(words) == 0 {
		if skipped {
			_, err := s.body()
			return err
		}
		return nil
	}
	arg := func(i int) string { return strings.ToLower(at(words, i)) }
	switch verb := arg(0); {
	case verb == "r_part" && arg(1) == "namespace":
		sc.namespace = arg(2)
	case verb == "r_part":
		return sc.block(s, st.line, words[1:])
	case verb == "r_effect" && slices.Contains(words[min(3, len(words)):], "forwards"):
		sc.uses[sc.nameOf(arg(2)).short] = forwards
	case verb == "r_effect":
		sc.uses[sc.nameOf(arg(2)).short] = continuous
	case verb == "r_trail":
		sc.uses[sc.nameOf(arg(2)).short] = trail
	case verb == "r_partredirect" && (arg(2) == "" || arg(2) == arg(1)):
		delete(sc.redirects, sc.nameOf(arg(1)).short)
	case verb == "r_partredirect":
		sc.redirects[sc.nameOf(arg(1)).short] = redirect{at(words, 1), reference{sc.nameOf(arg(2)), st.line}}
	case verb == "exec":
		sc.in.Warnf(st.line, verb, "%s is not read: an effect file cannot run another", codec.Quote(at(words, 1)))
	case verb == "{" || verb == "}": // around the body of an else
	case fields[verb] != nil:
		sc.in.Warnf(st.line, words[0], "skipped, because it is outside any r_part block")
	default:
		sc.in.Ignoref(st.line, words[0], "not a particle command; skipped%s", spell.Hint(verb, commands))
	}
	return nil
}

// withoutConditions returns the part of a statement that runs when every condition is
// false, and whether a body on the following lines belongs to such a condition.
func (sc *script) withoutConditions(st statement) (words []string, skipped bool) {
	words = st.words
	for len(words) > 0 && (words[0] == "if" || words[0] == "else") {
		if words[0] == "else" {
			words = words[1:]
			continue
		}
		sc.in.Warnf(st.line, "if", "console variables have no values here, so the condition is taken as false")
		otherwise := slices.Index(words, "else")
		if otherwise < 0 {
			return nil, true
		}
		words = words[otherwise:]
	}
	return words, false
}

// block reads an r_part block, given the words after r_part.
func (sc *script) block(s *scanner, line int, words []string) error {
	if len(words) == 0 || words[0] == "{" {
		return sc.in.Errorf(line, "r_part", "the effect has no name")
	}
	if sc.blocks++; sc.blocks > codec.MaxEffects {
		return sc.in.Errorf(line, "r_part", "%v", codec.OverLimit(codec.MaxEffects, "blocks"))
	}
	title := codec.Quote(words[0])
	opened := slices.Contains(words, "{")
	if len(words) > 1 {
		sc.in.Warnf(line, "r_part", "the engine refuses %s, because %s follows the name; it is played all the same", title, codec.Quote(words[1]))
	}
	if !opened {
		if s.peek() != "{" {
			if s.peek() == "" {
				return sc.in.Errorf(line, "r_part", "the file ends before the { of %s", title)
			}
			sc.in.Warnf(line, "r_part", "skipped, because no { follows %s", title)
			return nil
		}
		brace, _ := s.next()
		if brace.commented {
			sc.in.Warnf(line, "r_part", "the engine refuses %s, because a comment line precedes its {; it is played all the same", title)
		}
		sc.dropAfterBrace(brace)
	} else {
		sc.dropAfterBrace(statement{line: line, words: words[slices.Index(words, "{"):]})
	}

	l := sc.define(words[0], line)
	s.inBlock = true
	defer func() { s.inBlock = false }()
	for st, ok := s.next(); ok; st, ok = s.next() {
		if st.words[0] == "}" {
			sc.dropAfterBrace(st)
			return nil
		}
		if st.words, _ = sc.withoutConditions(st); len(st.words) == 0 {
			continue
		}
		if err := sc.field(l, st); err != nil {
			return err
		}
		if st.words[0] == "shader" {
			body, err := s.body()
			if err != nil {
				return err
			}
			sc.game.define(l.texture, body)
		}
	}
	return sc.in.Errorf(line, "r_part", "the file ends before the } of %s", title)
}

func (sc *script) dropAfterBrace(st statement) {
	if len(st.words) > 1 {
		sc.in.Ignoref(st.line, st.words[1], "skipped, because it shares a statement with %s", st.words[0])
	}
}

// define starts an effect, or another layer of one if the word starts with +.
func (sc *script) define(word string, line int) *layer {
	word, appended := strings.CutPrefix(word, "+")
	n := sc.nameOf(word)
	l := newLayer(n, word, line)
	layers := sc.effects[n]
	switch {
	case layers == nil:
		sc.names = append(sc.names, n)
	case !appended:
		sc.in.Ignoref(layers[0].line, "r_part", "%s is replaced by the block at line %d", codec.Quote(word), line)
		layers = nil
	default:
		if last := layers[len(layers)-1]; last.assoc.given() {
			sc.in.Ignoref(last.assoc.line, "assoc", "the layer added at line %d takes its place", line)
		}
		layers[len(layers)-1].assoc, layers[len(layers)-1].next = reference{}, l
	}
	sc.effects[n] = append(layers, l)
	return l
}

// at returns words[i], or "" if there are too few.
func at(words []string, i int) string {
	if i < len(words) {
		return words[i]
	}
	return ""
}
