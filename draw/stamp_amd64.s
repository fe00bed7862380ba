//go:build !purego && !motepack

#include "go_asm.h"
#include "textflag.h"

// Constants that find no register live in the frame, 32 bytes each.
#define width256 0(SP)
#define height256 32(SP)
#define lastColumn 64(SP)
#define lastRow 96(SP)
#define stride 128(SP)
#define tintRB 160(SP)
#define tintAG 192(SP)
#define centreX 224(SP)
#define stepU 256(SP)
#define stepV 288(SP)
#define rightEdge 320(SP)
#define belowOne 352(SP)
#define halfTexel 384(SP)
#define whole 416(SP)

#define KEEP(r, slot) \
	VMOVD        r, X0;  \
	VPBROADCASTD X0, Y0; \
	VMOVDQU      Y0, slot

// GATHER loads the texels at row + column into y, or zero outside the mask in Y2.
#define GATHER(row, column, y) \
	VPADDD     row, column, Y10; \
	VMOVDQA    Y2, Y11;          \
	VPXOR      y, y, y;          \
	VPGATHERDD Y11, (SI)(Y10*4), y

// MIX moves a towards b by weight / 32768, rounded as mix and whole round.
#define MIX(weight, a, b) \
	VPSUBW    a, b, b;      \
	VPMULHRSW weight, b, b; \
	VPADDW    b, a, a

// PART leaves blue and red in rb, and puts green and alpha in ag.
#define PART(rb, ag) \
	VPSRLW $8, rb, ag; \
	VPAND  Y15, rb, rb

// func blitAVX2(c, sprite *Canvas, f *footprint, rb, ag uint32)
TEXT ·blitAVX2(SB), NOSPLIT, $448-32
	MOVQ       sprite+8(FP), BX
	MOVQ       Canvas_Pix(BX), SI
	MOVQ       Canvas_W(BX), AX
	KEEP(AX, stride)
	VPSLLD     $8, Y0, Y1
	VCVTDQ2PS  Y1, Y1
	VMOVDQU    Y1, width256
	DECQ       AX
	KEEP(AX, lastColumn)
	MOVQ       Canvas_H(BX), AX
	DECQ       AX
	KEEP(AX, lastRow)
	VPCMPEQD   Y14, Y14, Y14          // -1
	VPSUBD     Y14, Y0, Y0
	VPSLLD     $8, Y0, Y0
	VCVTDQ2PS  Y0, Y0
	VMOVDQU    Y0, height256
	VPSRLW     $8, Y14, Y15           // low bytes
	MOVL       rb+24(FP), AX
	KEEP(AX, tintRB)
	MOVL       ag+28(FP), R13
	KEEP(R13, tintAG)
	SHRL       $16, R13               // zero for light
	MOVL       $0x3f7fffff, AX
	KEEP(AX, belowOne)
	MOVL       $128, AX
	KEEP(AX, halfTexel)
	MOVL       $0x01000100, AX
	KEEP(AX, whole)

	MOVQ  f+16(FP), BX
	MOVL  footprint_x(BX), AX
	KEEP(AX, centreX)
	MOVL  footprint_ux(BX), AX
	KEEP(AX, stepU)
	MOVL  footprint_vx(BX), AX
	KEEP(AX, stepV)
	MOVQ  footprint_right(BX), R9
	KEEP(R9, rightEdge)
	MOVQ  c+0(FP), AX
	MOVQ  Canvas_W(AX), R10
	MOVQ  footprint_top(BX), R8
	MOVQ  R8, DI
	IMULQ R10, DI
	SHLQ  $2, DI
	ADDQ  Canvas_Pix(AX), DI

row:
	// Y12 and Y13 are the parts of u and v that depend on the row.
	VCVTSI2SSQ   R8, X14, X0
	VSUBSS       footprint_y(BX), X0, X0
	VMULSS       footprint_uy(BX), X0, X12
	VMULSS       footprint_vy(BX), X0, X13
	VADDSS       half<>(SB), X12, X12
	VADDSS       half<>(SB), X13, X13
	VBROADCASTSS X12, Y12
	VBROADCASTSS X13, Y13
	MOVQ         footprint_left(BX), CX

