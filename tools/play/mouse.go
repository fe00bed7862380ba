package play

import (
	"math"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fmath"
)

// A mouse moves the source and fires. In 3D it turns the camera, and moves the
// source only with the right button.
type mouse struct {
	x, y        float32
	placed      bool          // x and y are known
	held        screen.Button // 0 is none
	travelled   float32       // since the last press, or the scene's start
	movedCamera bool          // by the mouse or by keys
}

// slack is how far the mouse may slip, in pixels, and count as still.
const slack = 3

func (m *mouse) handle(e screen.Event, st *stage.Stage, c *draw.Canvas) {
	var dx, dy float32
	if m.placed {
		dx, dy = e.X-m.x, e.Y-m.y
	}
	m.x, m.y, m.placed = e.X, e.Y, true
	m.travelled += fmath.Abs(dx) + fmath.Abs(dy)

	switch e.Kind {
	case screen.Wheel:
		st.Zoom(float32(math.Pow(zoomStep, float64(e.Turn))))
		m.movedCamera = true
	case screen.MouseDown:
		m.held, m.travelled = e.Button, 0
		if !st.Is3D() || e.Button == screen.RightButton {
			st.PointAt(e.X, e.Y, c.W, c.H)
		}
		if !st.Is3D() && e.Button == screen.LeftButton {
			st.FireByHand()
		}
	case screen.MouseUp:
		if st.Is3D() && m.held == screen.LeftButton && m.travelled <= slack {
			st.FireByHand()
		}
		m.held = 0
	case screen.MouseMove:
		switch {
		case m.travelled <= slack: // a window that opens under the mouse reports a move
		case !st.Is3D() || m.held == screen.RightButton:
			st.PointAt(e.X, e.Y, c.W, c.H)
		case m.held != 0:
			perPixel := 180 / float32(c.H)
			st.Orbit(-dx*perPixel, dy*perPixel)
			m.movedCamera = true
		}
	}
}
