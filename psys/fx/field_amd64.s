//go:build !purego && !motepack

// Each kernel does the operations of its twin in field.go, in the same order,
// on eight rows at a time.

#include "go_asm.h"
#include "textflag.h"

DATA numbers<>+0(SB)/4, $1.0
DATA numbers<>+4(SB)/4, $1e-20
DATA numbers<>+8(SB)/4, $1e9
DATA numbers<>+12(SB)/4, $12582912.0
DATA numbers<>+16(SB)/4, $34.285714285714285
DATA numbers<>+20(SB)/4, $17.142857142857142
DATA numbers<>+24(SB)/4, $6.857142857142857
DATA numbers<>+28(SB)/4, $5.714285714285714
DATA numbers<>+32(SB)/4, $-0.5
DATA numbers<>+36(SB)/4, $0.5
GLOBL numbers<>(SB), RODATA|NOPTR, $40

#define NEAREST numbers<>+4(SB)
#define MOST numbers<>+8(SB)
#define ROUNDER numbers<>+12(SB)
#define COSINE_4 numbers<>+16(SB)
#define COSINE_2 numbers<>+20(SB)
#define INTEGRAL_5 numbers<>+24(SB)
#define INTEGRAL_3 numbers<>+28(SB)
#define MINUS_HALF numbers<>+32(SB)
#define HALF numbers<>+36(SB)

#define ZERO Y14
#define ONE Y15

// BEGIN leaves the term in AX, the positions in SI, the sums in DI, the ages
// in R8, the eights in CX, the stride in DX and the term's axis in Y11 to Y13.
#define BEGIN \
	MOVQ         t+0(FP), AX;          \
	MOVQ         pos+8(FP), SI;        \
	MOVQ         sum+16(FP), DI;       \
	MOVQ         eights+24(FP), CX;    \
	MOVQ         stride+32(FP), DX;    \
	SHLQ         $2, DX;               \
	IMUL3Q       $const_colAge, DX, R8; \
	ADDQ         SI, R8;               \
	VBROADCASTSS term_axis+0(AX), Y11; \
	VBROADCASTSS term_axis+4(AX), Y12; \
	VBROADCASTSS term_axis+8(AX), Y13; \
	VXORPS       ZERO, ZERO, ZERO;     \
	VBROADCASTSS numbers<>(SB), ONE

#define NEXT \
	ADDQ $32, SI; \
	ADDQ $32, DI; \
	ADDQ $32, R8; \
	DECQ CX

// WITH does an operation with a number from memory, by way of Y10.
#define WITH(op, number, in, out) \
	VBROADCASTSS number, Y10; \
	op           Y10, in, out

// DOT is the dot product of Y0 to Y2 with another vector.
#define DOT(x, y, z, out) \
	VMULPS x, Y0, out;    \
	VMULPS y, Y1, Y10;    \
	VADDPS Y10, out, out; \
	VMULPS z, Y2, Y10;    \
	VADDPS Y10, out, out

// CROSS is a×b - c×d, one axis of a cross product.
#define CROSS(a, b, c, d, out) \
	VMULPS a, b, out; \
	VMULPS c, d, Y10; \
	VSUBPS Y10, out, out

// REACH leaves from in Y0 to Y2, its square in Y3, inside in Y4 and felt in Y5.
#define REACH \
	VMOVUPS (SI), Y0;                       \
	VMOVUPS (SI)(DX*1), Y1;                 \
	VMOVUPS (SI)(DX*2), Y2;                 \
	WITH(VSUBPS, term_center+0(AX), Y0, Y0); \
	WITH(VSUBPS, term_center+4(AX), Y1, Y1); \
	WITH(VSUBPS, term_center+8(AX), Y2, Y2); \
	DOT(Y0, Y1, Y2, Y3);                    \
	WITH(VMULPS, term_fade(AX), Y3, Y4);    \
	VSUBPS  Y4, ONE, Y4;                    \
	VMAXPS  ZERO, Y4, Y4;                   \
	VADDPS  (R8), ONE, Y5;                  \
	VMAXPS  ZERO, Y5, Y5;                   \
	VMINPS  ONE, Y5, Y5;                    \
	VMULPS  Y4, Y5, Y5

// CARRY adds a way to one axis of the positions and of the sums.
#define CARRY(way, pos, sum) \
	VADDPS  pos, way, Y10; \
	VADDPS  sum, way, way; \
	VMOVUPS Y10, pos;      \
	VMOVUPS way, sum

#define PULL(from, vel) \
	VMULPS  Y3, from, from; \
	VMOVUPS vel, Y10;       \
	VSUBPS  from, Y10, Y10; \
	VMOVUPS Y10, vel

// func attractAVX2(t *term, pos, sum *float32, eights, stride int)
TEXT ·attractAVX2(SB), NOSPLIT, $0-40
	BEGIN

loop:
	REACH
	VMULPS  Y4, Y5, Y5
	WITH(VADDPS, NEAREST, Y3, Y3)
	VSQRTPS Y3, Y3
	VDIVPS  Y3, Y5, Y3
	WITH(VMULPS, term_amount(AX), Y3, Y3) // gain
	PULL(Y0, (DI))
	PULL(Y1, (DI)(DX*1))
	PULL(Y2, (DI)(DX*2))
	NEXT
	JNZ     loop
	VZEROUPPER
	RET

