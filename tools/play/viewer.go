package play

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/internal/watch"
)

// A viewer is all that the window shows.
type viewer struct {
	env     *cli.Env
	list    playlist
	scene   *scene.Scene
	canvas  *draw.Canvas
	size    scene.Size // of the canvas, unless a demo has its own
	seed    uint32
	step    int
	watcher *watch.Watcher

	paused  bool
	seeking int // the steps still to jump, so that held keys add up
	quit    bool
	mouse   mouse
	hud     hud
	music   music
	retro   player.Retro
}

func newViewer(env *cli.Env, list playlist, o options) (*viewer, error) {
	v := &viewer{env: env, size: o.size, seed: list.source.Seed}
	if err := v.open(list); err != nil {
		return nil, err
	}
	if length := v.scene.Steps; length > 0 && o.from >= length {
		return nil, cli.Usagef("--from %d is past the end of %s, which has %d steps", o.from, v.scene.Name, length)
	}
	v.seeking = o.from
	v.watch()
	return v, nil
}

func (v *viewer) close() { v.watcher.Close() }

// open starts what a playlist is at. After an error the viewer is as it was.
func (v *viewer) open(list playlist) error {
	list.source.Seed, list.source.Options.Seed = v.seed, v.seed
	s, err := list.source.Scene()
	if err != nil {
		return err
	}
	v.list, v.scene, v.mouse = list, s, mouse{}
	size, zoom := v.size, 1
	if s.Width != 0 {
		size, zoom = scene.Size{W: s.Width, H: s.Height}, max(v.size.W/s.Width, 1) // so that the text keeps its size
	}
	if v.canvas == nil || v.canvas.W != size.W || v.canvas.H != size.H {
		v.canvas, v.hud.line = draw.NewCanvas(size.W, size.H), newLine(size.W*zoom, size.H*zoom)
	}
	v.rewound()
	return nil
}

// shown returns a demo's picture in the palette, if there is one. An effect's stage sees to its own.
func (v *viewer) shown() *draw.Canvas {
	o := &v.list.source.Options
	if o.Palette == nil || v.scene.Stage != nil {
		return v.canvas
	}
	c := v.retro.Canvas(v.canvas.W, v.canvas.H)
	copy(c.Pix, v.canvas.Pix)
	c.Quantize(o.Palette, o.Dither)
	return c
}

// rewound notes that the scene is back at step 0.
func (v *viewer) rewound() {
	v.step, v.seeking, v.hud.stepTime, v.hud.drawTime = 0, 0, 0, 0
	v.canvas.Clear(0)
	v.music.made = 0
	v.hush()
}

// move goes so many places on in the playlist, and past any that cannot play.
func (v *viewer) move(by int) {
	for tried := 1; tried < v.list.len(); tried++ {
		list, err := v.list.moved(by * tried)
		if err == nil {
			err = v.open(list)
		}
		if err == nil {
			return
		}
		v.hud.notify(err.Error())
	}
}

func (v *viewer) restart() {
	if stage := v.scene.Stage; stage != nil {
		stage.Rescript()
	}
	v.scene.Start(v.seed)
	v.rewound()
}

// watch watches the effect's file and its images.
func (v *viewer) watch() {
	source := v.list.source
	if source.Path == "" {
		return
	}
	watcher, err := watch.New(append([]string{source.Path}, source.File.Images...)...)
	if err != nil {
		v.env.Warnf("%v", err)
		return
	}
	v.watcher.Close()
	v.watcher = watcher
}

// reload plays the file as it now is. If it is broken, the last good effect
// plays on under the error.
func (v *viewer) reload() {
	list, err := v.list.reloaded()
	if err == nil {
		err = v.scene.Stage.Swap(list.source.Effect)
	}
	if err != nil {
		v.hud.fault = v.hud.line.wrap(err.Error())
		v.env.Warnf("%v", err)
		return
	}
	if !v.mouse.movedCamera {
		v.scene.Stage.Refit()
	}
	v.list, v.hud.fault = list, nil
	v.rewound()
	v.watch()
	v.hud.notify("reloaded")
	if warnings := scene.Warnings(list.source.File); len(warnings) > 0 {
		v.hud.notify("reloaded; " + warnings[0])
	}
}

// update does one frame's work, for the steps that have come due.
func (v *viewer) update(due int) {
	if v.watcher.Changed() {
		v.reload()
	}
	if v.seeking != 0 {
		v.seek(v.step + v.seeking)
	}
	v.hud.noticeLeft -= due
	if v.paused || v.seeking != 0 {
		due = 0
	}
	if v.step == 0 {
		due = 1 // so that there is a picture, even when paused
	}
	v.advance(due)
}

func (v *viewer) seek(step int) {
	if length := v.scene.Steps; length > 0 {
		step = min(step, length-1)
	}
	if step < v.step || v.scene.Music != nil { // whose Skip makes the music too, which has run ahead
		v.restart()
	}
	// An endless scene runs every step on the way, which may take many frames.
	for deadline := time.Now().Add(time.Second / 10); v.step < step && time.Now().Before(deadline); {
		stride := 1
		if v.scene.Steps > 0 {
			stride = step - v.step
		}
		v.scene.Skip(v.canvas, stride)
		v.step += stride
	}
	v.seeking = max(step-v.step, 0)
	v.music.made = v.step
	v.hush()
}

// advance takes some steps, and leaves the last one's picture on the canvas.
func (v *viewer) advance(steps int) {
	stage := v.scene.Stage
	if v.paused {
		defer v.hush()
	}
	for range steps {
		if v.step == v.scene.Steps && v.step > 0 {
			if v.music.speaker.Queued() == 0 {
				v.quit = v.list.gallery == nil
				v.move(1)
			}
			return
		}
		if v.scene.Music != nil {
			v.feed()
		}
		began := time.Now()
		switch {
		case stage != nil:
			stage.Step()
		case v.scene.Step != nil:
			v.scene.Step()
		default:
			v.scene.Frame(v.canvas)
		}
		v.hud.stepTime.add(time.Since(began))
		v.step++
	}
	began := time.Now()
	switch {
	case stage != nil:
		stage.Draw(v.canvas)
	case v.scene.Draw != nil && steps > 0:
		v.scene.Draw(v.canvas)
	default:
		return
	}
	v.hud.drawTime.add(time.Since(began))
}

// screenshot saves the picture, without the text over it, under a new name in
// the working folder.
func (v *viewer) screenshot() {
	stem := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
			return r
		}
		return '-'
	}, fmt.Sprintf("%.40s", v.list.source.Name))
	var path string
	for n := 1; ; n++ {
		path = fmt.Sprintf("mote-%s-%d.png", stem, n)
		if _, err := os.Lstat(path); err != nil {
			break
		}
	}
	clip := export.Clip{W: v.canvas.W, H: v.canvas.H, Count: 1, FPS: screen.StepsPerSecond,
		Frames: func(yield func(*draw.Canvas, error) bool) { yield(v.shown(), nil) }}
	message := "saved " + path
	if err := export.File(context.Background(), path, export.PNG, clip); err != nil {
		message = err.Error()
	}
	v.hud.notify(message)
	v.env.Warnf("%s", message)
}
