package play

import "github.com/mote4k/mote/draw/screen"

const musicAhead = 4 * screen.StepsPerSecond

// A music plays a scene's Music ahead of its picture, as a screen.Show does.
// It keeps what has not been heard, to go on with after a pause.
type music struct {
	speaker    *screen.Speaker // nil is silent
	made, sent int             // steps
	kept       [musicAhead][2 * screen.SamplesPerStep]int16
}

// feed makes the music that follows a step, and unless the viewer is paused, plays it.
func (v *viewer) feed() {
	m, last := &v.music, v.step+musicAhead
	if v.scene.Steps > 0 {
		last = min(last, v.scene.Steps)
	}
	for step := m.sent; step < last; step++ {
		samples := m.kept[step%musicAhead][:]
		if step == m.made {
			v.scene.Music(samples)
			m.made++
		}
		if !v.paused {
			m.speaker.Play(samples)
			m.sent++
		}
	}
}

// hush drops what the speaker has yet to play.
func (v *viewer) hush() {
	v.music.speaker.Hush()
	v.music.sent = v.step
}
