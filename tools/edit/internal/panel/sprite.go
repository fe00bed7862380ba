package panel

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/standin"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

const spriteSide = 32

var spritePictures = sync.OnceValue(func() (pictures []*draw.Canvas) {
	for _, s := range standin.All {
		picture := draw.NewCanvas(spriteSide, spriteSide)
		for i, pixel := range draw.NewSprite(spriteSide, s.Shape).Pix {
			_, _, _, alpha := pixel.Channels()
			picture.Pix[i] = ui.Well.Mix(draw.White, float32(alpha)/255)
		}
		pictures = append(pictures, picture)
	}
	return pictures
})

// standIns shows mote's own sprites to pick from.
func (e *Editor) standIns(f field) {
	const columns = 8
	emitter := e.Doc.Selected()
	chosen, _ := standin.Named(get[string](f))
	if len(e.Doc.Effect().Emitters[emitter].Draw.Sprite.Data) > 0 {
		chosen.Name = ""
	}
	e.ui.Label(f.box, cmp.Or(chosen.Name, "(the image is used)"), ui.Plain)
	line := f.box
	for i, s := range standin.All {
		if i%columns == 0 {
			line = f.wide(spriteSide + 8)
		}
		r := ui.Column(line, i%columns, columns)
		if e.ui.Tile(f.Path+"/"+s.Name, r, spritePictures()[i], s.Name == chosen.Name, "Use the sprite \""+s.Name+"\".") {
			e.Report(e.Doc.UseStandIn(emitter, s.Name))
		}
	}
}

func (e *Editor) imageFile(f field) {
	b := ui.Button{Label: cmp.Or(get[string](f), "Choose an image…"), Hint: f.hint + " You can also drop one on the window."}
	if e.ui.Button(f.Path, f.box, b) {
		e.BrowseImages()
	}
}

// imageData says where the sprite's pixels are, and offers to drop them.
func (e *Editor) imageData(f field) {
	emitter := e.Doc.Selected()
	sprite := e.Doc.Effect().Emitters[emitter].Draw.Sprite
	b := ui.Button{Label: fmt.Sprintf("%d bytes inside: remove", len(sprite.Data)), Hint: f.hint}
	switch {
	case sprite.File != "":
		b.Label = "in its own file: remove"
	case len(sprite.Data) == 0:
		b.Label, b.Off = "no image", true
	}
	if e.ui.Button(f.Path, f.box, b) {
		e.Report(e.Doc.UseStandIn(emitter, sprite.StandIn))
	}
}

// whereIs says where a sprite's image comes from.
func whereIs(s fx.Sprite) string {
	switch {
	case s.File != "" && len(s.Data) > 0:
		return "The image is read from " + s.File + ", which must go with the effect."
	case s.File != "":
		return s.File + " is missing or cannot be read, so a stand-in is drawn."
	case len(s.Data) > 0:
		return fmt.Sprintf("The image, of %d bytes, is kept inside the effect.", len(s.Data))
	}
	return "There is no image, so a stand-in is drawn."
}
