//go:build motewindows && !motefullscreen

package screen

const fullscreen = false
