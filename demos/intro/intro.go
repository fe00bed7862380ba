// Package intro is a minute of particles and music that packs into 4096 bytes.
//
// There is one pool of particles, and one rule for them all. A particle is
// born at its home on a shape and is held there for a while; then the wind
// takes it, and it fades. The scenes only change the numbers (scenes.go).
//
// Moving the particles costs as much as drawing them, so both are left to
// Draw. A machine that cannot draw every step moves them in longer strides.
package intro

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/finish"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/shape"
	"github.com/mote4k/mote/psys/synth"
	"github.com/mote4k/mote/psys/timeline"
)

// Steps is the intro's length: 128 beats.
const Steps = 128 * int(tempo)

const (
	tempo     timeline.Tempo = 28  // about 129 beats a minute
	life                     = 128 // steps, and a power of two
	cloudSize                = 1 << 14
)

var (
	pool   [cloudsInScene * cloudSize]psys.Particle
	camera draw.Camera
	film   finish.Film
	player synth.Player

	taken int     // steps
	drawn = -life // how many had been taken at the last Draw; long ago, so that all are born at first
)

// Start goes back to the beginning. The intro is the same for every seed.
func Start(uint32) {
	taken, drawn, film, player = 0, -life, finish.Film{}, synth.Player{}
}

// Music fills in the next stereo samples. It may run ahead of the steps.
func Music(samples []int16) { player.PlayStereo(&song, samples) }

// Sound is Music in mono.
func Sound(samples []int16) { player.Play(&song, samples) }

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	Step()
	Draw(c)
}

// Step takes one step.
func Step() { taken++ }

// Draw draws the latest step. Take at least one before each call.
func Draw(c *draw.Canvas) {
	step, stride := taken-1, taken-drawn
	beat, dt := tempo.Beat(step), float32(stride)
	thump, flash := player.EnvelopeAt(kick, step), player.EnvelopeAt(crash, step)
	camera.Distance = glide(distance, beat) - float32(thump/4)
	camera.Orbit(glide(yaw, beat), glide(pitch, beat))
	pull := 1 - float32(2*flash) // a cymbal sets every particle free, until it has died down
	scene := int(beat / sceneBeats)
	since := beat - float32(scene*sceneBeats)

	for i := range pool {
		p, cloud := &pool[i], &clouds[scenes[scene&7][i/cloudSize]]
		// The golden ratio spreads the births evenly over the steps of a life.
		age := (step + i*40503>>9) & (life - 1)
		born := age < stride
		if born || age < cloud.hold && pull > 0 {
			r := psys.Rand(i * i)
			home := shape.Dot(cloud.text, &r).Scale(0.125).Add(cloud.coil.At(float32(i)/cloudSize, cloud.spin*beat))
			home.Y += cloud.y
			home = shape.Scroll(home, cloud.scroll*(since-8), cloud.wave)
			if born {
				p.Pos = home
			}
			shape.Gather(p, home, pull*pull*pull/dt)
		} else {
			wind := shape.Swirl(p.Pos.Scale(cloud.eddies), 16*beat).Scale(cloud.wind)
			wind.Y += cloud.lift
			p.Vel = p.Vel.Scale(1 - float32(dt/32)).Add(wind.Scale(dt / 8192))
			shape.Burst(p, (cloud.burst+float32(flash*64))*(dt/8192))
		}
		p.Pos = p.Pos.Add(p.Vel.Scale(dt))

		x, y, scale := camera.Project(c, p.Pos)
		t := float32(float32(age) / life)
		shine := 1 + 128/float32(1+uint32(i*i)%4093) // a few are far brighter than the rest
		light := cloud.young.Scale(1 - t).Add(cloud.old.Scale(t))
		film.Add(x, y, light.Scale(t*(1-t)*scale*scale/32768*shine))
	}

	film.Trails, film.Glow = 0.5, 1+float32(2*thump)
	if scene == scrolling {
		film.Trails = 0 // or the letters would smear
	}
	film.Fade = fmath.Clamp(float32(beat/8)-15, 0, 1) // over the last eight beats
	film.Flash = flash * flash * (flash * flash) * (flash * flash * (flash * flash))
	film.Develop(c)
	drawn = taken
}
