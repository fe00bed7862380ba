// Package gosource writes a staged effect as a Go program that plays it.
package gosource

import (
	"fmt"
	"go/format"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
)

const outline = `// This program plays one particle effect. Build on it, then see it with
// "mote play FOLDER" and make it tiny with "mote pack FOLDER -o FILE".
package main

import (
%s)

var effect = %s

// show fires the effect, frames it and paints it.
var show = %s

func main() {
	show.Start(%d)
	screen.Run(%s, frame)
}

func frame(c *draw.Canvas) {
	show.Step()
	show.Draw(c)
}
%s`

// Of returns the program for a loaded effect, staged as "mote render" stages it.
func Of(source *scene.Source) ([]byte, error) {
	staged, err := source.Scene()
	if err != nil {
		return nil, err
	}
	text, err := Program(staged.Stage.Player, source.Seed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.File.Name, err)
	}
	return text, nil
}

// Program returns a main package that draws the same pixels as p does when it
// is started from seed. Text from the effect appears only in string literals.
func Program(p *player.Player, seed uint32) ([]byte, error) {
	w := &writer{imports: map[string]bool{}, names: map[any]string{}}
	w.use(gobuild.Module + "/draw/screen")
	w.typeName(reflect.TypeFor[draw.Canvas]())

	effect := w.literal(reflect.ValueOf(essence(p.Effect)), false)
	show := *p
	show.Instance, w.names[p.Effect] = nil, "&effect"
	sprites, err := w.declareSprites(&show)
	if err != nil {
		return nil, err
	}
	showText := w.literal(reflect.ValueOf(show), false)

	var imports strings.Builder
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		fmt.Fprintf(&imports, "%q\n", path)
	}
	return format.Source(fmt.Appendf(nil, outline, &imports, effect, showText, seed, strconv.Quote(p.Effect.Name), sprites))
}

// essence returns an effect without what only loading and staging have read.
func essence(e *fx.Effect) fx.Effect {
	bare := *e
	bare.View, bare.Extras, bare.Emitters = fx.View{}, nil, slices.Clone(e.Emitters)
	for i := range bare.Emitters {
		sprite := &bare.Emitters[i].Draw.Sprite
		sprite.Data, sprite.File, sprite.StandIn = nil, "", ""
	}
	return bare
}
