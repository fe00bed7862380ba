package param

import "github.com/mote4k/mote/psys/fx"

var viewRows = []row{
	plain("Background", "The colour behind the effect. Left out, the viewer chooses.").main(),
	plain("Source", "Keep the source still, carry it about, or shoot whole trails.").main(),
	fresh(number("To", "u", -500, 500, "Where a shot trail ends. Left out, the viewer chooses."), fx.Vec{X: 256}),
	number("Refire", "s", 0, 10, "The time between firings of a one-shot. At 0 the viewer chooses.").main(),
	number("Radius", "u", 0, 1000, "How far around the centre to show. At 0 the effect is framed to fit.").main(),
	number("Center", "u", -500, 500, "The point to look at, if a radius is set.").main(),
	number("Floor", "u", -500, 500, "The height of the ground that particles can hit.").main(),
	number("Pitch", "°", -90, 90, "How far above the level to look from, in 3D. At 0 the viewer chooses."),
	number("Still", "s", 0, 10, "The time at which it makes a good picture. At 0 the viewer chooses."),
	number("Water", "u", -500, 500, "The height below which all is liquid."),
	number("Travel", "u/s", -200, 200, "The velocity at which the source travels."),
	plain("TravelInput", "An input that multiplies that velocity."),
	fresh(plain("Retro", "Shows it as pixel art."), fx.Retro{Palette: fx.PalettePico8, Lines: 90, Snap: true}).main(),
}

var retroRows = []row{
	plain("Palette", "The only colours that are shown.").main(),
	plain("Colors", "Colours of your own, added to the palette."),
	plain("Dither", "Mix the palette's colours in an ordered pattern.").main(),
	number("Lines", "px", 0, 360, "About how many pixels high the picture is. At 0, as many as it has.").main(),
	plain("Snap", "Sprites have hard edges, and keep to whole pixels.").main(),
}
