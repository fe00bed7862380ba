package preview

import (
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/export"
)

// A Shot is the size and length of a clip.
type Shot struct {
	Width, Height int
	Seconds       float32
}

// clipRate is the frames a second of a clip: the most that a GIF plays evenly.
const clipRate = 30

// Clip returns the effect as the preview shows it, for use on any goroutine. A
// one-shot is filmed from its start, and an endless effect once it has settled.
func (p *Preview) Clip(shot Shot, transparent bool) export.Clip {
	want, framing, hidden, background := p.want, p.Framing(), slices.Clone(p.Hidden), Backgrounds[p.Background].Color
	clip := export.Clip{W: shot.Width, H: shot.Height, Count: max(int(shot.Seconds*clipRate+0.5), 1), FPS: clipRate, Transparent: transparent}
	clip.Frames = func(yield func(*draw.Canvas, error) bool) {
		s, err := want.Stage()
		if err != nil {
			yield(nil, err)
			return
		}
		if dress(s, hidden, background); transparent {
			s.Background = 0
		}
		if framing != nil {
			s.Framing = *framing
		}
		if want.effect.Endless() {
			s.Seek(s.Still)
		}
		c := draw.NewCanvas(clip.W, clip.H)
		for range clip.Count {
			s.Seek(s.Instance.Steps() + fx.StepsPerSecond/clipRate)
			if s.Draw(c); !yield(c, nil) {
				return
			}
		}
	}
	return clip
}
