//go:build motepack

package psys

import "math"

// Length is one instruction here, which packs 80 bytes smaller than the loop in length.go.
func (v Vec) Length() float32 { return float32(math.Sqrt(float64(v.Dot(v)))) }
