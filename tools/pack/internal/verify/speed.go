package verify

import (
	"context"
	"errors"
	"time"

	"github.com/mote4k/mote/tools/pack/internal/probe"
)

// FrameTime runs a file for so many steps, or as many as it takes in some time,
// and returns the processor's time for each of the later half.
func FrameTime(ctx context.Context, rig *probe.Rig, file []byte, steps int, within time.Duration) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	var used []time.Duration
	err := with(ctx, rig, file, func(packed *probe.Process, _ string) (err error) {
		for len(used) < steps && err == nil {
			if _, err = packed.Next(); err == nil {
				used = append(used, packed.Used())
			}
		}
		return err
	})
	last, middle := len(used)-1, len(used)/2
	if last <= middle {
		return 0, errors.Join(errors.New("it showed too few pictures to be timed"), err)
	}
	return (used[last] - used[middle]) / time.Duration(last-middle), nil
}
