//go:build cgo && !moteplay && !motepack

package screen

type notice struct{}

func (*notice) draw(*Window) {}
