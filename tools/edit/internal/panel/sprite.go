package panel

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/standin"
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

func (e *Editor) imageData(f field) {
	size := len(get[[]byte](f))
	b := ui.Button{Label: fmt.Sprintf("%d bytes: remove", size), Hint: f.hint}
	if size == 0 {
		b.Label, b.Off = "no image", true
	}
	if emitter := e.Doc.Selected(); e.ui.Button(f.Path, f.box, b) {
		e.Report(e.Doc.UseStandIn(emitter, e.Doc.Effect().Emitters[emitter].Draw.Sprite.StandIn))
	}
}
