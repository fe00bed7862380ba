//go:build !purego && !motepack

#include "go_asm.h"
#include "textflag.h"

// A cell is six floats. A register takes its first four, which hold the light, or
// its last four, which are the blue of the light and then the glow.
#define LAST (cell_glow-4)

// func dragAVX(first *cell, lines, lineStep, steps, step int, keep, pace float32)
TEXT ·dragAVX(SB), NOSPLIT, $0-48
	MOVQ         first+0(FP), SI
	MOVQ         lineStep+16(FP), R8
	MOVQ         steps+24(FP), DX
	MOVQ         step+32(FP), BX
	VBROADCASTSS keep+40(FP), X4
	VBROADCASTSS pace+44(FP), X5

along:
	MOVQ SI, DI
	MOVQ lines+8(FP), CX

across:
	PREFETCHT0 (DI)(BX*4)
	VMULPS     LAST(DI), X4, X0
	VMOVUPS    LAST(DI)(BX*1), X2
	VMULPS     X2, X5, X1
	VADDPS     X1, X0, X0
	VBLENDPS   $1, X2, X0, X0
	VMOVUPS    X0, LAST(DI)(BX*1)
	ADDQ       R8, DI
	DECQ       CX
	JNZ        across
	ADDQ       BX, SI
	DECQ       DX
	JNZ        along
	RET

#define glow X8
#define trails X9
#define flash X10
#define kept X11
#define half X12
#define dark X13
#define one X14
#define ceiling X7

// func developAVX(cells *cell, pix *draw.Color, n int, settings *[8]float32)
TEXT ·developAVX(SB), NOSPLIT, $0-32
	MOVQ         cells+0(FP), SI
	MOVQ         pix+8(FP), DI
	MOVQ         n+16(FP), CX
	MOVQ         settings+24(FP), AX
	VBROADCASTSS 0(AX), glow
	VBROADCASTSS 4(AX), trails
	VBROADCASTSS 8(AX), flash
	VBROADCASTSS 12(AX), kept
	VBROADCASTSS 16(AX), half
	VBROADCASTSS 20(AX), dark
	VBROADCASTSS 24(AX), one
	VBROADCASTSS 28(AX), ceiling

pixel:
	VMOVUPS   (SI), X0            // the light
	VPERMILPS $0xf9, LAST(SI), X1 // the glow
	VMULPS    X1, glow, X2
	VADDPS    X0, X2, X2          // what is shown

	VADDPS    X0, X1, X1
	VMULPS    X1, half, X1
	VMULPS    X0, trails, X0
	VADDPS    X0, dark, X0
	VMOVQ     X0, (SI)
	VPERMILPS $0x90, X1, X1
	VINSERTPS $0x80, X0, X1, X1
	VMOVUPS   X1, LAST(SI)

	VADDPS     X2, flash, X2
	VMULPS     X2, kept, X2
	VADDPS     X2, one, X3
	VDIVPS     X3, X2, X2
	VSQRTPS    X2, X2
	VMULPS     X2, ceiling, X2
	VCVTTPS2DQ X2, X2
	VPSHUFD    $0x06, X2, X2 // blue first
	VPACKSSDW  X2, X2, X2
	VPACKUSWB  X2, X2, X2
	VMOVD      X2, AX
	ORL        $0xff000000, AX
	MOVL       AX, (DI)
	ADDQ       $cell__size, SI
	ADDQ       $4, DI
	DECQ       CX
	JNZ        pixel
	RET
