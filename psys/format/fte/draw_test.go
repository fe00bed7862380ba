package fte

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

func TestDefaultTypes(t *testing.T) {
	for fields, want := range map[string][2]fx.Shape{ // today, and classic
		"texture a":                 {fx.ShapeSprite, fx.ShapeSprite},
		`texture ""; scale 1`:       {fx.ShapeFan, fx.ShapeLine},
		"":                          {fx.ShapeLine, fx.ShapeLine},
		"type smoke":                {fx.ShapeSprite, fx.ShapeLine},
		"isbeam":                    {fx.ShapeRibbon, fx.ShapeRibbon},
		"texture a; type udecal":    {fx.ShapeFlat, fx.ShapeSprite},
		"texture a; type linespark": {fx.ShapeLine, fx.ShapeSprite},
	} {
		text := block("t", "count 1;"+fields)
		got := [2]fx.Shape{formattest.First(t, Format, text).Emitters[0].Draw.Shape, formattest.First(t, Classic, text).Emitters[0].Draw.Shape}
		if got != want {
			t.Errorf("%s: shapes %v, want %v", fields, got, want)
		}
	}
}

func TestSprites(t *testing.T) {
	const flat = "type udecal; texture a; "
	for fields, want := range map[string]fx.Sprite{
		"texture particles/fire":       {StandIn: "puff", File: "particles/fire", Region: &fx.Region{Top: 1, Right: 1}},
		"type udecal; texture my_glow": {StandIn: "glow", File: "my_glow"},
		"type texturedspark":           {StandIn: "glow"},
		"type beam":                    {StandIn: "beam"},
		"scale 1":                      {StandIn: "fan"},
		"texture classicparticle; tcoords 0 0 16 16 32": {StandIn: "disc"},
		"nearest_texture fte_bloodparticle":             {StandIn: "blot", Nearest: true},
		flat + "tcoords 1 2 3 4 8 2":                    {StandIn: "puff", File: "a", Region: &fx.Region{Left: 0.125, Top: 0.25, Right: 0.375, Bottom: 0.5, Cells: 2, Stride: 0.125}},
		flat + "tcoords 0 0 1 1 2 2 64":                 {StandIn: "puff", File: "a", Region: &fx.Region{Right: 0.5, Bottom: 0.5}},
		flat + "atlas 4 6 9":                            {StandIn: "puff", File: "a", Region: &fx.Region{Left: 0.5, Top: 0.25, Right: 0.75, Bottom: 0.5, Cells: 2, Stride: 0.25}},
	} {
		if got := formattest.First(t, Format, block("t", "count 1;"+fields)).Emitters[0].Draw.Sprite; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v with %+v", fields, got, got.Region)
		}
	}
}

const side = 200

// picture draws the first step of an effect from above, a pixel to a unit,
// with a texture of one solid white texel.
func picture(t *testing.T, s scene, fields string, background draw.Color) *draw.Canvas {
	t.Helper()
	in := s.start(t, oneLayer("alphadelta 0; "+fields))
	in.Step()
	white := draw.NewCanvas(1, 1)
	white.Clear(0xffffffff)
	painter := paint.Painter{Brushes: slices.Repeat([]paint.Brush{{Images: []*draw.Canvas{white}}}, len(in.Pools()))}
	camera := draw.Camera{Distance: 10000}
	camera.Orbit(0, 89.9)
	c := draw.NewCanvas(side, side)
	c.Clear(background)
	painter.Draw(c, in, paint.View{X: side / 2, Y: side / 2, Scale: camera.Distance, Camera: &camera})
	return c
}

func TestDrawnSizes(t *testing.T) {
	const moving = "count 1; velbias 600 0 0; up 0; orgbias -10 0 0; "
	for fields, want := range map[string][2]float64{
		"count 1; scale 80; rotationstart 45":                {42.4, 42.4},
		"count 1; scale 80; rotationstart 0":                 {60, 60},
		"count 1; scale 2; scalefactor 0; rotationstart 45":  {43, 43}, // 2.1213 × (0.25 + 2 × 10000 / 1000)
		"count 1; type udecal; scale 30; rotationstart 0":    {60, 60},
		moving + "type texturedspark":                        {60, 8},
		moving + "type texturedspark; stretchfactor -40":     {80, 8},
		moving + "type texturedspark; stretchfactor 0.001 5": {40, 8},
		moving + "type spark":                                {60, 1},
		moving + "type sparkfan; scale 4":                    {90, 8}, // 600 × (0.05 + 4 × 250 / 10000)
		"step 20; averageout; type beam; scale 6":            {80, 12},
	} {
		var s scene
		if strings.HasPrefix(fields, "step") {
			s.to.X = 80
		}
		var box image.Rectangle
		for i, color := range picture(t, s, fields, draw.Black).Pix {
			if color != draw.Black {
				box = box.Union(image.Rect(i%side, i/side, i%side+1, i/side+1))
			}
		}
		formattest.Near(t, fields+": width", float64(box.Dx()), want[0], 2+want[0]/10)
		formattest.Near(t, fields+": height", float64(box.Dy()), want[1], 2+want[1]/10)
	}
}

func TestBlends(t *testing.T) {
	const S, a, F = 0.8, 0.5, 0.2
	for words, want := range map[string]float64{
		"blendalpha premul_blend modulate merge rtsmoke": S*a + F*(1-a),
		"add adda premul_add":                            S*a + F,
		"premul_subtract":                                F * (1 - S*a),
		"subtract":                                       S*a + F*(1-S),
		"invmod invmoda":                                 F * (1 - a),
		"invmodc":                                        F * (1 - S),
		"addc":                                           S*S + F,
		"blendcolour blendcolor":                         S*S + F*(1-S),
	} {
		for word := range strings.FieldsSeq(words) {
			c := picture(t, scene{}, "count 1; scale 80; rgbf 0.8; alpha 0.5; blend "+word, 0xff333333)
			formattest.Near(t, word, float64(c.At(side/2, side/2)&255), math.Round(255*want), 2)
		}
	}
}

func TestLightIsDrawnOverLaterSmoke(t *testing.T) {
	const smoke = ";};r_part +t;{;" + visible + "count 1; scale 80; rgb 0"
	for blend, want := range map[string]draw.Color{"add": 0xffffffff, "addc": 0xffffffff, "blendalpha": draw.Black} {
		c := picture(t, scene{}, "count 1; scale 80; blend "+blend+smoke+"; alphadelta 0", draw.Black)
		if got := c.At(side/2, side/2); got != want {
			t.Errorf("%s under smoke: %08x, want %08x", blend, got, want)
		}
	}
}
