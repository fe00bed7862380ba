package param

import "github.com/mote4k/mote/psys/fx"

var effectRows = []row{
	plain("Name", "The effect's name.").main(),
	plain("About", "One line about it, for a listing.").main(),
	plain("Space", "The axes: 2D with y up or down, or 3D with z up.").main(),
	number("Prewarm", "s", 0, 10, "How long it has already run when it appears.").main(),
	number("Aim", "", -1, 1, "Where the source points until the host aims it."),
	plain("View", "The staging: what is done with the source, the floor, and how it is seen.").main(),
	fresh(plain("Inputs", "Named values that the host program sets, such as a speed.").key("input").main(),
		fx.Input{Name: "speed", Limits: fx.Range{Max: 10}}),
	fresh(plain("Emitters", "Each makes one kind of particle. Later ones are drawn on top.").key("emitter"),
		fx.Emitter{
			Emit:   fx.Emit{Rate: fx.Exactly(60), Spread: true},
			Launch: fx.Launch{Speed: fx.Range{Min: 60, Max: 120}, Angle: fx.Around(90, 20)},
			Look:   fx.Look{Size: fx.Track{Start: new(fx.Exactly(16))}, FadeOut: fx.Exactly(0.5)},
			Draw:   fx.Draw{Blend: fx.BlendAdd},
		}),
	plain("Extras", "Values with no effect, kept to be written back to the format they came from.").key("extra"),
}

var inputRows = []row{
	plain("Name", "The name by which the host, and other parts, refer to it.").main(),
	plain("About", "One line about it.").main(),
	plain("Kind", "What it holds: a number, a switch (0 or 1) or a vector.").main(),
	number("Value", "", -100, 100, "Its number until the host sets one.").main(),
	number("Limits", "", -100, 100, "The span that a viewer offers. It is not enforced.").main(),
	number("Vector", "", -100, 100, "Its vector until the host sets one."),
	number("Rate", "/s", -10, 10, "How fast the number grows by itself."),
	plain("Driver", "An input that multiplies that rate, as a speed turns a wheel."),
}

var extraRows = []row{
	plain("Name", "The value's name in the other format.").main(),
	plain("Value", "The value, as text.").main(),
}

var emitterRows = []row{
	plain("Name", "The emitter's name.").main(),
	number("Life", "s", 0, 10, "How long a particle lives. Left at 0, one second.").role(Lifetime).main(),
	number("Pool", "", 0, 20000, "The most particles alive at once. Left at 0, 2048.").main(),
	plain("Group", "If set, the emitter waits until a child starts this group."),
	plain("Anchor", "What living particles keep their place in when the source moves."),
	number("Aged", "s", 0, 10, "How much of its life a particle has used up at birth."),
	plain("Emit", "When particles are born, and how many.").main(),
	plain("Place", "Where they are born. The terms add up.").main(),
	plain("Launch", "How fast they leave, and which way. The terms add up.").main(),
	plain("Forces", "What moves them while they live.").main(),
	fresh(plain("Fields", "Each attracts, whirls or stirs them from a place of its own.").key("field").main(),
		fx.Field{Place: fx.Vec{Y: 60}, Attract: 200}),
	number("SpeedOverLife", "×", 0, 2, "A curve, from birth to death, that multiplies their own speed.").main(),
	fresh(plain("Orbit", "Carries each round the point where it would otherwise be."),
		fx.Orbit{Angle: fx.Range{Max: 360}, Speed: fx.Exactly(180), Radius: fx.Track{Start: new(fx.Exactly(30))}}),
	fresh(plain("Collision", "Lets them meet the floor, or the host's surfaces."), fx.Collision{Bounce: 0.5}),
	plain("Look", "Their size, colour, alpha and angle over their lives.").main(),
	plain("Draw", "The shape and image that stand for each, and how it blends.").main(),
	plain("Children", "Lets each particle start a group of emitters, as their source.").key("child"),
}

var childRows = []row{
	plain("Group", "The group of emitters to start.").role(GroupName).main(),
	plain("On", "When: at death, on a timer, along the particle's trail, or at a hit.").main(),
	number("Delay", "s", 0, 5, "The age at which the timer first goes off.").main(),
	number("Every", "s", 0, 5, "The time until it goes off again. At 0, every step.").main(),
	number("Scale", "×", 0, 10, "Multiplies the group's bursts. Left at 0, 1."),
	plain("Aim", "Where the group is aimed: by the particle's motion, or out of what it hit."),
	number("Power", "×", -10, 10, "Multiplies the length of that aim. Left at 0, 1."),
}
