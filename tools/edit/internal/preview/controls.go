package preview

import (
	"slices"

	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

// Input returns what the preview, as the host, gives one of the effect's inputs.
func (p *Preview) Input(input fx.Input) stage.Setting {
	for _, list := range [][]stage.Setting{p.want.options.Inputs, p.stagedInputs()} {
		if i := slices.IndexFunc(list, func(s stage.Setting) bool { return s.Name == input.Name }); i >= 0 {
			return list[i]
		}
	}
	return stage.Setting{Name: input.Name, Value: input.Value, Vector: input.Vector}
}

// stagedInputs returns the inputs as the stage has them, which may have chosen one to wake the effect.
func (p *Preview) stagedInputs() (settings []stage.Setting) {
	if p.stage != nil {
		for _, input := range p.stage.Effect.Inputs {
			settings = append(settings, stage.Setting{Name: input.Name, Value: input.Value, Vector: input.Vector})
		}
	}
	return settings
}

// SetInput acts as the host would. The effect is not changed.
func (p *Preview) SetInput(setting stage.Setting) {
	if len(p.want.options.Inputs) == 0 {
		p.want.options.Inputs = slices.DeleteFunc(p.stagedInputs(), func(s stage.Setting) bool { return s.Value == 0 })
	}
	inputs := slices.DeleteFunc(slices.Clone(p.want.options.Inputs), func(s stage.Setting) bool { return s.Name == setting.Name })
	p.want.options.Inputs = append(inputs, setting)
	if p.stale = p.stale || p.next.Busy(); p.stage != nil {
		p.stage.Set(setting)
	}
}

// Framing returns what the camera shows, or nil if nothing is on show yet.
func (p *Preview) Framing() *player.Framing {
	if p.stage == nil {
		return nil
	}
	return new(p.stage.Framing)
}

// Source returns the pixel at which the source appears in a picture of w × h.
func (p *Preview) Source(w, h int) (x, y float32) {
	if p.stage == nil {
		return -1, -1
	}
	spot := p.stage.View(w, h).Locate(paint.Upright(p.stage.Effect.Space, p.stage.Instance.Source()))
	return spot.X, spot.Y
}

// MoveSource moves the source to a pixel of a picture of w × h.
func (p *Preview) MoveSource(x, y float32, w, h int) {
	if p.stage != nil {
		p.stage.PointAt(x, y, w, h)
		p.want.source = new(p.stage.Instance.Source())
	}
}

// PutSource is like MoveSource, but the source leaves no trail on its way.
func (p *Preview) PutSource(x, y float32, w, h int) {
	if p.MoveSource(x, y, w, h); p.stage != nil {
		p.stage.Instance.JumpTo(*p.want.source)
	}
}

// Fire sets the effect off.
func (p *Preview) Fire() {
	if p.stage != nil {
		p.stage.Fire()
	}
}

// Zoom makes the picture so many times larger.
func (p *Preview) Zoom(factor float32) {
	if p.stage != nil {
		p.stage.Zoom(factor)
	}
}

// Fit frames the effect afresh.
func (p *Preview) Fit() {
	if p.stage != nil {
		p.stage.Refit()
		p.stage.Zoom(roomToGrow)
	}
}

// Turn drags the view by so many pixels of a picture of w × h: round a 3D
// effect, or across a 2D one.
func (p *Preview) Turn(dx, dy float32, w, h int) {
	const degreesPerPixel = 0.4
	if p.stage == nil {
		return
	}
	if p.stage.Is3D() {
		p.stage.Orbit(-dx*degreesPerPixel, dy*degreesPerPixel)
		return
	}
	f := &p.stage.Framing
	f.Center = f.Center.Add(fx.Vec{X: -dx, Y: dy}.Scale(1 / p.stage.View(w, h).Scale))
}
