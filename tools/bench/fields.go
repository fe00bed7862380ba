//go:build unix

package main

import (
	"fmt"

	"github.com/mote4k/mote/psys/fx"
)

// fieldRows are LÖVE's work, with a field in place of its radial and tangential forces.
func fieldRows() (rows []row) {
	const n = 100_000
	add := func(work string, field fx.Field) {
		e := swirling(n)
		e.Forces.Radial, e.Forces.Tangential, e.Fields = fx.Range{}, fx.Range{}, []fx.Field{field}
		rows = append(rows, row{fmt.Sprintf("fx step in %s, %d", work, n), perParticle, stepping(1, cpuTime, e), inLove(n), "LÖVE"})
	}
	add("a vortex", fx.Field{Place: fx.Vec{Y: -200}, Radius: 600, Vortex: &fx.Vortex{Speed: 300, Inflow: 40, Core: 20}})
	add("turbulence", fx.Field{Turbulence: &fx.Turbulence{Speed: 50, Size: 200, Change: 1}})
	return rows
}
