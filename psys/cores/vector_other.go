//go:build !amd64 || purego || motepack

package cores

func hasAVX2() bool { return false }
