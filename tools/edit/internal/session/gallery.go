package session

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/preview"
)

// pageSize is how many effects a gallery shows at once.
const pageSize = 28

// A Gallery offers effects as live thumbnails.
type Gallery struct {
	Title    string
	Strength float64 // of the mutations, or 0 if these are not mutations
	Page     int
	Pages    int
	Shown    []*fx.Effect // those of this page
	Thumbs   *preview.Thumbs

	effects []*fx.Effect
	framing *player.Framing
	pick    func(i int)
}

// Turn shows another page, if there is one.
func (g *Gallery) Turn(by int) {
	g.Pages = (len(g.effects) + pageSize - 1) / pageSize
	if page := max(min(g.Page+by, g.Pages-1), 0); page != g.Page || g.Thumbs == nil {
		g.Page, g.Shown = page, g.effects[page*pageSize:min((page+1)*pageSize, len(g.effects))]
		g.Thumbs = preview.NewThumbs(g.Shown, g.framing)
	}
}

// Pick chooses one of the effects that are shown.
func (g *Gallery) Pick(i int) { g.pick(g.Page*pageSize + i) }

func (s *Session) show(g *Gallery) {
	s.Gallery = g
	g.Turn(0)
}

// Starter returns a plain effect to build on, as the content of a file by that name.
func Starter(name string) *format.File {
	file, err := format.Read(name, []byte(starter), doc.Native)
	if err != nil {
		panic(err)
	}
	return file
}

const starter = `version = 1

[[emitter]]
life = [1, 1.5]
emit.rate = 120
launch.speed = [100, 160]
launch.angle = [75, 105]
look.size = 24
look.alpha = { start = 0.4, ramp = [1, 0] }
draw.blend = "add"
`

// ShowBuiltIns offers the built-in effects to start from.
func (s *Session) ShowBuiltIns() {
	files := []*format.File{Starter("plain.toml")}
	for _, name := range effects.Names() {
		source, _ := effects.Source(name)
		if file, err := format.Read(name+".toml", source, doc.Native); s.Report(err) {
			files = append(files, file)
		}
	}
	g := &Gallery{Title: "Start from…"}
	for _, file := range files {
		g.effects = append(g.effects, file.Effects[0])
	}
	g.pick = func(i int) { s.enter(files[i], false) }
	s.show(g)
}

// ShowSiblings offers the other effects of the document's file.
func (s *Session) ShowSiblings() { s.showEffects(s.Doc.File(), s.Doc.Path() != "") }

func (s *Session) showEffects(file *format.File, onDisk bool) {
	s.show(&Gallery{
		Title:   fmt.Sprintf("The %d effects in %s", len(file.Effects), filepath.Base(file.Name)),
		effects: file.Effects,
		pick:    func(i int) { s.leave(func() { s.open(doc.New(file, file.Effects[i], onDisk)) }) },
	})
}

// Mutate offers variations on the effect, of a strength from 0 to 1. The first is the effect itself.
func (s *Session) Mutate(strength float64) {
	const count = 12
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	g := &Gallery{Title: "Mutate: pick a variation", Strength: strength, framing: s.Preview.Framing()}
	variants := []doc.Variant{s.Doc.Mutate(0, random)}
	for len(variants) < count {
		variants = append(variants, s.Doc.Mutate(strength, random))
	}
	for _, v := range variants {
		g.effects = append(g.effects, v.Effect)
	}
	g.pick = func(i int) {
		s.Gallery = nil
		s.Report(s.Doc.Take(variants[i]))
	}
	s.show(g)
}
