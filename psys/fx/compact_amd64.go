//go:build !purego

package fx

// The compact kernels are those that a packed program carries: short, and with
// nothing past SSE2. An ordinary build has them only for its tests.
//
// They take whole fours of rows, so up to three more than they are given. Past a
// pool's last particle those hold nothing.

func swirlCompact(t table, first column) {
	swirlSSE(&t.data[0], &t.data[int(first)*t.stride], int32(t.rows), int32(t.stride), dt, nearest)
}

func flyCompact(t table, gain Vec) {
	flySSE(&t.data[0], int32(t.rows), int32(t.stride), gain.X, gain.Y, gain.Z, dt, 1)
}

func stageCompact(out []uint8, ages, lives []float32) {
	fours := len(out) &^ 3
	if fours != 0 {
		stageSSE(&out[0], &ages[0], &lives[0], int32(fours), 1, LastStage, 0.5)
	}
	stagePlain(out[fours:], ages[fours:], lives[fours:])
}

//go:noescape
func swirlSSE(data, own *float32, rows, stride int32, dt, nearest float32)

//go:noescape
func flySSE(data *float32, rows, stride int32, gainX, gainY, gainZ, dt, one float32)

//go:noescape
func stageSSE(out *uint8, ages, lives *float32, rows int32, one, lastStage, half float32)
