// Package fx plays particle effects that are described as plain data.
//
// An [Effect] is a list of emitters. An [Emitter] makes one kind of particle,
// and is put together from parts, any of which may be left out:
//
//   - [Emit] says when particles are born, and how many;
//   - [Place] and [Launch] say where, and how fast;
//   - [Forces], each [Field], [Orbit] and [Collision] move them;
//   - [Look] gives their size, angle and colour over their lives;
//   - a [Child] lets each of them start other emitters;
//   - [Draw] tells a renderer what to make of them.
//
// An [Instance] is one run of an effect. It has a source, the point that
// particles come from, and an aim, the direction in which the source points.
// It keeps a [Pool] of particles for each emitter, allocates nothing once it is
// made, and gives the same particles for the same seed on any processor.
// Instances only read their effect, so any number may share one.
//
// Time moves in steps of 1/60 s. In an effect, times are in seconds, rates
// are per second, angles are in degrees and colours run from 0 to 1. Lengths
// are in any unit.
package fx
