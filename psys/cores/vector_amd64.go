//go:build !purego && !motepack

package cores

func cpuid(leaf uint32) (a, b, c uint32)
func savedRegisters() uint32

// hasAVX2 also requires POPCNT and BMI1, which came with it or before.
func hasAVX2() bool {
	const (
		popcnt, osxsave, avx = 1 << 23, 1 << 27, 1 << 28 // in leaf 1
		bmi1, avx2           = 1 << 3, 1 << 5            // in leaf 7
		xmm, ymm             = 1 << 1, 1 << 2
	)
	all := func(bits, wanted uint32) bool { return bits&wanted == wanted }
	lastLeaf, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	_, extended, _ := cpuid(7)
	return lastLeaf >= 7 && all(basic, popcnt|osxsave|avx) && all(extended, bmi1|avx2) && all(savedRegisters(), xmm|ymm)
}
