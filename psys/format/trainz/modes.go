package trainz

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/psys/fx"
)

// A mode says what chooses an emitter's phase.
type mode struct {
	name  string
	clock clock
	key   string        // the input that the clock reads, if any
	on    *fx.Condition // the emitter is silent unless this holds
}

// A clock is the kind of value that phases start at.
type clock int

const (
	seconds clock = iota // since the emitter came on
	day                  // a part of one
	wheel                // a part of a turn; rates are for each turn
	level                // of an input, such as the speed
)

func switched(input string) *fx.Condition { return &fx.Condition{Input: input} }

var modes = []mode{
	{name: "time"},
	{name: "timeofday", clock: day, key: "timeofday"},
	{name: "anim", clock: wheel, key: "anim"},
	{name: "anim2", clock: wheel, key: "anim"},
	{name: "speed", clock: level, key: "speed"},
	{name: "stack", clock: level, key: "speed"},
	{name: "fire-temperature", clock: level, key: "firetemp"},
	{name: "boiler-temperature", clock: level, key: "boilertemp"},
	{name: "whistle", on: switched("whistle")},
	{name: "cyldrainl", on: switched("draincocks")},
	{name: "cyldrainr", on: switched("draincocks")},
	{name: "lowpressurevalve", on: &fx.Condition{Input: "pressure", AboveInput: "lowvalve"}},
	{name: "highpressurevalve", on: &fx.Condition{Input: "pressure", AboveInput: "highvalve"}},
	{name: "generator", on: switched("generator")},
	{name: "blow0", on: switched("blow0")},
	{name: "blow1", on: switched("blow1")},
	{name: "custom", on: switched("custom")},
}

func (s *smoke) mode() mode {
	var names []string
	for _, m := range modes {
		names = append(names, m.name)
	}
	return modes[slices.Index(names, s.keyword("mode", names))]
}

// emit says when the container's particles are born.
func (s *smoke) emit() fx.Emit {
	m := s.mode()
	schedule := &fx.Schedule{
		Input:  m.key,
		Cyclic: m.clock == day || m.clock == wheel,
		Swept:  m.clock == wheel,
		Smooth: m.clock == level,
		Phases: s.phases(m),
	}
	if s.has("interpolate") {
		schedule.Smooth = s.number("interpolate") != 0
	}
	if m.clock == wheel {
		s.ignore("in mode "+m.name, "minrate", "maxrate")
	} else {
		schedule.Limits = s.rateLimits(schedule.Phases)
	}
	if m.name == "stack" {
		// Two cylinders, each working both ways, give four beats to a turn.
		schedule.Pulse = &fx.Pulse{Input: "anim", Beats: 4, Duty: 0.5, When: &fx.Condition{Input: "speed", Above: 0.09999}}
	}

	emit := fx.Emit{Schedule: schedule, When: []fx.Condition{*switched(s.name)}}
	if m.on != nil {
		emit.When = append(emit.When, *m.on)
	}
	if m.clock == seconds || m.name == "anim2" {
		emit.Duration, emit.Loop = s.loop(m, schedule.Phases)
	} else {
		s.ignore("in mode "+m.name, "loop", "loopdelay", "loop-amount")
	}
	return emit
}

// loop returns the length of one pass through the phases, and how it repeats.
func (s *smoke) loop(m mode, phases []fx.Phase) (float32, *fx.Loop) {
	length := s.number("loop")
	if last := phases[len(phases)-1]; length <= 0 && m.clock == seconds && last.Length > 0 {
		length = last.Start + last.Length
	}
	if length <= 0 {
		s.ignore("because the sequence has no end", "loopdelay", "loop-amount")
		return 0, nil
	}
	passes := min(max(s.number("loop-amount"), 0), 1e9)
	return length, &fx.Loop{Period: length + max(s.number("loopdelay"), 0), Count: int(passes)}
}

func (s *smoke) rateLimits(phases []fx.Phase) *fx.Range {
	limits := fx.Range{Min: max(s.number("minrate"), 0), Max: max(s.number("maxrate"), 0)}
	if fastest := max(highestRate(phases), limits.Min); fastest > limits.Max && !s.has("maxrate") {
		s.in.Ignoref(max(s.tags["rate"].line, s.tags["minrate"].line), "rate", "%g is cut to %g by the default maxrate", fastest, limits.Max)
	}
	limits.Min = min(limits.Min, limits.Max)
	return &limits
}

func highestRate(phases []fx.Phase) (rate float32) {
	for _, p := range phases {
		rate = max(rate, p.Rate)
	}
	return rate
}

// instant is the length of a phase whose period is 0, as fx takes 0 for no end.
const instant = 1e-9

// phases returns the container's phases, in order of their starts.
func (s *smoke) phases(m mode) []fx.Phase {
	starts := s.list("start", len(s.numbers["start"]))
	n := len(starts)
	if (m.clock == day || m.clock == wheel) && slices.Max(starts) > 1 { // which no turn or day reaches
		s.warnOfComma("start", "the starts of several phases")
	}
	periods, rates := s.series("period", n), s.series("rate", n)
	if m.clock == level {
		s.ignore("in mode "+m.name, "period")
		periods = defaults["period"]
	}
	styles, airs := s.styles(n), s.airs(n)
	phases := make([]fx.Phase, n)
	for i, start := range starts {
		p := fx.Phase{Start: start, Length: max(periods.at(i), 0), Rate: max(rates.at(i), 0), Style: &styles[i]}
		if periods.at(i) == 0 {
			p.Length, p.Rate = instant, 0
		}
		if airs != nil {
			p.Air = &airs[i]
		}
		phases[i] = p
	}
	slices.SortStableFunc(phases, func(a, b fx.Phase) int { return cmp.Compare(a.Start, b.Start) })
	return phases
}
