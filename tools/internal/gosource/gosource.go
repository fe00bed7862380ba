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
	"github.com/mote4k/mote/draw/paint"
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

// Source returns the main package for whatever an argument named.
func Source(source *scene.Source) (gobuild.Source, error) {
	switch {
	case source.Demo != nil:
		return Demo(source.Demo, source.Seed), nil
	case source.Folder != "":
		return gobuild.Folder(source.Folder), nil
	}
	text, err := Of(source)
	return gobuild.Main(string(text)), err
}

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

	show := trimmed(p)
	effect := w.literal(reflect.ValueOf(*show.Effect), false)
	w.names[show.Effect] = "&effect"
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

// trimmed returns a copy of a player, not started, without what only loading
// and staging have read, and without what cannot show on its stage.
func trimmed(p *player.Player) player.Player {
	show, effect := *p, *p.Effect
	show.Instance, show.Effect, show.Painter.Brushes = nil, &effect, slices.Clone(p.Painter.Brushes)
	effect.View, effect.Extras, effect.Emitters = fx.View{}, nil, slices.Clone(effect.Emitters)
	dry := p.Ground == nil || p.Ground.Water == nil
	for i := range effect.Emitters {
		e, brush := &effect.Emitters[i], &show.Painter.Brushes[i]
		if dry && e.Emit.Medium == fx.MediumLiquid {
			// It keeps its place, as each emitter's seed follows from the one before.
			*e, *brush = fx.Emitter{Name: "under water only", Pool: e.Pool, Life: e.Life, Draw: fx.Draw{Shape: fx.ShapeNone}}, paint.Brush{}
		} else if dry {
			e.Emit.Medium = fx.MediumAny
		}
		e.Draw.Sprite.Data, e.Draw.Sprite.File, e.Draw.Sprite.StandIn = nil, "", ""
		if brush.Shape != nil {
			brush.Images, e.Draw.Sprite.Region, e.Draw.Sprite.Sheet = nil, nil, nil // the program makes its one image
		}
	}
	return show
}
