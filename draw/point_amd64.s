//go:build !purego && !motepack

#include "go_asm.h"
#include "textflag.h"

#define SPLAT(value, y) \
	VMOVQ        value, X0; \
	VPBROADCASTD X0, y

// FIELD collects one field of the eight dots in Y0, Y1 and Y2. The blends
// choose its lanes, and the permutation puts them in order.
#define FIELD(second, third, order, y) \
	VPBLENDD $second, Y1, Y0, y; \
	VPBLENDD $third, Y2, y, y;   \
	VPERMD   y, order, y

// func locateAVX2(out *hits, dots []Dot, width, top, bottom int) (n int, anyPaint bool)
TEXT ·locateAVX2(SB), NOSPLIT, $0-65
	MOVQ      out+0(FP), DI
	MOVQ      dots_base+8(FP), SI
	MOVQ      dots_len+16(FP), CX
	SPLAT(width+32(FP), Y15)
	SPLAT(top+40(FP), Y13)
	SPLAT(bottom+48(FP), Y12)
	VCVTDQ2PS Y15, Y14
	VCVTDQ2PS Y13, Y13
	VCVTDQ2PS Y12, Y12
	VPXOR     Y11, Y11, Y11
	VPXOR     Y10, Y10, Y10              // all colours, ORed
	VPMOVZXBD order<>+0(SB), Y7
	VPMOVZXBD order<>+8(SB), Y8
	VPMOVZXBD order<>+16(SB), Y9
	LEAQ      ·setBits(SB), R8
	XORQ      BX, BX
	JMP       test

eight:
	PREFETCHT0 1536(SI)
	PREFETCHT0 1600(SI)
	VMOVDQU 0(SI), Y0
	VMOVDQU 32(SI), Y1
	VMOVDQU 64(SI), Y2
	ADDQ    $96, SI
	FIELD(0x92, 0x24, Y7, Y3)
	FIELD(0x24, 0x49, Y8, Y4)
	FIELD(0x49, 0x92, Y9, Y5)

	VCMPPS    $0x1d, Y11, Y3, Y0 // x >= 0
	VCMPPS    $0x11, Y14, Y3, Y1 // x < width
	VCMPPS    $0x1d, Y13, Y4, Y2 // y >= top
	VCMPPS    $0x11, Y12, Y4, Y6 // y < bottom
	VPAND     Y1, Y0, Y0
	VPAND     Y6, Y2, Y2
	VPAND     Y2, Y0, Y0
	VMOVMSKPS Y0, AX

	VCVTTPS2DQ Y3, Y3
	VCVTTPS2DQ Y4, Y4
	VPMULLD    Y15, Y4, Y4
	VPADDD     Y4, Y3, Y3
	VPOR       Y5, Y10, Y10

	// Close up the dots that hit. The next eight overwrite the rest.
	VPMOVZXBD (R8)(AX*8), Y0
	VPERMD    Y3, Y0, Y3
	VPERMD    Y5, Y0, Y5
	VMOVDQU   Y3, hits_pixel(DI)(BX*4)
	VMOVDQU   Y5, hits_color(DI)(BX*4)
	POPCNTL   AX, AX
	ADDQ      AX, BX

test:
	SUBQ   $8, CX
	JGE    eight
	MOVQ   BX, n+56(FP)
	VPSRLD $24, Y10, Y10
	VPTEST Y10, Y10
	SETNE  anyPaint+64(FP)
	VZEROUPPER
	RET

// func addHitsAVX2(pix []Color, h *hits, n int)
TEXT ·addHitsAVX2(SB), NOSPLIT, $0-40
	MOVQ pix_base+0(FP), DI
	MOVQ h+24(FP), SI
	MOVQ n+32(FP), CX
	JMP  test

hit:
	MOVL     hits_pixel(SI), AX
	VMOVD    hits_color(SI), X0
	VMOVD    (DI)(AX*4), X1
	VPADDUSB X0, X1, X1
	VMOVD    X1, (DI)(AX*4)
	ADDQ     $4, SI

test:
	DECQ CX
	JGE  hit
	RET

DATA  order<>+0(SB)/8, $0x0502070401060300
DATA  order<>+8(SB)/8, $0x0603000502070401
DATA  order<>+16(SB)/8, $0x0704010603000502
GLOBL order<>(SB), RODATA|NOPTR, $24
