package preview

import "github.com/mote4k/mote/psys/fx"

// Staging returns an effect's view with the floor, and whatever else the
// preview has chosen that its particles depend on.
func (p *Preview) Staging(e *fx.Effect) fx.View {
	p.Show(e)
	if p.Settle(); p.Err != nil {
		return e.View
	}
	return p.stage.Staging()
}
