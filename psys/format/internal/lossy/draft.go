package lossy

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A Draft is a private copy of an effect's main emitter, in 2D, that a writer
// empties. Its Pool, Life and the Start of its size, alpha and colour are set,
// and its looks have no keys.
type Draft struct {
	fx.Emitter
	Image fx.Sprite // its Data, File and StandIn, which the writer deals with
	lost  []string
}

// Take returns a part of a draft, and clears it so that it is not called lost.
func Take[T any](part *T) T {
	var zero T
	taken := *part
	*part = zero
	return taken
}

// Lose records that a part could not be kept as it was, and what became of it.
func (d *Draft) Lose(part, format string, args ...any) {
	if line := part + ": " + fmt.Sprintf(format, args...); !slices.Contains(d.lost, line) {
		d.lost = append(d.lost, line)
	}
}

// losses returns what was recorded, and then whatever was not taken.
func (d *Draft) losses() []string {
	d.loseRest("", reflect.ValueOf(d.Emitter))
	return d.lost
}

func (d *Draft) loseRest(path string, part reflect.Value) {
	if part.IsZero() {
		return
	}
	switch part.Interface().(type) {
	case fx.Range, fx.Vec, fx.RGB:
	default:
		if part.Kind() == reflect.Struct {
			for field, value := range part.Fields() {
				d.loseRest(path+"."+codec.Key(field.Name), value)
			}
			return
		}
	}
	d.Lose(path[1:], "the format has nothing like it")
}

// Mean returns the middle of r.
func Mean(r fx.Range) float32 { return float32((r.Min + r.Max) / 2) }

// Tidy rounds v to six digits, which is all that sums in float32 can be trusted for.
func Tidy(v float32) float32 {
	if v == 0 {
		return 0
	}
	unit := math.Pow(10, 5-math.Floor(math.Log10(math.Abs(float64(v)))))
	return float32(math.Round(float64(v)*unit) / unit)
}

// MeanLife returns the life of an average particle, which is at least a step.
func (d *Draft) MeanLife() float32 { return max(Mean(d.Life), 1.0/fx.StepsPerSecond) }

// Middle takes a range for a format that holds one number.
func (d *Draft) Middle(r *fx.Range, path string) float32 {
	if r.Min != r.Max {
		d.Lose(path, "a range became its mean")
	}
	return Mean(Take(r))
}

// Ends takes a track as its values at birth and at death. If relative, end is
// to be added to start.
func (d *Draft) Ends(t *fx.Track) (start, end fx.Range, relative bool) {
	if s := Take(&t.Start); s != nil {
		start = *s
	}
	relative = Take(&t.Relative) || t.End == nil
	if e := Take(&t.End); e != nil {
		end = *e
	}
	if life := d.MeanLife(); life < fx.Forever {
		end = add(end, scale(Take(&t.Rate), life))
	}
	return start, end, relative
}

// AbsoluteEnds is [Draft.Ends] for a format that draws the two ends apart.
func (d *Draft) AbsoluteEnds(t *fx.Track, path string) (start, end fx.Range) {
	start, end, relative := d.Ends(t)
	if relative {
		if end = add(start, end); start.Min != start.Max {
			d.Lose(path, "a particle's last value no longer follows from its first")
		}
	}
	return start, end
}

// Slope takes a track as one value at birth and one change in each second.
func (d *Draft) Slope(t *fx.Track, path string) (start, rate float32) {
	rate = d.Middle(&t.Rate, path)
	from, to, relative := d.Ends(t)
	start, change := d.Middle(&from, path), d.Middle(&to, path)
	if !relative {
		change -= start
	}
	return start, rate + Tidy(change/d.MeanLife())
}

