package play

import (
	"fmt"
	"strconv"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

const (
	seekSteps = 5 * screen.StepsPerSecond
	zoomStep  = 1.15
	orbitStep = 5 // degrees
)

func (v *viewer) handle(e screen.Event) {
	switch e.Kind {
	case screen.Quit:
		v.quit = true
	case screen.KeyDown:
		v.heldKey(e)
		if !e.Repeat {
			v.pressedKey(e.Key)
		}
	case screen.MouseMove, screen.MouseDown, screen.MouseUp, screen.Wheel:
		if stage := v.scene.Stage; stage != nil {
			v.mouse.handle(e, stage, v.canvas)
		}
	}
}

// heldKey does what repeats while a key is held.
func (v *viewer) heldKey(e screen.Event) {
	switch e.Key {
	case "Right", "Down", "PageDown":
		v.arrow(e, 1)
	case "Left", "Up", "PageUp":
		v.arrow(e, -1)
	case ".":
		v.paused = true
		v.advance(1)
	case ",", "P":
		v.paused, v.seeking = true, v.seeking-1
	case "=", "+", "Keypad +":
		v.zoom(zoomStep)
	case "-", "Keypad -":
		v.zoom(1 / zoomStep)
	default:
		if digit, err := strconv.Atoi(e.Key); err == nil {
			v.nudge((digit+9)%10, e)
		}
	}
}

func (v *viewer) pressedKey(key string) {
	stage := v.scene.Stage
	switch key {
	case "Escape", "Q":
		v.quit = true
	case "Space":
		v.paused = !v.paused
	case "R", "Home":
		v.restart()
	case "N":
		v.seed++
		v.restart()
		v.hud.notify(fmt.Sprint("seed ", v.seed))
	case "S":
		v.screenshot()
	case "I":
		v.hud.info = !v.hud.info
	case "H", "F1":
		v.hud.help = (v.hud.help + 1) % helpLevels
	}
	if stage == nil {
		return
	}
	switch key {
	case "Return":
		stage.FireByHand()
	case "W":
		stage.Flood()
	case "Z":
		stage.Refit()
		v.mouse.movedCamera = false
	}
}

// arrow moves through the playlist, seeks or turns the camera.
func (v *viewer) arrow(e screen.Event, way int) {
	sideways := e.Key == "Left" || e.Key == "Right"
	switch stage := v.scene.Stage; {
	case v.scene.Steps > 0 && sideways && (e.Shift || v.list.len() == 1):
		v.seeking += way * seekSteps
	case stage != nil && stage.Is3D() && (e.Shift || v.list.len() == 1):
		if v.mouse.movedCamera = true; sideways {
			stage.Orbit(float32(way*orbitStep), 0)
		} else {
			stage.Orbit(0, float32(-way*orbitStep))
		}
	default:
		v.move(way)
	}
}

func (v *viewer) zoom(factor float32) {
	if stage := v.scene.Stage; stage != nil {
		stage.Zoom(factor)
		v.mouse.movedCamera = true
	}
}

// digitKeys is how many inputs have a key: 1 to 9, then 0.
const digitKeys = 10

// canHaveKey reports whether an input can have a key. One that runs by itself needs
// none, and a vector has one, for its x, only if it says how far it may go.
func canHaveKey(input *fx.Input) bool {
	return input.Rate == 0 && (input.Kind != fx.InputKindVector || input.Limits != fx.Range{})
}

// nudge flips the nth keyed input, or raises it, or with Shift lowers it.
func (v *viewer) nudge(n int, e screen.Event) {
	st := v.scene.Stage
	if st == nil {
		return
	}
	for i := range st.Effect.Inputs {
		input := &st.Effect.Inputs[i]
		if !canHaveKey(input) {
			continue
		}
		if n--; n >= 0 {
			continue
		}
		s := stage.Setting{Name: input.Name, Value: input.Value, Vector: input.Vector}
		switch {
		case input.Kind == fx.InputKindNumber:
			s.Value = nextValue(s.Value, input.Limits, e.Shift)
		case input.Kind == fx.InputKindVector:
			s.Vector.X = nextValue(s.Vector.X, input.Limits, e.Shift)
		case e.Repeat:
			return
		case s.Value == 0:
			s.Value = 1
		default:
			s.Value = 0
		}
		st.Set(s)
		if input.Name == st.Effect.View.TravelInput && !v.mouse.movedCamera {
			st.Refit() // speed draws the trail out
		}
		return
	}
}

// nextValue returns the next of forty values between the limits, or with no limits
// the next whole number.
func nextValue(value float32, limits fx.Range, down bool) float32 {
	low, high := min(limits.Min, limits.Max), max(limits.Min, limits.Max)
	size := (high - low) / 40
	if size == 0 {
		low, high, size = -fx.MaxValue, fx.MaxValue, 1
	}
	by := float32(1)
	if down {
		by = -1
	}
	return fmath.Clamp((fmath.Floor(value/size+0.5)+by)*size, min(low, value), max(high, value))
}
