// Package cocos reads the particle files of cocos2d and Particle Designer,
// .plist in XML or binary and .pex, and writes them. See docs/formats/cocos.md.
package cocos

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// Format is the cocos2d particle file.
var Format = codec.Format{
	Name: "cocos", Bulky: true, Extensions: []string{".plist", ".pex"},
	Detect: detect, Read: read, Write: write, EmbedsImages: true,
	Dialects: dialects, Form: &form,
}

var (
	rootElement = regexp.MustCompile(`(?i)<(plist|dict|particleEmitterConfig)\b`)
	poolElement = regexp.MustCompile(`<(?i:key>\s*maxParticles\s*</key>|maxParticles\s+value=)`)
	// Particle2dx leaves these in the fields of the mode that is not in use.
	placeholder = regexp.MustCompile(`^__\w+__$`)

	keys = append(lossy.Names(new(settings).fields()), keyTextureName, keyTextureData)
	// editorKeys are written by editors for their own use.
	editorKeys = []string{"configName", "absolutePosition", "blendAdditive", "metaData", "textureUuid", "spriteFrameUuid"}
)

func detect(in *codec.Input) bool {
	text := strings.TrimSpace(in.Text)
	// After stray text, a root alone is too little to go by.
	return isBinary(in) || rootElement.MatchString(text[:min(len(text), 1<<16)]) && (text[0] == '<' || poolElement.MatchString(text))
}

func indexOf(list []string, key string) int {
	return slices.IndexFunc(list, func(k string) bool { return strings.EqualFold(k, key) })
}

func entriesOf(in *codec.Input) (entries []entry, pex bool, err error) {
	if isBinary(in) {
		entries, err = readBinary(in)
		return entries, false, err
	}
	return readXML(in)
}

func read(in *codec.Input) ([]*fx.Effect, error) {
	entries, pex, err := entriesOf(in)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(entries, func(e entry) bool { return strings.EqualFold(e.key, keyPool) }) {
		return nil, in.Errorf(0, keyPool, "is missing, so this is not a particle file; it may be a sprite sheet")
	}
	known := knownEntries(in, entries, pex)
	var s settings
	if pex {
		s.Duration = designer.Endless
	}
	if err := s.parse(in, known); err != nil {
		return nil, err
	}
	if pex && s.Duration < 0 {
		s.Duration = designer.Endless // in a plist, only -1 is
	}
	in.FileFirst = !pex // the players of a .pex take the image inside it
	s.yDown = pex && s.flipped != 1
	if _, given := known[keyFlipped]; pex || !given {
		s.flipped = 1
	}
	if err := s.check(in, known); err != nil {
		return nil, err
	}
	e := mapping.Read(s)
	sprite := &e.Emitters[0].Draw.Sprite
	sprite.File, sprite.Data = known[keyTextureName].text, embedded(in, known[keyTextureData])
	if sprite.File == "" && sprite.Data == nil {
		in.Warnf(known[keyTextureName].line, keyTextureName, "there is no texture; a stand-in is drawn")
	}
	return []*fx.Effect{e}, nil
}

// knownEntries returns the entries that are of use by their keys, and notes the rest.
func knownEntries(in *codec.Input, entries []entry, pex bool) map[string]entry {
	known := map[string]entry{}
	for _, e := range entries {
		i := indexOf(keys, e.key)
		switch {
		case indexOf(editorKeys, e.key) >= 0:
			in.Ignoref(e.line, e.key, "ignored: only an editor reads it")
			continue
		case i < 0:
			in.Ignoref(e.line, e.key, "ignored: unknown key%s", spell.Hint(e.key, keys))
			continue
		case e.key != keys[i] && !pex:
			in.Warnf(e.line, e.key, "cocos2d would skip this key, for its letter case; it is read as %s", keys[i])
		}
		if earlier, ok := known[keys[i]]; ok {
			in.Ignoref(earlier.line, earlier.key, "ignored: line %d sets it again", e.line)
		}
		known[keys[i]] = e
	}
	return known
}

