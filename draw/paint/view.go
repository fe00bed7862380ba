package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// A View says where an effect appears. Without a camera, a 3D effect is seen
// from the side, with no perspective.
type View struct {
	X, Y   float32 // the pixel at which the origin appears, or the camera's target
	Scale  float32 // pixels to a unit of length; with a camera, at a distance of 1
	Camera *draw.Camera
}

// Through returns the view that a camera has on a picture of w × h pixels.
// The camera's target is in [Upright] axes.
func Through(camera *draw.Camera, w, h int) View {
	view := View{X: float32(w / 2), Y: float32(h / 2), Scale: float32(h), Camera: camera}
	if camera.Lens != 0 {
		view.Scale *= camera.Lens
	}
	return view
}

// Upright takes a point from an effect's axes to a camera's, which are
// right, up and ahead. It also takes it back.
func Upright(space fx.Space, p fx.Vec) fx.Vec {
	switch space {
	case fx.SpaceYDown:
		p.Y = -p.Y
	case fx.SpaceZUp:
		p.Y, p.Z = p.Z, p.Y
	}
	return p
}

// A Spot is where a point appears. Behind the camera, its Scale is 0 and it is
// off the picture.
type Spot struct {
	X, Y  float32
	Scale float32 // pixels to a unit of length there
	Depth float32 // its distance ahead of the camera
}

// Locate returns where a point in [Upright] axes appears.
func (v *View) Locate(p fx.Vec) Spot {
	scale := v.Scale
	if v.Camera != nil {
		if p = v.Camera.View(p); !(p.Z > 0) {
			return Spot{X: -1}
		}
		scale /= p.Z
	}
	return Spot{v.X + float32(p.X*scale), v.Y - float32(p.Y*scale), scale, p.Z}
}
