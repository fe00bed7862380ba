package pack

import (
	"context"
	"time"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/pack/internal/verify"
)

// TimedSteps is how many steps [FrameTime] runs. It times the later half.
const TimedSteps = 4 * screen.StepsPerSecond

// FrameTime returns the processor's time for a step and its picture, in a file
// that was packed for this machine.
func FrameTime(ctx context.Context, file []byte, within time.Duration) (time.Duration, error) {
	return verify.FrameTime(ctx, targets[0].Probe, file, TimedSteps, within)
}

// warnIfSlow gives a file two seconds to show that it cannot keep up.
func (r *request) warnIfSlow(ctx context.Context, env *cli.Env, x executable) {
	if !verify.Possible || r.target != targets[0] || r.out == "" || r.effort == 0 || r.gpu || x.shaders {
		return
	}
	const step = time.Second / screen.StepsPerSecond
	if each, _ := FrameTime(ctx, x.File, 2*time.Second); each > step {
		env.Warnf("warning: a frame takes %v on this machine, so the file cannot show 60 a second here", each.Round(time.Millisecond))
	}
}
