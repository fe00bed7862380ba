//go:build !moteplay && !motepack && !motecapture

package gpu

type playhead struct{}

func resume(*Show) playhead { return playhead{} }
func (playhead) follow(int) {}
