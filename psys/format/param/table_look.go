package param

import "github.com/mote4k/mote/psys/fx"

var white = fx.RGB{R: 1, G: 1, B: 1}

var lookRows = []row{
	plain("Color", "The colour over its life. Left out, white.").main(),
	fresh(number("Size", "u", 0, 300, "The size over its life. Left out, 1.").main(), fx.Exactly(1)),
	fresh(number("Width", "×", 0, 4, "Multiplies a sprite's size across, over its life.").main(), fx.Exactly(1)),
	fresh(number("Height", "×", 0, 4, "Multiplies a sprite's size from top to bottom, over its life.").main(), fx.Exactly(1)),
	fresh(number("Alpha", "", 0, 1, "The opacity over its life. Left out, 1.").main(), fx.Exactly(1)),
	number("Angle", "°", -360, 360, "The sprite's turn over its life, clockwise.").main(),
	number("FadeIn", "s", 0, 5, "The time that it takes to appear.").main(),
	number("FadeOut", "s", 0, 5, "The time that it takes to vanish.").main(),
	plain("FadeColor", "Fades dim the colour as well as the alpha."),
	plain("WholeAngles", "Drop the fractions of the angles drawn at birth."),
	plain("WrapAngle", "Keep the sprite's angle within 0 to 360."),
	fresh(plain("Facing", "Turns a 2D sprite so that its right side leads."), fx.Facing{Offset: 90, Follow: 10}),
}

var trackRows = []row{
	inherited("Start", "", "The value at birth.").main().short(),
	inherited("End", "", "The value at death. Left out, the same as at birth.").main(),
	number("Keys", "×", 0, 1, "A curve, from birth to death, that multiplies the value.").key("ramp").main(),
	plain("Curve", "What the ramp does: multiply smoothly, multiply in steps, or add its change."),
	plain("Relative", "The end is added to the start."),
	inherited("Rate", "/s", "The change in each second."),
	number("Friction", "/s", -10, 10, "How fast the change slows down."),
	inherited("Aged", "/s", "The change for each second of life used up at birth."),
}

var tintRows = []row{
	plain("Keys", "Colours, from birth to death, that multiply the colour.").key("ramp").main(),
	fresh(plain("Start", "The colour at birth.").main().short(), fx.ColorRange{Min: white, Max: white}),
	fresh(plain("End", "The colour at death. Left out, the same as at birth.").main(), fx.ColorRange{Min: white, Max: white}),
	plain("Inherit", "Multiply by the colour that its parent had when it started this child."),
	plain("Curve", "What the ramp does: multiply smoothly, multiply in steps, or add its change."),
	number("Rate", "/s", -5, 5, "The change of red, green and blue in each second."),
	number("RateTime", "s", 0, 10, "The age at which that change stops. At 0, never."),
	number("Aged", "/s", -5, 5, "The change for each second of life used up at birth."),
	plain("Palette", "One of these, picked at random, is added to the start."),
	plain("Stripes", "Replaces the palette on every other stretch of a trail."),
	number("StripeLength", "u", 0, 100, "The length of each of those stretches."),
}

var colorRangeRows = []row{
	plain("Min", "One end of the colours to draw from.").main(),
	plain("Max", "The other end.").main(),
	number("Sync", "", 0, 1, "How far red, green and blue vary together. At 1, 1, 1 there are no stray hues."),
}

var facingRows = []row{
	number("Offset", "°", -180, 180, "Added to the angle: 90 makes the top lead.").main(),
	number("Follow", "/s", 0, 60, "How fast it turns to its present heading. At 0 it keeps the first.").main(),
	number("Snap", "s", 0, 5, "Until this age it turns at once."),
	plain("Replace", "Drop the start of the sprite's own angle, though not its change."),
}

var drawRows = []row{
	plain("Blend", "Paint over the picture, add light to it, or darken it.").main(),
	plain("Shape", "The geometry that stands for a particle.").main(),
	plain("Sprite", "The image: embedded data, or else a file, or else a stand-in.").main(),
	number("Stretch", "s", 0, 2, "A streak, line or fan is longer by this much of its velocity."),
	number("Length", "u", 0, 300, "The length of a streak, line or fan at rest."),
	number("MinLength", "×", 0, 10, "Its least length, in widths."),
	number("Scale", "×", 0, 10, "The width drawn for each unit of size. Left at 0, 1."),
	plain("Native", "Size multiplies the image's own width and height in pixels."),
	number("Pivot", "px", 0, 256, "The pixel that the image turns about. Left out, its centre."),
	number("Turn", "°", -180, 180, "Added to the angle when it is drawn."),
	plain("Order", "Which particles are drawn first. Any is the fastest."),
	plain("OnTop", "Draw it after every emitter that lacks this, as a flash over its smoke."),
	number("Repeat", "u", 0, 500, "The length in which a ribbon's image repeats. At 0, from particle to particle."),
	number("Scroll", "/s", -10, 10, "How many repeats a ribbon's image slides by in a second."),
	fresh(plain("Mix", "A blend of your own: the particle times one factor plus the picture times another."),
		fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorOne}),
	fresh(plain("Depth", "Makes the size depend on the distance from the camera."), fx.Depth{Near: 1}),
}

var spriteRows = []row{
	plain("StandIn", "One of mote's own sprites, drawn where there is no image. Left out, a soft dot.").role(SpriteName).main().short(),
	plain("File", "An image file, from the effect's own folder.").role(ImagePath).main(),
	fresh(plain("Sheet", "Makes the image a flipbook: a grid of frames, row by row.").main(), fx.Sheet{Columns: 4, Rows: 4}),
	plain("Data", "The content of an image file, kept inside the effect."),
	plain("Premultiply", "Darken the image's colours by its alpha before they are blended."),
	plain("Nearest", "Do not smooth the image."),
	fresh(plain("Region", "The part of the image to use."), fx.Region{Right: 1, Bottom: 1}),
}

var regionRows = []row{
	number("Left", "", 0, 1, "Its left edge, as a share of the image's width.").main(),
	number("Top", "", 0, 1, "Its top edge, as a share of the image's height.").main(),
	number("Right", "", 0, 1, "Its right edge.").main(),
	number("Bottom", "", 0, 1, "Its bottom edge.").main(),
	number("Cells", "", 0, 16, "Each particle picks one of this many regions, side by side."),
	number("Stride", "", 0, 1, "The step from one cell to the next."),
}

var sheetRows = []row{
	number("Columns", "", 1, 16, "The frames in each row.").main(),
	number("Rows", "", 1, 16, "The rows of frames.").main(),
	number("Frames", "", 0, 64, "How many of the cells are used. At 0, all.").main(),
	number("Rate", "/s", -60, 60, "Frames a second, round and round. At 0 it runs through them once in a life.").main(),
	plain("Random", "Each particle starts at a frame of its own.").main(),
}

var mixRows = []row{
	plain("Source", "The factor for the particle's colour.").main(),
	plain("Dest", "The factor for the picture's colour.").main(),
}

var depthRows = []row{
	number("Base", "u", 0, 100, "A size that is added at any distance.").main(),
	number("Near", "×", 0, 10, "Multiplies the size at the camera.").main(),
	number("Growth", "/u", 0, 0.1, "Added to that factor for each unit of distance.").main(),
	number("Cutoff", "u", 0, 100, "Where the size comes to less than this, only the base is drawn.").main(),
}