eight:
	VMOVD        CX, X3
	VPBROADCASTD X3, Y3
	VPADDD       count<>(SB), Y3, Y3
	VCVTDQ2PS    Y3, Y1
	VSUBPS       centreX, Y1, Y1
	VMULPS       stepU, Y1, Y0
	VMULPS       stepV, Y1, Y1
	VADDPS       Y12, Y0, Y0
	VADDPS       Y13, Y1, Y1

	// As unsigned integers, floats that are negative or NaN are above 1.
	VPMAXUD  Y0, Y1, Y2
	VPMINUD  belowOne, Y2, Y4
	VPCMPEQD Y2, Y4, Y2
	VMOVDQU  rightEdge, Y4
	VPCMPGTD Y3, Y4, Y4
	VPAND    Y4, Y2, Y2
	VPTEST   Y2, Y2
	JZ       next

	// Texel coordinates in 256ths: columns in Y3 and Y4, rows in Y5 and Y6.
	VMULPS     width256, Y0, Y0
	VMULPS     height256, Y1, Y1
	VCVTTPS2DQ Y0, Y0
	VCVTTPS2DQ Y1, Y1
	VPMAXSD    halfTexel, Y0, Y0
	VPMAXSD    halfTexel, Y1, Y1
	VPSUBD     halfTexel, Y0, Y0
	VPSUBD     halfTexel, Y1, Y1
	VPSRLD     $8, Y0, Y3
	VPSRLD     $8, Y1, Y5
	VPSUBD     Y14, Y3, Y4
	VPSUBD     Y14, Y5, Y6
	VPMINSD    lastColumn, Y4, Y4
	VPMINSD    lastRow, Y6, Y6
	VPMADDWD   stride, Y5, Y5
	VPMADDWD   stride, Y6, Y6
	VPSHUFB    fraction<>(SB), Y0, Y0
	VPSHUFB    fraction<>(SB), Y1, Y1
	VPSRLW     $1, Y0, Y0
	VPSRLW     $1, Y1, Y1

	GATHER(Y5, Y3, Y7)
	GATHER(Y6, Y3, Y8)
	GATHER(Y5, Y4, Y3)
	GATHER(Y6, Y4, Y9)
	PART(Y7, Y4)
	PART(Y8, Y5)
	PART(Y3, Y6)
	PART(Y9, Y10)
	MIX(Y1, Y7, Y8)
	MIX(Y1, Y4, Y5)
	MIX(Y1, Y3, Y9)
	MIX(Y1, Y6, Y10)
	MIX(Y0, Y7, Y3)
	MIX(Y0, Y4, Y6)

	// The tint is in 16384ths, as 32768 would not fit a signed word.
	VPADDW    Y7, Y7, Y7
	VPADDW    Y4, Y4, Y4
	VPMULHRSW tintRB, Y7, Y7
	VPMULHRSW tintAG, Y4, Y4
	VPSLLW    $8, Y4, Y5
	VPOR      Y5, Y7, Y7

	// Pixels outside the mask are rewritten unchanged, which is quicker than
	// masking them, except past the row's end: another thread may be there.
	LEAQ       8(CX), DX
	CMPQ       DX, R10
	JGT        loadMasked
	VMOVDQU    (DI)(CX*4), Y0

loaded:
	TESTL   R13, R13
	JZ      add
	VPSHUFB alpha<>(SB), Y7, Y4
	VPSRLW  $7, Y4, Y5
	VMOVDQU whole, Y6
	VPSUBW  Y4, Y6, Y4
	VPSUBW  Y5, Y4, Y4
	VPSLLW  $6, Y4, Y4
	PART(Y0, Y1)
	VPADDW    Y0, Y0, Y0
	VPADDW    Y1, Y1, Y1
	VPMULHRSW Y4, Y0, Y0
	VPMULHRSW Y4, Y1, Y1
	VPSLLW    $8, Y1, Y1
	VPOR      Y1, Y0, Y0

add:
	VPADDUSB Y7, Y0, Y0
	CMPQ     DX, R10
	JGT      storeMasked
	VMOVDQU  Y0, (DI)(CX*4)

next:
	ADDQ $8, CX
	CMPQ CX, R9
	JLT  eight
	LEAQ (DI)(R10*4), DI
	INCQ R8
	CMPQ R8, footprint_bottom(BX)
	JLT  row
	VZEROUPPER
	RET

loadMasked:
	VPMASKMOVD (DI)(CX*4), Y2, Y0
	JMP        loaded

storeMasked:
	VPMASKMOVD Y0, Y2, (DI)(CX*4)
	JMP        next

DATA  half<>+0(SB)/4, $0x3f000000
GLOBL half<>(SB), RODATA|NOPTR, $4

DATA  count<>+0(SB)/8, $0x0000000100000000
DATA  count<>+8(SB)/8, $0x0000000300000002
DATA  count<>+16(SB)/8, $0x0000000500000004
DATA  count<>+24(SB)/8, $0x0000000700000006
GLOBL count<>(SB), RODATA|NOPTR, $32

// Copies each integer's lowest byte to the high byte of both its words.
DATA  fraction<>+0(SB)/8, $0x0480048000800080
DATA  fraction<>+8(SB)/8, $0x0c800c8008800880
DATA  fraction<>+16(SB)/8, $0x0480048000800080
DATA  fraction<>+24(SB)/8, $0x0c800c8008800880
GLOBL fraction<>(SB), RODATA|NOPTR, $32

// Copies each pixel's alpha to both its words.
DATA  alpha<>+0(SB)/8, $0x8007800780038003
DATA  alpha<>+8(SB)/8, $0x800f800f800b800b
DATA  alpha<>+16(SB)/8, $0x8007800780038003
DATA  alpha<>+24(SB)/8, $0x800f800f800b800b
GLOBL alpha<>(SB), RODATA|NOPTR, $32
