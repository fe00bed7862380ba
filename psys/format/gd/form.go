package gd

import (
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/lossy"
)

var form = codec.Form{Extract: extract, Fields: describe, Set: setField, Extension: func(*codec.Input) string { return ".txt" }}

// sourceOf returns the string of the named effect, or else the first.
func sourceOf(in *codec.Input, effect string) source {
	sources, _ := sourcesOf(&codec.Input{Data: in.Data, Text: in.Text})
	return sources[max(slices.IndexFunc(sources, func(src source) bool { return src.name == effect }), 0)]
}

// extract returns the string of one effect, without the object that it is in.
func extract(in *codec.Input, effect string) *codec.Input {
	src := sourceOf(in, effect)
	alone := codec.NewInput(in.Name, []byte(src.text+"\n"))
	if src.onTrigger || src.quickStart {
		alone.Warnf(0, src.name, "this is its string alone, without the object's trigger or quick start; mote convert keeps those")
	}
	return alone
}

func describe(in *codec.Input) []codec.Field {
	s, _ := sourceOf(in, "").settings(new(codec.Input), "")
	fields := lossy.Describe(s.fields())
	for _, group := range s.idleFields() {
		for _, n := range group.fields {
			if group.when {
				fields[n-1].Idle = "it is ignored " + group.reason
			}
		}
	}
	return fields
}

// setField leaves a short string short, unless it lacks the field.
func setField(in *codec.Input, field string, value float32) ([]byte, error) {
	texts, i := split(sourceOf(in, "").text), slices.Index(lossy.Names(new(settings).fields()), field)
	if i >= len(texts) {
		texts = append(texts, slices.Repeat([]string{"0"}, fieldCount-len(texts))...)
	}
	texts[i] = codec.Number(value)
	end := in.Text[len(strings.TrimRight(in.Text, "\n")):]
	return in.Recode(strings.Join(texts, "a") + end)
}
