//go:build !moteplay && !motepack && !motecapture

package gpu

type playhead struct{}

func resume(*Show, func()) playhead { return playhead{} }
func (playhead) follow(int)         {}
