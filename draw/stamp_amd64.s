//go:build !purego && !motepack

#include "go_asm.h"
#include "textflag.h"

// The kernel takes eight pixels at a time, in two loops. The first lists where
// they fall in the sprite, and the second draws the list. As one loop it would
// be too long for the processor to overlap its turns.

// Constants that find no register live in the frame, 32 bytes each, from R12.
#define width256 0(R12)
#define height256 32(R12)
#define lastX 64(R12)
#define lastY 96(R12)
#define stride 128(R12)
#define tintRB 160(R12)
#define tintAG 192(R12)
#define centreX 224(R12)
#define stepU 256(R12)
#define stepV 288(R12)
#define rightEdge 320(R12)
#define belowOne 352(R12)
#define halfTexel 384(R12)
#define whole 416(R12)
#define lastLeft 448(R12)
#define lastUpper 480(R12)
#define list 512(R12)
#define listEnd 512+64*160(R12)

// An entry of the list, from R14.
#define texel(i) 4*i(R14)
#define weightX 32(R14)
#define weightY 64(R14)
#define inside 96(R14)
#define target 128(R14)
#define room 136(R14)
#define entrySize 160

#define KEEP(r, slot) \
	VMOVD        r, X0;   \
	VPBROADCASTD X0, Y0;  \
	VMOVDQU      Y0, slot

// PAIRS loads a texel and its right neighbour for each of four pixels: into
// upper from their row, and into lower from the next. On AMD processors this
// is much quicker than gathers.
#define PAIRS(a, b, c, d, upper, lower) \
	MOVL         texel(a), AX;       \
	VPBROADCASTQ (SI)(AX*4), upper;  \
	VPBROADCASTQ (R11)(AX*4), lower; \
	PAIR(b, $0x0c, upper, lower);    \
	PAIR(c, $0x30, upper, lower);    \
	PAIR(d, $0xc0, upper, lower)

#define PAIR(i, place, upper, lower) \
	MOVL         texel(i), AX;             \
	VPBROADCASTQ (SI)(AX*4), Y10;          \
	VPBROADCASTQ (R11)(AX*4), Y11;         \
	VPBLENDD     place, Y10, upper, upper; \
	VPBLENDD     place, Y11, lower, lower

// MIX moves a towards b by weight / -32768, rounded as mix and whole round.
// The weight is negative because 32768 would not fit a signed word.
#define MIX(weight, a, b) \
	VPSUBW    b, a, b;      \
	VPMULHRSW weight, b, b; \
	VPADDW    b, a, a

// AXIS keeps a side's length and its last texel in 256ths, and the last
// texel that has a neighbour after it.
#define AXIS(side, length, last, lastPair) \
	MOVQ      side, AX;    \
	SUBQ      $2, AX;      \
	KEEP(AX, lastPair);    \
	VPSUBD    Y14, Y0, Y0; \
	VPSLLD    $8, Y0, Y1;  \
	VMOVDQU   Y1, last;    \
	VPSUBD    Y14, Y0, Y0; \
	VPSLLD    $8, Y0, Y0;  \
	VCVTDQ2PS Y0, Y0;      \
	VMOVDQU   Y0, length

// LOCATE turns u, from 0 to 1, into the first of two texels and a weight for MIX.
#define LOCATE(length, last, lastPair, u, first) \
	VMULPS     length, u, u;           \
	VCVTTPS2DQ u, u;                   \
	VPMAXSD    halfTexel, u, u;        \
	VPSUBD     halfTexel, u, u;        \
	VPMINSD    last, u, u;             \
	VPSRLD     $8, u, first;           \
	VPMINSD    lastPair, first, first; \
	VPSLLD     $8, first, Y4;          \
	VPSUBW     u, Y4, u;               \
	VPSLLW     $7, u, u;               \
	VPSHUFB    lowWord<>(SB), u, u

// PART leaves blue and red in rb, and puts green and alpha in ag.
#define PART(rb, ag) \
	VPSRLW $8, rb, ag; \
	VPAND  Y15, rb, rb

