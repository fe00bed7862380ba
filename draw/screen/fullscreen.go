//go:build motepack && motefullscreen

package screen

const fullscreen = true
