package param

import "github.com/mote4k/mote/psys/fx"

var freshAir = fx.Air{Mass: 1, Drag: 1}

var placeRows = []row{
	number("Box", "u", 0, 500, "Anywhere this far from the source, either way on each axis.").main(),
	number("Ball", "u", 0, 500, "Anywhere in the ball with these radii.").main(),
	number("Offset", "u", -500, 500, "This far from the source.").main(),
	number("Along", "u", -500, 500, "This far along the aim."),
	plain("Input", "A vector input that is added."),
	plain("AimInput", "A vector input that, unless it is zero, replaces the aim."),
	number("Project", "u", 0, 500, "If set, on the nearest surface within this distance, or not at all."),
	fresh(plain("Pattern", "On a figure, which gives both the place and a velocity."),
		fx.Pattern{Figure: fx.FigureRing, Size: fx.Vec{X: 40, Y: 40, Z: 40}, Upright: true}),
}

var patternRows = []row{
	plain("Figure", "The figure. Its z axis is the aim.").main(),
	number("Size", "u", 0, 500, "The figure's radii.").main(),
	number("Speed", "u/s", -1000, 1000, "The velocity at those radii: outward, or inward if negative.").main(),
	plain("Upright", "Use the world's axes, whatever the aim."),
	plain("Flat", "A sphere, ball or cloud has no height."),
	plain("Closed", "A ring's last particle lies on its first."),
	number("Period", "u", 0, 500, "The cell of a grid or splash; the wave of a spiral or zigzag."),
	number("Turns", "", 0, 10, "The turns that a ring's burst is spread over. Left at 0, 1."),
	number("Phase", "°", -360, 360, "The angle at which a ring or spiral starts."),
	number("Scatter", "", 0, 100, "How ragged a cloud, grid or splash is; how wide a swarm circles."),
	number("Swell", "", 0, 100, "The mean radius of a cloud; how much a swarm swells."),
}

var launchRows = []row{
	number("Speed", "u/s", 0, 1000, "The speed at birth, in the direction of the angle or the cone.").main(),
	number("Angle", "°", -360, 360, "The direction, from the x axis towards the y axis.").role(Direction).main(),
	number("Velocity", "u/s", -1000, 1000, "A velocity that all of them get."),
	number("Box", "u/s", 0, 1000, "Up to this much more, either way on each axis."),
	number("Ball", "u/s", 0, 1000, "Up to this much more, outward from the centre of the place's ball."),
	number("Along", "×", -500, 500, "The aim times this, so that a longer aim is faster."),
	number("Inherit", "", 0, 1, "The share that it takes of its source's velocity: for a child, its parent's.").main(),
	fresh(plain("Cone", "A spread of directions in 3D, in place of the angle."), fx.Cone{Size: fx.Vec{X: 0.3, Y: 0.3, Z: 1}}),
}

var coneRows = []row{
	number("Size", "", 0, 5, "The two radii of the cone's base, and its height.").main(),
	number("Axis", "", -1, 1, "Where the cone points. Left at 0, along z.").main(),
}

var forcesRows = []row{
	number("Gravity", "u/s²", -1000, 1000, "A steady pull on every particle.").main(),
	number("Friction", "/s", -10, 10, "The share of velocity lost in a second. Negative speeds up.").main(),
	number("Radial", "u/s²", -1000, 1000, "A push away from the source. Negative pulls in.").main(),
	number("Tangential", "u/s²", -1000, 1000, "A push around the source, from the x axis towards the y axis.").role(Turning).main(),
	number("AxisFriction", "/s", -10, 10, "More friction, on each axis."),
	number("MaxSpeed", "u/s", 0, 1000, "The most speed that it can have. At 0, no limit."),
	number("Sag", "u/s³", -1000, 1000, "Times the square of the age, a velocity on top of its own."),
	plain("MoveFirst", "Apply gravity after each step's move, not before."),
	fresh(plain("Flurry", "Kicks every particle now and then, each its own way."),
		fx.Flurry{Kick: fx.Vec{X: 30, Y: 30}, Every: fx.Range{Min: 0.1, Max: 0.3}}),
	fresh(plain("Wind", "The motion of the air."), fx.Wind{Velocity: fx.Vec{X: 60}, Push: 1}),
	fresh(plain("Air", "Treats particles as puffs of vapour, which drift and hang together."), freshAir),
}

var flurryRows = []row{
	number("Kick", "u/s", 0, 500, "The most velocity gained, either way on each axis.").main(),
	number("Every", "s", 0, 5, "The time between kicks.").main(),
}

var windRows = []row{
	number("Velocity", "u/s", -500, 500, "The wind's velocity.").main(),
	number("Push", "/s", 0, 10, "Times the wind, an acceleration.").main(),
	plain("Input", "A vector input that is added to the wind."),
}

var airRows = []row{
	number("Mass", "", 0, 10, "A puff's mass at birth. It is at least 0.01.").main(),
	number("Drag", "/s", 0, 10, "Over the mass, how fast its velocity nears the wind's.").main(),
	number("MassLoss", "", 0, 1, "The share of its mass lost by death."),
	number("Spring", "/s²", 0, 10, "Holds it at its first distance from the puff before it."),
	number("Damping", "/s", 0, 10, "Resists a change in that distance."),
	number("Delay", "s", 0, 5, "The wait before these, gravity or wind act."),
}

var fieldRows = []row{
	number("Place", "u", -500, 500, "Where it is, from the source.").main(),
	number("Radius", "u", 0, 1000, "The distance at which it has faded to nothing. At 0 it is as strong everywhere.").main(),
	number("Attract", "u/s²", -2000, 2000, "A pull towards the place. Negative repels.").main(),
	fresh(plain("Vortex", "Carries particles round a line through the place.").main(), fx.Vortex{Speed: 200, Inflow: 30, Core: 20}),
	fresh(plain("Turbulence", "Carries them in eddies, which never bunch them up.").main(), fx.Turbulence{Speed: 50, Size: 120, Change: 0.5}),
	plain("Input", "A vector input that is added to the place, by which the host moves it."),
	plain("Fixed", "The place is in the world, wherever the source goes."),
}

var vortexRows = []row{
	number("Speed", "u/s", -1000, 1000, "How fast it carries them round: about z, from the x axis towards the y axis.").main(),
	number("Inflow", "u/s", -500, 500, "How fast it draws them to the line. Negative throws them out.").main(),
	number("Core", "u", 0, 200, "The radius of the calm middle, which turns as one.").main(),
	number("Axis", "", -1, 1, "The line's direction. Left at 0, along z."),
}

var turbulenceRows = []row{
	number("Speed", "u/s", 0, 500, "The current's average speed.").main(),
	number("Size", "u", 0, 1000, "The width of the widest pair of eddies. Left at 0, 100.").main(),
	number("Change", "/s", 0, 5, "How often the eddies are renewed. At 0 they stay.").main(),
}

var orbitRows = []row{
	number("Angle", "°", -360, 360, "Where on the circle it is born.").role(Direction).main(),
	number("Speed", "°/s", -720, 720, "How fast it goes round.").role(Turning).main(),
	number("Radius", "u", -500, 500, "The circle's radius over its life.").main(),
}

var collisionRows = []row{
	number("Bounce", "", 0, 1, "The share of its speed into the surface that it gets back.").main(),
	number("Friction", "", 0, 1, "The share of its speed along the surface that it loses.").main(),
	plain("Kill", "It dies where it hits.").main(),
	number("Stain", "", 0, 10, "The strength of the stain that it leaves, for the host to draw."),
	number("Stride", "u", 0, 100, "Test for a hit only each time that it has moved this far."),
}