#define LESS_ALONG(axis, from) \
	VMULPS Y3, axis, Y10; \
	VSUBPS Y10, from, from

// TURN carries one axis by out×Y4 + round×Y5.
#define TURN(out, round, pos, sum) \
	VMULPS Y4, out, out;     \
	VMULPS Y5, round, round; \
	VADDPS round, out, out;  \
	CARRY(out, pos, sum)

// func whirlAVX2(t *term, pos, sum *float32, eights, stride int)
TEXT ·whirlAVX2(SB), NOSPLIT, $0-40
	BEGIN

loop:
	REACH
	VMULPS  Y4, Y5, Y5
	DOT(Y11, Y12, Y13, Y3)
	LESS_ALONG(Y11, Y0)
	LESS_ALONG(Y12, Y1)
	LESS_ALONG(Y13, Y2)                   // out
	DOT(Y0, Y1, Y2, Y3)
	WITH(VADDPS, term_core(AX), Y3, Y3)
	VSQRTPS Y3, Y3
	VDIVPS  Y3, Y5, Y3                    // scale
	WITH(VMULPS, term_amount(AX), Y3, Y5) // tan
	VMULPS  Y5, Y5, Y4                    // square
	WITH(VMULPS, term_inflow(AX), Y3, Y3)
	VSUBPS  Y3, ONE, Y3
	VMAXPS  ZERO, Y3, Y3
	WITH(VMINPS, MOST, Y3, Y3)
	VADDPS  Y4, ONE, Y6
	VDIVPS  Y6, Y3, Y3                    // kept
	VSUBPS  Y4, ONE, Y4
	VMULPS  Y3, Y4, Y4
	VSUBPS  ONE, Y4, Y4
	VADDPS  Y5, Y5, Y5
	VMULPS  Y3, Y5, Y5
	CROSS(Y12, Y2, Y13, Y1, Y6)
	CROSS(Y13, Y0, Y11, Y2, Y7)
	CROSS(Y11, Y1, Y12, Y0, Y8)
	TURN(Y0, Y6, (SI), (DI))
	TURN(Y1, Y7, (SI)(DX*1), (DI)(DX*1))
	TURN(Y2, Y8, (SI)(DX*2), (DI)(DX*2))
	NEXT
	JNZ     loop
	VZEROUPPER
	RET

// EVEN is 1 + Y6×(Y6×high - low).
#define EVEN(high, low, out) \
	WITH(VMULPS, high, Y6, out); \
	WITH(VSUBPS, low, out, out); \
	VMULPS Y6, out, out;         \
	VADDPS ONE, out, out

// ASIDE adds to a way one axis of from×rim, times Y3.
#define ASIDE(a, rimB, b, rimA, way) \
	WITH(VMULPS, rimB, a, Y4); \
	WITH(VMULPS, rimA, b, Y6); \
	VSUBPS Y6, Y4, Y4;         \
	VMULPS Y3, Y4, Y4;         \
	VADDPS Y4, way, way

// func rippleAVX2(t *term, pos, sum *float32, eights, stride int)
TEXT ·rippleAVX2(SB), NOSPLIT, $0-40
	BEGIN

loop:
	REACH
	DOT(Y11, Y12, Y13, Y3)
	WITH(VADDPS, term_amount(AX), Y3, Y3)
	WITH(VADDPS, ROUNDER, Y3, Y6)
	VSUBPS Y10, Y6, Y6
	VSUBPS Y6, Y3, Y3
	WITH(VMAXPS, MINUS_HALF, Y3, Y3)
	WITH(VMINPS, HALF, Y3, Y3)   // x
	VMULPS Y3, Y3, Y6            // square
	EVEN(COSINE_4, COSINE_2, Y9)
	VMULPS Y4, Y9, Y9
	WITH(VMULPS, term_crest+0(AX), Y9, Y7)
	WITH(VMULPS, term_crest+4(AX), Y9, Y8)
	WITH(VMULPS, term_crest+8(AX), Y9, Y9) // way
	CMPL   term_fade(AX), $0
	JEQ    carry
	EVEN(INTEGRAL_5, INTEGRAL_3, Y4)
	VMULPS Y4, Y3, Y3
	ASIDE(Y1, term_rim+8(AX), Y2, term_rim+4(AX), Y7)
	ASIDE(Y2, term_rim+0(AX), Y0, term_rim+8(AX), Y8)
	ASIDE(Y0, term_rim+4(AX), Y1, term_rim+0(AX), Y9)

carry:
	VMULPS Y5, Y7, Y7
	VMULPS Y5, Y8, Y8
	VMULPS Y5, Y9, Y9
	CARRY(Y7, (SI), (DI))
	CARRY(Y8, (SI)(DX*1), (DI)(DX*1))
	CARRY(Y9, (SI)(DX*2), (DI)(DX*2))
	NEXT
	JNZ    loop
	VZEROUPPER
	RET
