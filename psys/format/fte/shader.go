package fte

import (
	"cmp"
	"iter"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A material is as much of a shader as a particle can show.
type material struct {
	image string  // "" is the image of the shader's own name
	blend *fx.Mix // nil leaves the layer's
}

func (m material) blendOrMix() (fx.Blend, *fx.Mix) {
	switch *m.blend {
	case fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorInverseAlpha}:
		return fx.BlendOver, nil
	case fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorOne}:
		return fx.BlendAdd, nil
	}
	return 0, new(*m.blend)
}

// materials yields each shader in a file of them, with its name. The first pass
// that draws an image speaks for the whole.
func materials(text string) iter.Seq2[string, material] {
	return func(yield func(string, material) bool) {
		var name string
		var shader, pass material
		chosen, draws, depth := false, false, 0
		for words := range shaderStatements(text) {
			switch verb := strings.ToLower(words[0]); {
			case verb == "{":
				if depth++; depth == 1 {
					shader, chosen = material{}, false
				}
				pass, draws = material{}, false
			case verb == "}":
				if draws && !chosen {
					shader, chosen = material{cmp.Or(pass.image, shader.image), cmp.Or(pass.blend, shader.blend)}, true
				}
				if depth = max(depth-1, 0); depth == 0 && !yield(name, shader) {
					return
				}
			case depth == 0:
				name = words[0]
			case verb == "diffusemap":
				shader.image = cmp.Or(shader.image, imageName(at(words, 1)))
			case verb == "map" || verb == "clampmap":
				pass.image = imageName(at(words, 1))
				draws = pass.image != "" || strings.EqualFold(at(words, 1), "$diffuse")
			case verb == "animmap": // its rate comes first
				pass.image, draws = imageName(at(words, 2)), true
			case verb == "blendfunc" && depth > 1:
				pass.blend = blendFunc(words[1:])
			case verb == "blendfunc" || verb == "progblendfunc":
				shader.blend = blendFunc(words[1:])
			}
		}
	}
}

// materialOf returns the first shader in text, which need have no name.
func materialOf(text string) material {
	for _, m := range materials(text) {
		return m
	}
	return material{}
}

// shaderStatements yields the words of each line, and each brace by itself.
func shaderStatements(text string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		s := scanner{in: &codec.Input{}, rest: text} // a shader's slips are not the script's
		for st, ok := s.next(); ok; st, ok = s.next() {
			for words := st.words; len(words) > 0; {
				n := 1
				for n < len(words) && !isBrace(words[0]) && !isBrace(words[n]) {
					n++
				}
				if !yield(words[:n]) {
					return
				}
				words = words[n:]
			}
		}
	}
}

func isBrace(word string) bool { return word == "{" || word == "}" }

// imageName drops options such as "$clamp:". It returns "" for an image that
// the engine makes, such as "$lightmap".
func imageName(word string) string {
	for strings.HasPrefix(word, "$") {
		_, word, _ = strings.Cut(word, ":")
	}
	return word
}

var (
	blendFuncs = map[string]string{
		"add": "one one", "blend": "src_alpha one_minus_src_alpha", "filter": "dst_color zero", "replace": "one zero",
		"premul": "src_alpha one_minus_src_alpha", // whose image has been multiplied by its alpha already
	}
	// The screen is opaque, so its alpha is 1.
	blendFactors = map[string]fx.Factor{
		"zero": fx.FactorZero, "one": fx.FactorOne, "dst_alpha": fx.FactorOne, "one_minus_dst_alpha": fx.FactorZero,
		"src_color": fx.FactorColor, "one_minus_src_color": fx.FactorInverseColor,
		"src_alpha": fx.FactorAlpha, "one_minus_src_alpha": fx.FactorInverseAlpha,
		"dst_color": fx.FactorDest, "one_minus_dst_color": fx.FactorInverseDest,
	}
)

// blendFunc returns the blend that a shader's words name, or nil.
func blendFunc(words []string) *fx.Mix {
	text := strings.ReplaceAll(strings.ToLower(strings.Join(words, " ")), "gl_", "")
	words = strings.Fields(cmp.Or(blendFuncs[text], strings.ReplaceAll(text, ",", " ")))
	source, okSource := blendFactors[at(words, 0)]
	dest, okDest := blendFactors[at(words, 1)]
	if !okSource || !okDest {
		return nil
	}
	return &fx.Mix{Source: source, Dest: dest}
}
