package wat

// The numbers are those of the WebAssembly specification, release 2.0.

const (
	end        = 0x0b
	noResult   = 0x40
	simdPrefix = 0xfd
)

var types = map[string]byte{"i32": 0x7f, "f32": 0x7d, "v128": 0x7b}

var scalar = map[string]byte{
	"loop": 0x03, "then": 0x04, "br_if": 0x0d,
	"local.get": 0x20, "local.set": 0x21, "local.tee": 0x22,
	"i32.const": 0x41, "i32.lt_s": 0x48, "i32.add": 0x6a, "i32.sub": 0x6b, "i32.mul": 0x6c, "i32.and": 0x71, "i32.shl": 0x74, "i32.shr_u": 0x76,
	"f32.const": 0x43, "f32.add": 0x92, "f32.sub": 0x93, "f32.mul": 0x94, "f32.convert_i32_s": 0xb2,
}

var simd = map[string]int{
	"v128.load": 0x00, "v128.load8x8_u": 0x02, "v128.store": 0x0b, "v128.const": 0x0c, "v128.and": 0x4e, "v128.or": 0x50, "v128.any_true": 0x53,
	"i8x16.shuffle": 0x0d, "i8x16.narrow_i16x8_u": 0x66, "i8x16.add_sat_u": 0x70,
	"i16x8.splat": 0x10, "i16x8.extend_low_i8x16_u": 0x89, "i16x8.extend_high_i8x16_u": 0x8a,
	"i16x8.shl": 0x8b, "i16x8.shr_u": 0x8d, "i16x8.add": 0x8e, "i16x8.sub": 0x91, "i16x8.mul": 0x95,
	"i32x4.splat": 0x11, "i32x4.extract_lane": 0x1b, "i32x4.le_u": 0x3e, "i32x4.ge_s": 0x3f,
	"i32x4.shl": 0xab, "i32x4.shr_u": 0xad, "i32x4.add": 0xae, "i32x4.sub": 0xb1, "i32x4.mul": 0xb5,
	"i32x4.min_s": 0xb6, "i32x4.max_s": 0xb8, "i32x4.max_u": 0xb9, "i32x4.trunc_sat_f32x4_s": 0xf8,
	"f32x4.splat": 0x13, "f32x4.add": 0xe4, "f32x4.sub": 0xe5, "f32x4.mul": 0xe6, "f32x4.convert_i32x4_s": 0xfa,
}

func encode(instruction string) (opcode []byte, known bool) {
	if n, known := simd[instruction]; known {
		return append([]byte{simdPrefix}, unsigned(n)...), true
	}
	n, known := scalar[instruction]
	return []byte{n}, known
}