// parse sets the fields from their entries.
func (s *settings) parse(in *codec.Input, known map[string]entry) error {
	// The table has the mode before the fields that it makes idle.
	for _, f := range s.fields() {
		e, ok := known[f.Name]
		if !ok {
			continue
		}
		text := strings.ToLower(e.text)
		switch factor, isFactor := factorNames[shorten(text)]; {
		case e.nested:
			return in.Errorf(e.line, f.Name, "holds a dictionary or an array, not a number")
		case (text == "true" || text == "false") && (f.Value == &s.faceLaunch || f.Value == &s.flipped):
			if text == "true" {
				*f.Value = 1
			}
		case isFactor && (f.Value == &s.blendSource || f.Value == &s.blendDest):
			*f.Value = factor
		case text == "" || placeholder.MatchString(text):
			note := in.Warnf
			if s.idle(f.Value) != "" {
				note = in.Ignoref
			}
			note(e.line, f.Name, "%s is read as 0", codec.Quote(e.text))
			*f.Value = 0
		default:
			if err := f.Parse(in, e.line, e.text); err != nil {
				return err
			}
			if why := s.idle(f.Value); why != "" && *f.Value != 0 {
				in.Ignoref(e.line, f.Name, "ignored: %s", why)
			}
		}
	}
	return nil
}

// check refuses what cannot be played, and warns of what is played by a guess.
func (s *settings) check(in *codec.Input, known map[string]entry) error {
	pool := known[keyPool]
	switch {
	case int(s.Mode) != 0 && !s.radiusMode():
		return in.Errorf(known[keyMode].line, keyMode, "%s is neither 0 (gravity) nor 1 (radius)", codec.Number(s.Mode))
	case s.position < 0 || s.position > grouped:
		return in.Errorf(known[keyPosition].line, keyPosition, "%s is not 0 (free), 1 (relative) or 2 (grouped)", codec.Number(s.position))
	case s.Pool < 1:
		in.Warnf(pool.line, keyPool, "is 0, so no particle is ever born")
	}
	s.noteCreatorKeys(in, known)
	if _, ok := s.mix(); !ok {
		in.Ignoref(cmp.Or(known[keyBlend].line, pool.line), keyBlend, "ignored: %s with %s is no usable blend; light is added",
			codec.Number(s.blendSource), codec.Number(s.blendDest))
	}
	return nil
}

// noteCreatorKeys says where the keys that only Cocos Creator reads make the
// effect differ from what cocos2d-x plays.
func (s *settings) noteCreatorKeys(in *codec.Input, known map[string]entry) {
	pool := float32(int(s.Pool))
	if s.Rate > 0 && pool > 0 && !nearlySameRate(s.Rate, pool/s.Life.Value) {
		instead := "fills the pool at once"
		if s.Life.Value > 0 {
			instead = fmt.Sprintf("emits %.4g a second, which is %s per life", pool/s.Life.Value, keyPool)
		}
		in.Warnf(known[keyRate].line, keyRate, "%s is played, as in Cocos Creator; cocos2d-x does not read this key, and %s", codec.Number(s.Rate), instead)
	}
	if s.position == grouped {
		in.Ignoref(known[keyPosition].line, keyPosition, "particles move with their source, as in Cocos Creator; "+ungrouped)
	}
}

// embedded returns the image that an entry holds, or nil.
func embedded(in *codec.Input, e entry) (data []byte) {
	if e.text == "" {
		return nil
	}
	r, err := codec.Unpack(e.text, codec.MaxFileSize)
	if err == nil {
		data, err = io.ReadAll(r)
	}
	if err != nil {
		in.Warnf(e.line, keyTextureData, "not used, as it cannot be unpacked: %v", err)
		return nil
	}
	return data
}
