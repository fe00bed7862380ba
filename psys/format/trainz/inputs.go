package trainz

import (
	"slices"

	"github.com/mote4k/mote/psys/fx"
)

const (
	// wheelGirth is the distance, in metres, that turns the wheels once. A
	// config does not say; this is a driving wheel 1.6 m high.
	wheelGirth = 5
	// attachmentGap spaces out the attachment points, which are in the mesh.
	attachmentGap = 2
	// aimSuffix makes the name of an attachment's direction from its own.
	aimSuffix = ".dir"
)

// gameInputs holds all that the game tells its smoke.
var gameInputs = []fx.Input{
	{Name: "speed", About: "metres a second", Limits: fx.Range{Max: 40}},
	{Name: "anim", About: "turns of the wheels", Limits: fx.Range{Max: 1}, Rate: 1.0 / wheelGirth, Driver: "speed"},
	{Name: "timeofday", About: "0 is midnight and 0.5 is noon", Value: 0.5, Limits: fx.Range{Max: 1}},
	{Name: "whistle", About: "the whistle blows", Kind: fx.InputKindSwitch},
	{Name: "draincocks", About: "the drain cocks are open", Kind: fx.InputKindSwitch},
	{Name: "generator", About: "the generator runs", Kind: fx.InputKindSwitch},
	{Name: "blow0", About: "for mode blow0", Kind: fx.InputKindSwitch},
	{Name: "blow1", About: "for mode blow1", Kind: fx.InputKindSwitch},
	{Name: "custom", About: "for mode custom", Kind: fx.InputKindSwitch},
	{Name: "pressure", About: "in the boiler", Limits: fx.Range{Max: 20}},
	{Name: "lowvalve", About: "the pressure that lifts the low safety valve", Limits: fx.Range{Max: 20}},
	{Name: "highvalve", About: "the pressure that lifts the high safety valve", Limits: fx.Range{Max: 20}},
	{Name: "firetemp", About: "the fire's temperature", Limits: fx.Range{Max: 2000}},
	{Name: "boilertemp", About: "the boiler's temperature", Limits: fx.Range{Max: 600}},
	{Name: "wind", About: "metres a second", Kind: fx.InputKindVector, Limits: fx.Range{Min: -20, Max: 20}},
}

// inputs returns those of the game's inputs that the emitters read, and the
// place and direction of each attachment point.
func inputs(emitters []fx.Emitter) []fx.Input {
	read := []string{"speed", "wind"}
	var attachments []string
	for _, e := range emitters {
		read = append(read, e.Emit.Schedule.Input)
		if pulse := e.Emit.Schedule.Pulse; pulse != nil {
			read = append(read, pulse.Input)
		}
		for _, c := range e.Emit.When {
			read = append(read, c.Input, c.AboveInput)
		}
		if !slices.Contains(attachments, e.Place.Input) {
			attachments = append(attachments, e.Place.Input)
		}
	}
	list := slices.DeleteFunc(slices.Clone(gameInputs), func(in fx.Input) bool { return !slices.Contains(read, in.Name) })
	for i, name := range attachments {
		list = append(list,
			fx.Input{Name: name, About: "the attachment's place", Kind: fx.InputKindVector, Vector: fx.Vec{Y: float32(attachmentGap * i)}},
			fx.Input{Name: name + aimSuffix, About: "the way it points", Kind: fx.InputKindVector, Vector: fx.Vec{Z: 1}})
	}
	return list
}
