package preview

import (
	"slices"

	"github.com/mote4k/mote/tools/internal/film"
)

// Subject returns a function that stages the effect for filming, as the preview
// now shows it. The function may be called from any goroutine.
func (p *Preview) Subject() func() (*film.Subject, error) {
	want, framing, hidden, background := p.want, p.Framing(), slices.Clone(p.Hidden), Backgrounds[p.Background].Color
	return func() (*film.Subject, error) {
		s, err := want.Stage()
		if err != nil {
			return nil, err
		}
		if setDisplay(s, hidden, background); framing != nil {
			s.Framing = *framing
		}
		return film.Effect(want.effect.Name, s, want.Seed()), nil
	}
}
