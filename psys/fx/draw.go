package fx

// Draw tells a renderer what to make of an emitter's particles. The zero value
// is a soft dot, as wide as the particle's size, laid over the picture.
type Draw struct {
	Shape  Shape
	Sprite Sprite
	Blend  Blend
	Mix    *Mix // replaces Blend
	Order  Order
	OnTop  bool // drawn after every emitter that is not

	Scale  float32 // the width drawn for each unit of size; 0 is 1
	Native bool    // size multiplies the image's own width and height in pixels
	Pivot  *Vec    // the pixel, from the image's top left, that it turns about; nil is the centre
	Turn   float32 // degrees added to the angle
	Depth  *Depth

	// A streak, line or fan is Length long, plus Stretch seconds of its
	// velocity, and at least MinLength times its width.
	Length, Stretch, MinLength float32
	// A ribbon's image repeats in each Repeat of its length (0 is once from
	// each particle to the next), and slides by Scroll repeats a second.
	Repeat, Scroll float32
}

// Width returns how wide a particle of the given size is drawn, at a distance
// from the camera. If Native is set, it is in widths of the image.
func (d *Draw) Width(size, distance float32) float32 {
	if law := d.Depth; law != nil {
		size *= law.Near + float32(distance*law.Growth)
		if size < law.Cutoff {
			size = 0
		}
		size = float32(size) + law.Base
	}
	if d.Scale != 0 {
		size *= d.Scale
	}
	return float32(size)
}

// A Shape is the geometry that stands for a particle.
type Shape uint8

// The shapes.
const (
	ShapeSprite Shape = iota // a square that faces the camera
	ShapePoint               // one pixel
	ShapeFlat                // a square that lies across the particle's Normal
	ShapeStreak              // a strip along its velocity, centred on it
	ShapeLine                // a hairline that fades away behind it
	ShapeFan                 // a triangle with its tip on it and its base behind
	ShapeRibbon              // a strip that joins it to [Pool.Previous]
	ShapeNone                // nothing
)

// A Sprite names an image. A renderer takes Data if there is any, and
// otherwise StandIn. A loader fills in Data from File.
type Sprite struct {
	Data    []byte // the content of an image file
	File    string // a path from the effect's own folder
	StandIn string // the name of an image that the renderer makes; "" is a soft dot
	Region  *Region
	Sheet   *Sheet // divides the image, or its region; it does not apply to a stand-in

	Premultiply bool // darken the image's colours by its alpha before they are blended
	Nearest     bool // do not smooth it
}

// A Region is a part of an image, in fractions of it from the top left. It
// does not apply to a stand-in.
type Region struct {
	Left, Top, Right, Bottom float32
	Cells                    int     // each particle picks one of this many, side by side
	Stride                   float32 // from one cell to the next, wrapping at the edge
}

// A Blend is a way to combine a particle's colour S and alpha a with the
// picture's colour F.
type Blend uint8

// The blends.
const (
	BlendOver   Blend = iota // S×a + F×(1-a)
	BlendAdd                 // S×a + F
	BlendDarken              // F×(1 - S×a)
)

// A Mix is the blend S×Source + F×Dest.
type Mix struct{ Source, Dest Factor }

// A Factor is one side of a [Mix].
type Factor uint8

// The factors.
const (
	FactorZero         Factor = iota
	FactorOne                 // 1
	FactorColor               // S
	FactorInverseColor        // 1-S
	FactorAlpha               // a
	FactorInverseAlpha        // 1-a
	FactorDest                // F
	FactorInverseDest         // 1-F
)

// An Order is the order in which an emitter's particles are drawn. Added light
// looks the same in any order, so it is always treated as OrderAny.
type Order uint8

// The orders.
const (
	OrderOldestFirst Order = iota
	OrderNewestFirst
	OrderAny // the fastest: the last particle takes a dead one's place
)

// Depth makes a particle's size depend on its distance z from the camera:
// it is drawn as if its size were Base + size×(Near + z×Growth), or just Base
// where the second term is below Cutoff.
type Depth struct{ Base, Near, Growth, Cutoff float32 }
