package param

import "github.com/mote4k/mote/psys/fx"

var emitRows = []row{
	number("Rate", "/s", 0, 5000, "Particles born each second.").main(),
	number("Burst", "", 0, 2000, "Particles born at once, each time the effect is fired.").main(),
	number("Duration", "s", 0, 10, "How long it emits. At 0, for ever.").main(),
	plain("Spread", "Give each steady birth its own moment in the step, so that a fast jet is even."),
	number("Delay", "s", 0, 10, "The wait before it starts."),
	number("Lead", "", -1, 1, "A head start for the rate, in particles. Near 1, the first is born at once."),
	plain("Fill", "In place of a rate, fill the pool in every step."),
	number("Cooldown", "s", 0, 2, "The least time from one burst, or step of emission, to the next."),
	number("Skip", "", 0, 1, "The chance that a burst, or a step of emission, is left out."),
	plain("Leads", "When cooldown or skip holds it back, hold the rest of its group too."),
	plain("Medium", "Emit only while the source is in air, or in liquid."),
	fresh(plain("Loop", "Repeats the delay, burst and emission."), fx.Loop{Period: 1}),
	fresh(plain("Trail", "Gives births by the distance that the source moves."), fx.Trail{Spacing: 4}),
	fresh(plain("Schedule", "Varies the rate and style with time, or with an input."),
		fx.Schedule{Phases: []fx.Phase{{Rate: 30}}}),
	plain("When", "Conditions that must all hold for it to emit."),
}

var trailRows = []row{
	number("Spacing", "u", 0, 100, "The distance from one birth to the next.").main(),
	number("Jitter", "u", 0, 100, "Each gap is up to this much wider.").main(),
	plain("Even", "Shorten the gaps, so that both ends of a move get a particle."),
	plain("Separate", "Carry no distance over from one move to the next."),
	plain("PinFirst", "The first particle of a move is not scattered by a pattern."),
	plain("PinLast", "The last particle of a move is not scattered by a pattern."),
}

var loopRows = []row{
	number("Period", "s", 0, 10, "The time from the end of one delay to the start of the next.").main(),
	number("Count", "", 0, 20, "How many passes in all. At 0, no end.").main(),
	plain("Clear", "Each pass removes the particles of the last.").main(),
}

var conditionRows = []row{
	plain("Input", "The input to test, without its sign.").main(),
	number("Above", "", 0, 100, "The condition holds while the input is above this.").main(),
	plain("AboveInput", "An input that is added to that threshold."),
}

var scheduleRows = []row{
	plain("Input", "The input that picks the phase. Left out, the time.").main(),
	plain("Smooth", "Blend each phase into the next.").main(),
	plain("Cyclic", "The input counts cycles, and phases are parts of one, from 0 to 1."),
	plain("Swept", "A cyclic phase's rate is particles for each crossing, not each second."),
	fresh(number("Limits", "/s", 0, 5000, "Bounds on the rate."), fx.Range{Max: 100}),
	fresh(plain("Pulse", "Bunches births into beats, and keeps their mean rate."), fx.Pulse{Beats: 2, Duty: 0.3}),
	fresh(plain("Phases", "The stretches of the schedule, in order.").key("phase").main(), fx.Phase{Start: 1, Rate: 30}),
}

var phaseRows = []row{
	number("Start", "", 0, 100, "The time, or the input's value, at which it starts.").main(),
	number("Length", "", 0, 100, "How long it lasts. At 0, until the next phase.").main(),
	number("Rate", "/s", 0, 5000, "Particles a second, added to the emitter's own rate.").main(),
	fresh(plain("Style", "Factors for the particles born in this phase."),
		fx.Style{Speed: 1, Life: 1, Size: 1, EndSize: 1, Color: white, EndColor: white, Alpha: 1, EndAlpha: 1}),
	fresh(plain("Air", "Replaces the emitter's own air, if it has one."), freshAir),
}

var styleRows = []row{
	number("Speed", "×", 0, 20, "Multiplies the speed at birth.").main(),
	number("Life", "×", 0, 20, "Multiplies the life.").main(),
	number("Size", "×", 0, 20, "Multiplies the size at birth.").main(),
	number("EndSize", "×", 0, 20, "Multiplies the size at death.").main(),
	plain("Color", "Multiplies the colour at birth.").main(),
	plain("EndColor", "Multiplies the colour at death.").main(),
	number("Alpha", "×", 0, 1, "Multiplies the alpha at birth.").main(),
	number("EndAlpha", "×", 0, 1, "Multiplies the alpha at death.").main(),
}

var pulseRows = []row{
	plain("Input", "The input that counts cycles. Left out, a cycle is a second.").main(),
	number("Beats", "", 0, 16, "Beats in each cycle.").main(),
	number("Duty", "", 0, 1, "The share of a beat that emits.").main(),
	plain("When", "Unless this holds, births are steady."),
}
