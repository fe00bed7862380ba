//go:build !purego && !motepack

#include "textflag.h"

// Each kernel takes a multiple of eight pixels. To scale pixels it parts them
// into blue and red (the low bytes of words) and green and alpha (the high).

#define SPLAT(value, y) \
	MOVL         value, AX; \
	VMOVD        AX, X0;    \
	VPBROADCASTD X0, y

// SCALE multiplies the pixels in Y0 by the weight in Y13, with rounding Y14. Y15 masks low bytes.
#define SCALE \
	VPSRLW  $8, Y0, Y1;  \
	VPAND   Y15, Y0, Y0; \
	VPMULLW Y13, Y0, Y0; \
	VPMULLW Y13, Y1, Y1; \
	VPADDW  Y14, Y0, Y0; \
	VPADDW  Y14, Y1, Y1; \
	VPSRLW  $8, Y0, Y0;  \
	VPANDN  Y1, Y15, Y1; \
	VPOR    Y1, Y0, Y0

// func fillAVX2(row []Color, color Color)
TEXT ·fillAVX2(SB), NOSPLIT, $0-28
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	SPLAT(color+24(FP), Y0)
	JMP  test

loop:
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI

test:
	SUBQ $8, CX
	JGE  loop
	VZEROUPPER
	RET

// func scaleAddAVX2(row []Color, weight, rounding uint32, add Color)
TEXT ·scaleAddAVX2(SB), NOSPLIT, $0-36
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	SPLAT(weight+24(FP), Y13)
	SPLAT(rounding+28(FP), Y14)
	SPLAT(add+32(FP), Y12)
	SPLAT($0x00ff00ff, Y15)
	JMP  test

loop:
	VMOVDQU  (DI), Y0
	SCALE
	VPADDUSB Y12, Y0, Y0
	VMOVDQU  Y0, (DI)
	ADDQ     $32, DI

test:
	SUBQ $8, CX
	JGE  loop
	VZEROUPPER
	RET

// func addAVX2(row, light []Color)
TEXT ·addAVX2(SB), NOSPLIT, $0-48
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	MOVQ light_base+24(FP), SI
	JMP  test

loop:
	VMOVDQU  (DI), Y0
	VPADDUSB (SI), Y0, Y0
	VMOVDQU  Y0, (DI)
	ADDQ     $32, DI
	ADDQ     $32, SI

test:
	SUBQ $8, CX
	JGE  loop
	VZEROUPPER
	RET

// func repeatAVX2(dst, src []Color, times int)
// It writes up to seven pixels past the end of each run; the next run covers them.
TEXT ·repeatAVX2(SB), NOSPLIT, $0-56
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX
	MOVQ times+48(FP), DX
	JMP  test

pixel:
	VPBROADCASTD (SI), Y0
	XORQ         AX, AX

run:
	VMOVDQU Y0, (DI)(AX*4)
	ADDQ    $8, AX
	CMPQ    AX, DX
	JLT     run
	LEAQ    (DI)(DX*4), DI
	ADDQ    $4, SI

test:
	DECQ CX
	JGE  pixel
	VZEROUPPER
	RET
