//go:build !purego

#include "textflag.h"

// A cell is six floats. A register takes its first four, which hold the light, or
// its last four, which are the blue of the light and then the glow.
#define LAST 8
#define GLOW 12
#define CELL 24

#define SPREAD(x) SHUFPS $0, x, x

// func blurSSE(first *cell, lines, length int32, lineStep, step int, keep, pace float32)
TEXT ·blurSSE(SB), NOSPLIT, $0-40
	MOVQ  first+0(FP), SI
	MOVL  lines+8(FP), R8
	MOVL  length+12(FP), R9
	MOVQ  lineStep+16(FP), R10
	MOVQ  step+24(FP), BX
	MOVSS keep+32(FP), X4
	MOVSS pace+36(FP), X5
	SPREAD(X4)
	SPREAD(X5)
	XORPS X3, X3 // nothing comes before the first cell

turn:
	XORL AX, AX // from a cell to the one before, which at a turn is itself
	MOVL R9, DX

along:
	MOVQ SI, DI
	MOVL R8, CX

across:
	PREFETCHT0 (DI)(BX*8)

	MOVUPS LAST(DI)(AX*1), X0
	MULPS  X3, X0
	MOVUPS LAST(DI), X2
	MOVAPS X2, X1
	MULPS  X5, X1
	ADDPS  X1, X0
	MOVSS  X2, X0
	MOVUPS X0, LAST(DI)
	ADDQ   R10, DI
	DECL   CX
	JNZ    across
	MOVAPS X4, X3
	MOVQ   BX, AX
	NEGQ   AX
	ADDQ   BX, SI
	DECL   DX
	JNZ    along
	ADDQ   AX, SI
	NEGQ   BX
	JS     turn
	RET

// func developSSE(cells *cell, pix *draw.Color, n int32, glow, trails, flash, kept, half, dark, one, ceiling float32)
TEXT ·developSSE(SB), NOSPLIT, $0-52
	MOVQ  cells+0(FP), SI
	MOVQ  pix+8(FP), DI
	MOVL  n+16(FP), CX
	MOVSS glow+20(FP), X3
	MOVSS trails+24(FP), X4
	MOVSS flash+28(FP), X5
	MOVSS kept+32(FP), X6
	MOVSS half+36(FP), X7
	MOVSS dark+40(FP), X8
	MOVSS one+44(FP), X9
	MOVSS ceiling+48(FP), X10
	SPREAD(X3)
	SPREAD(X4)
	SPREAD(X5)
	SPREAD(X6)
	SPREAD(X7)
	SPREAD(X8)
	SPREAD(X9)
	SPREAD(X10)

pixel:
	MOVUPS (SI), X2      // the light
	MOVUPS LAST(SI), X1
	SHUFPS $0xf9, X1, X1 // the glow
	MOVAPS X1, X0
	MULPS  X3, X0
	ADDPS  X2, X0        // what is shown

	ADDPS   X2, X1
	MULPS   X7, X1
	MULPS   X4, X2
	ADDPS   X8, X2
	MOVUPS  X2, (SI)
	MOVLPS  X1, GLOW(SI)
	MOVHLPS X1, X1
	MOVSS   X1, (GLOW+8)(SI)

	ADDPS     X5, X0
	MULPS     X6, X0
	MOVAPS    X0, X1
	ADDPS     X9, X1
	DIVPS     X1, X0
	SQRTPS    X0, X0
	MULPS     X10, X0
	SHUFPS    $0x06, X0, X0 // blue first
	CVTTPS2PL X0, X0
	PACKSSLW  X0, X0
	PACKUSWB  X0, X0
	MOVL      X0, AX
	ORL       $0xff000000, AX
	STOSL
	ADDQ      $CELL, SI
	DECL      CX
	JNZ       pixel
	RET