// ColorEnds takes the colour as its ranges at birth and at death.
func (d *Draft) ColorEnds() (start, end fx.ColorRange) {
	c := &d.Look.Color
	start = *Take(&c.Start)
	if e := Take(&c.End); e != nil {
		end = *e
	} else if end = start; start.Min != start.Max {
		d.Lose("look.color", "a particle's last colour no longer follows from its first")
	}
	if life := d.MeanLife(); life < fx.Forever {
		gain := asVec(Take(&c.Rate)).Scale(life)
		end.Min, end.Max = asRGB(asVec(end.Min).Add(gain)), asRGB(asVec(end.Max).Add(gain))
	}
	return start, end
}

// ColorSlope takes the colour as one value at birth and one change in each second.
func (d *Draft) ColorSlope() (start, rate fx.RGB) {
	own := asVec(Take(&d.Look.Color.Rate))
	from, to := d.ColorEnds()
	if from.Min != from.Max || to.Min != to.Max {
		d.Lose("look.color", "a range became its mean")
	}
	first := meanColor(from)
	return asRGB(first), asRGB(own.Add(meanColor(to).Sub(first).Scale(1 / d.MeanLife())))
}

// Velocity takes the launch as a box of velocities: its middle, and half its size.
func (d *Draft) Velocity() (middle, half fx.Vec) {
	middle, half = Take(&d.Launch.Velocity), Take(&d.Launch.Box)
	speed, angle := Take(&d.Launch.Speed), Take(&d.Launch.Angle)
	if speed == (fx.Range{}) {
		return middle, half
	}
	if speed.Min != speed.Max || angle.Min != angle.Max {
		d.Lose("launch", "an angle and a speed became a box of velocities")
	}
	// An even spread is √3 standard deviations either side of its mean.
	const samples = 16
	var mean, square fx.Vec
	for i := range samples * samples {
		a := fmath.Lerp(angle.Min, angle.Max, (float32(i/samples)+0.5)/samples)
		s := fmath.Lerp(speed.Min, speed.Max, (float32(i%samples)+0.5)/samples)
		v := fx.Vec{X: fmath.Cos(a), Y: fmath.Sin(a)}.Scale(s)
		mean, square = mean.Add(v.Scale(1.0/samples/samples)), square.Add(v.Mul(v).Scale(1.0/samples/samples))
	}
	variance := square.Sub(mean.Mul(mean))
	return middle.Add(mean), half.Add(fx.Vec{X: fmath.Sqrt(3 * max(variance.X, 0)), Y: fmath.Sqrt(3 * max(variance.Y, 0))})
}

// Polar takes the launch as ranges of angle and speed.
func (d *Draft) Polar() (angle, speed fx.Range) {
	if d.Launch.Velocity == (fx.Vec{}) && d.Launch.Box == (fx.Vec{}) {
		return Take(&d.Launch.Angle), Take(&d.Launch.Speed)
	}
	middle, half := d.Velocity()
	length, spread := hypot(middle.X, middle.Y), hypot(half.X, half.Y)/math.Sqrt2
	if spread > 0 {
		d.Lose("launch", "a box of velocities became an angle and a speed")
	}
	heading := fmath.Atan2(middle.Y, middle.X)
	if length <= spread/2 {
		return fx.Around(90, 180), fx.Range{Min: 0.3 * spread, Max: 1.2 * spread}
	}
	return fx.Around(heading, fmath.Atan2(spread, length)), fx.Around(length, spread)
}

func hypot(x, y float32) float32 { return float32(math.Hypot(float64(x), float64(y))) }

func add(a, b fx.Range) fx.Range { return fx.Range{Min: a.Min + b.Min, Max: a.Max + b.Max} }
func scale(r fx.Range, k float32) fx.Range {
	return fx.Range{Min: float32(r.Min * k), Max: float32(r.Max * k)}
}
func asVec(c fx.RGB) fx.Vec            { return fx.Vec{X: c.R, Y: c.G, Z: c.B} }
func asRGB(v fx.Vec) fx.RGB            { return fx.RGB{R: v.X, G: v.Y, B: v.Z} }
func meanColor(c fx.ColorRange) fx.Vec { return asVec(c.Min).Add(asVec(c.Max)).Scale(0.5) }
