package pack

import (
	"bytes"

	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/pack/internal/link"
)

// withShaders returns an image's spans, with its GLSL charged to the lines of Go
// that it was translated from.
func withShaders(image *link.Image, shaders *glsl.Shaders) (spans []link.Span) {
	if shaders == nil {
		return image.Spans
	}
	text := bytes.TrimSuffix(shaders.Text, []byte{0}) // which may be left to the zeros after the image
	start := bytes.Index(image.Bytes, text)
	for _, span := range image.Spans {
		if start < 0 || span.Off >= start+len(text) || span.Off+span.Size <= start {
			spans = append(spans, span)
			continue
		}
		for off := span.Off; off < span.Off+span.Size; off++ {
			one := link.Span{Off: off, Size: 1, Kind: "shaders' frame"}
			if i := off - start; i >= 0 && i < len(text) && shaders.Origins[i].Line != 0 {
				from := shaders.Origins[i]
				one.Kind, one.Package, one.Symbol, one.File, one.Line = span.Kind, from.Package, from.Function, from.File, from.Line
			}
			spans = append(spans, one)
		}
	}
	return spans
}
