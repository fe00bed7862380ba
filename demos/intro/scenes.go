package intro

import (
	"github.com/mote4k/mote/draw/finish"
	"github.com/mote4k/mote/psys/shape"
	"github.com/mote4k/mote/psys/timeline"
)

const cloudsInScene = 4

// A cloud is a quarter of the particles: where they are at home, and what
// becomes of them once they are let go. Forces are in 1/8192 of a unit.
type cloud struct {
	text string // if set, each dot of its letters gets a copy of the coil
	hold int    // the steps of its life that a particle stays at home
	coil shape.Coil

	y, spin      float32 // the coil's height, and the degrees that it turns in a beat
	scroll, wave float32 // the units that it slides left in a beat, and how far it bobs
	wind, eddies float32 // the swirl's force, and how tight it is
	burst, lift  float32 // forces outward and upward

	young, old finish.Light
}

var (
	fire   = finish.Light{X: 4, Y: 1, Z: 0.125}
	ice    = finish.Light{X: 0.125, Y: 1, Z: 4}
	rose   = finish.Light{X: 1, Z: 0.25}
	violet = finish.Light{X: 0.125, Z: 1}
	mint   = finish.Light{X: 0.125, Y: 2, Z: 1}
)

const (
	stars = iota
	corona
	halo
	title
	silk
	planet
	rings
	lava
	scroller
	knot
	tunnel
	rails
	arms
	core
	end
)

var clouds = [...]cloud{
	stars:    {coil: shape.Coil{Radius: 6, Width: 4, Height: 8, Around: 1031, Through: 8191}, hold: life, young: ice, old: fire},
	corona:   {coil: shape.Coil{Radius: 1, Around: 1}, hold: 16, wind: 1, eddies: 256, burst: 3, young: fire, old: violet},
	halo:     {coil: shape.Coil{Radius: 1.5, Width: 0.5, Height: 0.25, Around: 8, Through: 21}, spin: 4, hold: life, young: ice, old: violet},
	title:    {text: "MOTE", coil: shape.Coil{Width: 1. / 16, Height: 1. / 16, Around: 64, Through: 1}, hold: 64, wind: 2, eddies: 256, lift: 4, young: fire, old: rose},
	silk:     {coil: shape.Coil{Radius: 0.75, Around: 1}, y: -0.75, hold: 1, wind: 1.5, eddies: 96, burst: 6, lift: 4, young: ice, old: violet},
	planet:   {coil: shape.Coil{Width: 1, Height: 1, Around: 4, Through: 3.5}, spin: 16, hold: 8, wind: 0.25, eddies: 512, young: ice, old: violet},
	rings:    {coil: shape.Coil{Radius: 1.5, Around: 0.5}, spin: 4, hold: 2, wind: 0.125, eddies: 128, burst: 1.5, young: fire, old: rose},
	lava:     {coil: shape.Coil{Radius: 0.75, Around: 1}, y: -0.75, hold: 1, wind: 1.5, eddies: 96, burst: 6, lift: 4, young: fire, old: rose},
	scroller: {text: "4096 BYTES OF GO", coil: shape.Coil{Width: 1. / 16, Height: 1. / 16, Around: 64, Through: 1}, y: 0.5, scroll: 1, wave: 0.125, hold: life, young: mint, old: ice},
	knot:     {coil: shape.Coil{Radius: 1, Width: 0.5, Height: 0.5, Around: 2, Through: 3}, spin: 4, hold: 16, wind: 1, eddies: 128, young: mint, old: violet},
	tunnel:   {coil: shape.Coil{Radius: 1, Width: 0.25, Around: 1, Through: 6}, y: -4, spin: 32, hold: 2, wind: 2, eddies: 128, lift: 16, young: ice, old: violet},
	rails:    {coil: shape.Coil{Radius: 1, Height: 4, Around: 4, Through: 1}, spin: -64, hold: 32, wind: 0.5, eddies: 256, lift: 16, young: fire, old: rose},
	arms:     {coil: shape.Coil{Width: 1, Height: 0.125, Around: 1, Through: 5}, spin: 32, hold: 8, wind: 0.5, eddies: 128, burst: 2, young: ice, old: rose},
	core:     {coil: shape.Coil{Width: 1. / 32, Height: 0.25, Around: 64, Through: 1}, hold: 1, wind: 0.25, eddies: 256, burst: 12, young: fire, old: violet},
	end:      {text: "4K", coil: shape.Coil{Width: 1. / 16, Height: 1. / 16, Around: 64, Through: 1}, hold: 64, wind: 2, eddies: 256, burst: 8, young: ice, old: rose},
}

// All scenes but the first begin with a cymbal.
const sceneBeats = 16

// scrolling is the scene that has the scroller.
const scrolling = 3

var scenes = [...][cloudsInScene]uint8{
	{stars, corona, corona, halo},
	{silk, title, title, title},
	{rings, rings, planet, planet},
	{lava, scroller, scroller, scroller},
	{stars, knot, knot, knot},
	{tunnel, tunnel, tunnel, rails},
	{arms, arms, arms, core},
	{silk, end, end, stars},
}

// glide returns a track's mean over four beats, which rounds all its corners in
// fewer bytes than giving its keys an Ease.
func glide(track timeline.Track, beat float32) (mean float32) {
	for offset := float32(-2); offset < 2; offset += 1. / 16 {
		mean += float32(track.At(beat+offset) / 64)
	}
	return mean
}

// The camera follows these.
var (
	distance = timeline.Track{
		{Beat: 0, Value: 5},
		{Beat: 16, Value: 3},
		{Beat: 32, Value: 2.5},
		{Beat: 36, Value: 4},
		{Beat: 64, Value: 3},
		{Beat: 68, Value: 4},
		{Beat: 80, Value: 2},
		{Beat: 112, Value: 3},
		{Beat: 128, Value: 2},
	}
	yaw = timeline.Track{
		{Beat: 16, Value: -32},
		{Beat: 32, Value: 16},
		{Beat: 64, Value: -16},
		{Beat: 112, Value: 320},
		{Beat: 128, Value: 384},
	}
	pitch = timeline.Track{
		{Beat: 0, Value: 96},
		{Beat: 16, Value: 64},
		{Beat: 20, Value: 8},
		{Beat: 48, Value: 24},
		{Beat: 64, Value: 8},
		{Beat: 80, Value: 80},
		{Beat: 96, Value: 96},
		{Beat: 100, Value: 48},
		{Beat: 128, Value: 0},
	}
)
