//go:build unix && !cgo

package main

import (
	"errors"

	"github.com/mote4k/mote/draw"
)

func sdlSprites([]draw.Stamp) contender { return noSDL }
func sdlPoints([]draw.Dot) contender    { return noSDL }

func noSDL(*workshop) (trial, error) { return nil, errors.New("SDL needs cgo") }
