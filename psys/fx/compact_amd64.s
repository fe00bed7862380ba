//go:build !purego

// Each kernel does the operations of its twin in kernel.go, in the same order,
// on four rows at a time. Each walks along a row from column to column.

#include "textflag.h"

// NEXT loads a column, and moves on to the next.
#define NEXT(column, x) \
	MOVUPS (column), x; \
	LEAQ   (column)(DX*4), column

// GAIN adds X0 to a column, and moves on to the next.
#define GAIN(column) \
	MOVUPS (column), X1; \
	ADDPS  X1, X0;       \
	MOVUPS X0, (column); \
	LEAQ   (column)(DX*4), column

#define PRODUCT(a, b, to) \
	MOVAPS a, to; \
	MULPS  b, to

// OFFSET is one axis of the way from a centre to a particle. It adds its square to X5.
#define OFFSET(x) \
	NEXT(AX, x);       \
	NEXT(BX, X0);      \
	SUBPS X0, x;       \
	PRODUCT(x, x, X0); \
	ADDPS X0, X5

// func swirlSSE(data, own *float32, rows, stride int32, dt, nearest float32)
TEXT ·swirlSSE(SB), NOSPLIT, $0-32
	MOVQ   data+0(FP), SI
	MOVQ   own+8(FP), DI
	MOVL   rows+16(FP), CX
	MOVL   stride+20(FP), DX
	MOVSS  dt+24(FP), X7
	MOVSS  nearest+28(FP), X8
	SHUFPS $0, X7, X7
	SHUFPS $0, X8, X8
	JMP    test

four:
	MOVQ   SI, AX
	MOVQ   DI, BX
	XORPS  X5, X5
	OFFSET(X2)
	OFFSET(X3)
	OFFSET(X4)
	ADDPS  X8, X5
	SQRTPS X5, X5
	MOVAPS X7, X0
	DIVPS  X5, X0
	NEXT(BX, X5)
	MULPS  X0, X5  // radial
	NEXT(BX, X6)
	MULPS  X0, X6  // tangential
	PRODUCT(X2, X5, X0)
	PRODUCT(X3, X6, X1)
	SUBPS  X1, X0
	GAIN(AX)
	PRODUCT(X3, X5, X0)
	PRODUCT(X2, X6, X1)
	ADDPS  X1, X0
	GAIN(AX)
	PRODUCT(X4, X5, X0)
	GAIN(AX)
	ADDQ   $16, SI
	ADDQ   $16, DI
	SUBL   $4, CX

test:
	TESTL CX, CX
	JGT   four
	RET

// FALL moves four particles on one axis.
#define FALL(gain) \
	PSHUFD $0, gain, X0; \
	GAIN(BX);            \
	MULPS  X5, X0;       \
	GAIN(AX)

// func flySSE(data *float32, rows, stride int32, gainX, gainY, gainZ, dt, one float32)
TEXT ·flySSE(SB), NOSPLIT, $0-36
	MOVQ   data+0(FP), SI
	MOVL   rows+8(FP), CX
	MOVL   stride+12(FP), DX
	MOVSS  gainX+16(FP), X2
	MOVSS  gainY+20(FP), X3
	MOVSS  gainZ+24(FP), X4
	MOVSS  dt+28(FP), X5
	MOVSS  one+32(FP), X6
	SHUFPS $0, X5, X5
	JMP    test

four:
	MOVQ   SI, AX         // the positions
	IMUL3L $12, DX, BX
	ADDQ   SI, BX         // the velocities, and then the ages
	FALL(X2)
	FALL(X3)
	FALL(X4)
	PSHUFD $0, X6, X0
	GAIN(BX)
	ADDQ   $16, SI
	SUBL   $4, CX

test:
	TESTL CX, CX
	JGT   four
	RET

// func stageSSE(out *uint8, ages, lives *float32, rows int32, one, lastStage, half float32)
TEXT ·stageSSE(SB), NOSPLIT, $0-40
	MOVQ   out+0(FP), DI
	MOVQ   ages+8(FP), SI
	MOVQ   lives+16(FP), BX
	MOVL   rows+24(FP), CX
	MOVSS  one+28(FP), X2
	MOVSS  lastStage+32(FP), X3
	MOVSS  half+36(FP), X4
	SHUFPS $0, X2, X2
	SHUFPS $0, X3, X3
	SHUFPS $0, X4, X4

four:
	MOVUPS    -16(SI)(CX*4), X0
	MOVUPS    -16(BX)(CX*4), X1
	DIVPS     X1, X0
	XORPS     X1, X1
	MAXPS     X1, X0            // which also turns NaN to 0
	MINPS     X2, X0
	MULPS     X3, X0
	ADDPS     X4, X0
	CVTTPS2PL X0, X0
	PACKSSLW  X0, X0
	PACKUSWB  X0, X0
	MOVSS     X0, -4(DI)(CX*1)
	SUBL      $4, CX
	JNZ       four
	RET