// func blitAVX2(c, sprite *Canvas, f *footprint, rb, ag uint32)
TEXT ·blitAVX2(SB), $10816-32
	LEAQ     63(SP), R12
	ANDQ     $-64, R12
	MOVQ     sprite+8(FP), BX
	MOVQ     Canvas_Pix(BX), SI
	MOVQ     Canvas_W(BX), AX
	LEAQ     (SI)(AX*4), R11    // the sprite from its second row
	KEEP(AX, stride)
	VPCMPEQD Y14, Y14, Y14      // -1
	AXIS(Canvas_W(BX), width256, lastX, lastLeft)
	AXIS(Canvas_H(BX), height256, lastY, lastUpper)
	VPSRLW   $8, Y14, Y15       // low bytes
	MOVL     rb+24(FP), AX
	KEEP(AX, tintRB)
	MOVL     ag+28(FP), R13
	KEEP(R13, tintAG)
	SHRL     $16, R13           // zero for light
	MOVL     $0x3f7fffff, AX
	KEEP(AX, belowOne)
	MOVL     $128, AX
	KEEP(AX, halfTexel)
	MOVL     $0x01000100, AX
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
	LEAQ  list, R14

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

	LOCATE(width256, lastX, lastLeft, Y0, Y3)
	LOCATE(height256, lastY, lastUpper, Y1, Y5)
	VPMADDWD   stride, Y5, Y5
	VPADDD     Y3, Y5, Y5
	VMOVDQA    Y5, texel(0)
	VMOVDQA    Y0, weightX
	VMOVDQA    Y1, weightY
	VMOVDQA    Y2, inside
	LEAQ       (DI)(CX*4), AX
	MOVQ       AX, target
	PREFETCHT0 (AX)
	MOVQ       R10, AX
	SUBQ       CX, AX
	MOVQ       AX, room

	// The entry is kept if any of its pixels is inside.
	LEAQ    entrySize(R14), AX
	VPTEST  Y2, Y2
	CMOVQNE AX, R14
	LEAQ    listEnd, AX
	CMPQ    R14, AX
	JEQ     drawList

next:
	ADDQ $8, CX
	CMPQ CX, R9
	JLT  eight
	LEAQ (DI)(R10*4), DI
	INCQ R8
	CMPQ R8, footprint_bottom(BX)
	JLT  row

drawList:
	MOVQ R14, R15
	LEAQ list, R14
	JMP  more

drawEight:
	// The left texels go to Y7 and Y8, and the right ones to Y3 and Y9.
	PAIRS(0, 1, 4, 5, Y3, Y9)
	PAIRS(2, 3, 6, 7, Y4, Y5)
	VSHUFPS $0x88, Y4, Y3, Y7
	VSHUFPS $0xdd, Y4, Y3, Y3
	VSHUFPS $0x88, Y5, Y9, Y8
	VSHUFPS $0xdd, Y5, Y9, Y9
	VMOVDQA weightX, Y0
	VMOVDQA weightY, Y1
	VMOVDQA inside, Y2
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
	VPAND     Y2, Y7, Y7

	// Pixels outside the mask are rewritten unchanged, which is quicker than
	// masking them, except past the row's end: another thread may be there.
	MOVQ    target, DX
	CMPQ    room, $8
	JLT     loadMasked
	VMOVDQU (DX), Y0

loaded:
	TESTL     R13, R13
	JZ        add
	VPSHUFB   alpha<>(SB), Y7, Y4
	VPSRLW    $7, Y4, Y5
	VMOVDQU   whole, Y6
	VPSUBW    Y4, Y6, Y4
	VPSUBW    Y5, Y4, Y4
	VPSLLW    $6, Y4, Y4
	PART(Y0, Y1)
	VPADDW    Y0, Y0, Y0
	VPADDW    Y1, Y1, Y1
	VPMULHRSW Y4, Y0, Y0
	VPMULHRSW Y4, Y1, Y1
	VPSLLW    $8, Y1, Y1
	VPOR      Y1, Y0, Y0

add:
	VPADDUSB Y7, Y0, Y0
	CMPQ     room, $8
	JLT      storeMasked
	VMOVDQU  Y0, (DX)

drawn:
	ADDQ $entrySize, R14

more:
	CMPQ R14, R15
	JNE  drawEight
	LEAQ list, R14
	CMPQ R8, footprint_bottom(BX)
	JLT  next
	VZEROUPPER
	RET

loadMasked:
	VPMASKMOVD (DX), Y2, Y0
	JMP        loaded

storeMasked:
	VPMASKMOVD Y0, Y2, (DX)
	JMP        drawn

DATA half<>+0(SB)/4, $0x3f000000
GLOBL half<>(SB), RODATA|NOPTR, $4

DATA count<>+0(SB)/8, $0x0000000100000000
DATA count<>+8(SB)/8, $0x0000000300000002
DATA count<>+16(SB)/8, $0x0000000500000004
DATA count<>+24(SB)/8, $0x0000000700000006
GLOBL count<>(SB), RODATA|NOPTR, $32

// Copies each integer's low word to both its words.
DATA lowWord<>+0(SB)/8, $0x0504050401000100
DATA lowWord<>+8(SB)/8, $0x0d0c0d0c09080908
DATA lowWord<>+16(SB)/8, $0x0504050401000100
DATA lowWord<>+24(SB)/8, $0x0d0c0d0c09080908
GLOBL lowWord<>(SB), RODATA|NOPTR, $32

// Copies each pixel's alpha to both its words.
DATA alpha<>+0(SB)/8, $0x8007800780038003
DATA alpha<>+8(SB)/8, $0x800f800f800b800b
DATA alpha<>+16(SB)/8, $0x8007800780038003
DATA alpha<>+24(SB)/8, $0x800f800f800b800b
GLOBL alpha<>(SB), RODATA|NOPTR, $32
