package film

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Write films the take into the file at path, and those that go with it. It
// refuses to replace any of the inputs.
func (t *Take) Write(ctx context.Context, path string, inputs safefile.Inputs) error {
	paths := []string{path}
	switch t.Kind {
	case Sheet:
		paths = append(paths, export.AtlasPath(path))
	case Numbered:
		paths = export.NumberedPaths(path, t.Frames)
	}
	if err := inputs.Check(paths...); err != nil {
		return err
	}
	clip, err := t.clip(ctx)
	switch {
	case err != nil:
		return err
	case t.Kind == Sheet:
		return export.Sheet(ctx, path, clip)
	case t.Kind == Numbered:
		return export.Numbered(ctx, paths, clip)
	}
	return export.File(ctx, path, t.Kind.encoder(), clip)
}

// Encode films a take whose kind is one file.
func (t *Take) Encode(ctx context.Context, w io.Writer) error {
	clip, err := t.clip(ctx)
	if err != nil {
		return err
	}
	return t.Kind.encoder()(ctx, w, clip)
}

func (k Kind) encoder() export.Encoder {
	switch k {
	case GIF:
		return export.GIF
	case Video:
		return export.Y4M
	}
	return export.PNG
}

func (t *Take) clip(ctx context.Context) (export.Clip, error) {
	if t.Crop {
		if err := t.crop(ctx); err != nil {
			return export.Clip{}, err
		}
	}
	clip := export.Clip{
		W: t.W * t.Scale, H: t.H * t.Scale, Count: t.Frames, FPS: t.FPS,
		Transparent: t.Transparent, Once: t.Once, Grid: t.Grid, Pivot: export.Point{X: 0.5, Y: 0.5}, Progress: t.Progress,
	}
	if e := t.subject.effect; e != nil {
		if at := e.source(t.W, t.H); at.Scale != 0 {
			clip.Pivot = export.Point{X: at.X / float32(t.W), Y: at.Y / float32(t.H)}
		}
	}
	retro := cmp.Or(t.subject.Retro, &player.Retro{})
	clip.Palette = retro.Palette
	clip.Frames = func(yield func(*draw.Canvas, error) bool) {
		flat := retro.Canvas(t.W, t.H)
		c, whole, out := draw.NewCanvas(flat.W, flat.H), draw.NewCanvas(t.W, t.H), draw.NewCanvas(clip.W, clip.H)
		frames := 0
		err := t.shoot(ctx, c, func(*draw.Canvas) bool {
			if t.Background == 0 && t.subject.Retro == nil {
				out.Enlarge(c, t.Scale)
			} else {
				for i, color := range c.Pix {
					flat.Pix[i] = color.Over(t.Background)
				}
				retro.Show(whole, t.Transparent)
				out.Enlarge(whole, t.Scale)
			}
			if frames++; frames == 1 {
				t.first = t.written(out.Pix[0])
			}
			t.varied = t.varied || slices.ContainsFunc(out.Pix, func(color draw.Color) bool { return t.written(color) != t.first })
			return yield(out, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
	return clip, nil
}

// written returns what the file keeps of a pixel.
func (t *Take) written(color draw.Color) draw.Color {
	switch {
	case !t.Transparent:
		return color | draw.Black
	case t.Kind == GIF && !export.GIFKeeps(color):
		return 0
	}
	return color
}

// Warnings returns what the user should know about a take that has been filmed.
func (t *Take) Warnings() (warnings []string) {
	e := t.subject.effect
	if !t.varied || e != nil && !e.shown {
		warnings = append(warnings, fmt.Sprintf("the picture of %s is blank: %s", t.subject.Name, t.whyBlank()))
	}
	if e != nil && e.overdrawn {
		warnings = append(warnings, fmt.Sprintf("some particles of %s were left out for overdraw, "+
			"as the others had covered the picture too many times over", t.subject.Name))
	}
	if t.Kind == GIF && t.FPS > export.MaxGIFRate {
		warnings = append(warnings, fmt.Sprintf("browsers slow down a GIF of over %d frames a second", export.MaxGIFRate))
	}
	return warnings
}

func (t *Take) whyBlank() string {
	steps := fmt.Sprint("step ", t.Skip+1)
	if t.Frames > 1 {
		steps = fmt.Sprintf("steps %d to %d", t.Skip+1, t.Skip+1+t.stepOf(t.Frames-1))
	}
	switch e := t.subject.effect; {
	case t.Kind == GIF && t.Transparent && t.first == 0 && e != nil && e.shown:
		return "a transparent GIF keeps only what is at least half opaque, and a PNG keeps all"
	case e == nil:
		return "it is all one colour in " + steps + " (a psys.System draws only when its Step is called)"
	case e.shown:
		return "it is all one colour in " + steps + ", on this background"
	case t.Skip >= t.subject.Still || t.Skip+t.Steps < t.subject.Still:
		return cmp.Or(e.why, fmt.Sprintf("no particle shows in %s, and its best step is %d", steps, t.subject.Still))
	default:
		return cmp.Or(e.why, "no particle shows in "+steps)
	}
}
