// Package timeline says what happens when, counted in beats.
//
// A [BPM] or a [Tempo] turns steps into beats, [Scenes] cut the beats into
// parts, and a [Track] is a value that moves from key to key. None of them
// keeps any state, so a show can start anywhere. To make a parameter follow a
// track, assign it in each step:
//
//	sparks.Gravity.Y = gravity.At(beat)
package timeline

import "github.com/mote4k/mote/psys/fmath"

// A Tempo is the length of a beat in steps of 1/60 s: 30 is 120 beats a minute.
type Tempo int

// Beat returns the time in beats after a number of steps.
func (t Tempo) Beat(step int) float32 { return float32(float32(step) / float32(t)) }

// A BPM is any tempo, in beats a minute. Its beats may fall between steps.
type BPM float32

const stepsPerMinute = 3600

// Beat returns the time in beats after a number of steps.
func (t BPM) Beat(step int) float32 { return float32(step) * float32(t) / stepsPerMinute }

// Steps returns how many whole steps fit into so many beats.
func (t BPM) Steps(beats float32) int { return int(beats * stepsPerMinute / float32(t)) }

// Scenes lists how many beats each scene lasts.
type Scenes []float32

// At returns which scene plays at a beat, and for how many beats it has played.
// The last scene never ends.
func (s Scenes) At(beat float32) (scene int, since float32) {
	for scene < len(s)-1 && beat >= s[scene] {
		beat -= s[scene]
		scene++
	}
	return scene, beat
}

// A Key gives a track's value at one beat.
type Key struct {
	Beat, Value float32
	Ease        Ease // how the value gets here from the key before; nil is a straight line
}

// A Track is a list of keys in order of time. Two keys on one beat make a cut.
type Track []Key

// At returns the track's value at a beat. It rests on its first key before the
// start and on its last after the end. An empty track is 0.
func (t Track) At(beat float32) float32 {
	var from Key
	for i, to := range t {
		if beat < to.Beat {
			if i == 0 {
				return to.Value
			}
			part := (beat - from.Beat) / (to.Beat - from.Beat)
			if to.Ease != nil {
				part = to.Ease(part)
			}
			return fmath.Lerp(from.Value, to.Value, part)
		}
		from = to
	}
	return from.Value
}

// An Ease turns the part of the time that has passed into the part of the way
// that is done. Both run from 0 to 1.
type Ease func(t float32) float32

// In starts slowly and arrives fast.
func In(t float32) float32 { return float32(t * t) }

// Out starts fast and arrives slowly.
func Out(t float32) float32 { return float32(t * (2 - t)) }

// Smooth starts and arrives slowly.
func Smooth(t float32) float32 { return float32(t * t * (3 - t - t)) }
