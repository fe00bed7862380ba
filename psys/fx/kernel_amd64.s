//go:build !purego && !motepack

// Each kernel does the operations of its twin in kernel.go, in the same order,
// on eight rows at a time.

#include "textflag.h"

DATA lanes<>+0(SB)/8, $0x0000000100000000
DATA lanes<>+8(SB)/8, $0x0000000300000002
DATA lanes<>+16(SB)/8, $0x0000000500000004
DATA lanes<>+24(SB)/8, $0x0000000700000006
GLOBL lanes<>(SB), RODATA|NOPTR, $32

DATA constants<>+0(SB)/4, $0x3c888889
DATA constants<>+4(SB)/4, $0x3f800000
DATA constants<>+8(SB)/4, $0x4e6e6b28
DATA constants<>+12(SB)/4, $0xce6e6b28
DATA constants<>+16(SB)/4, $0x1e3ce508
DATA constants<>+20(SB)/4, $0x33800000
DATA constants<>+24(SB)/4, $0x7feb352d
DATA constants<>+28(SB)/4, $0x846ca68b
DATA constants<>+32(SB)/4, $8
DATA constants<>+36(SB)/4, $0x437f0000
DATA constants<>+40(SB)/4, $0x3f000000
GLOBL constants<>(SB), RODATA|NOPTR, $44

#define DT constants<>+0(SB)
#define ONE constants<>+4(SB)
#define MOST constants<>+8(SB)
#define LEAST constants<>+12(SB)
#define NEAREST constants<>+16(SB)
#define TWO_TO_MINUS_24 constants<>+20(SB)
#define HASH_1 constants<>+24(SB)
#define HASH_2 constants<>+28(SB)
#define EIGHT constants<>+32(SB)
#define LAST_STAGE constants<>+36(SB)
#define HALF constants<>+40(SB)

// func scatterAVX2(column []float32, key uint32, low, width float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-36
	MOVQ         column_base+0(FP), DI
	MOVQ         column_len+8(FP), CX
	VBROADCASTSS key+24(FP), Y8
	VPADDD       lanes<>(SB), Y8, Y8
	VBROADCASTSS low+28(FP), Y9
	VBROADCASTSS width+32(FP), Y10
	VPBROADCASTD HASH_1, Y11
	VPBROADCASTD HASH_2, Y12
	VBROADCASTSS TWO_TO_MINUS_24, Y13
	VPBROADCASTD EIGHT, Y14

loop:
	VPSRLD    $16, Y8, Y0
	VPXOR     Y8, Y0, Y0
	VPMULLD   Y11, Y0, Y0
	VPSRLD    $15, Y0, Y1
	VPXOR     Y1, Y0, Y0
	VPMULLD   Y12, Y0, Y0
	VPSRLD    $8, Y0, Y0
	VCVTDQ2PS Y0, Y0
	VMULPS    Y13, Y0, Y0
	VMULPS    Y10, Y0, Y0
	VADDPS    Y9, Y0, Y0
	CMPQ      CX, $8
	JLE       last
	VMOVUPS   Y0, (DI)
	VPADDD    Y14, Y8, Y8
	ADDQ      $32, DI
	SUBQ      $8, CX
	JMP       loop

last:
	VMOVD        CX, X1
	VPBROADCASTD X1, Y1
	VPCMPGTD     lanes<>(SB), Y1, Y1
	VMASKMOVPS   Y0, Y1, (DI)
	VZEROUPPER
	RET

// FALL moves eight particles on one axis.
#define FALL(pos, vel, gain) \
	VADDPS  vel, gain, Y0; \
	VMULPS  Y11, Y0, Y1;   \
	VADDPS  pos, Y1, Y1;   \
	VMOVUPS Y0, vel;       \
	VMOVUPS Y1, pos

// FETCH asks early for three columns. The processor does not look ahead across
// pages, or well in so many places at once.
#define AHEAD 2048
#define FETCH(first) \
	PREFETCHT0 AHEAD(first);       \
	PREFETCHT0 AHEAD(first)(DX*1); \
	PREFETCHT0 AHEAD(first)(DX*2)

// func flyAVX2(data *float32, eights, stride int, gainX, gainY, gainZ float32, cold bool, deaths *eight) int
TEXT ·flyAVX2(SB), NOSPLIT, $0-56
	MOVQ         data+0(FP), SI    // the positions
	MOVQ         eights+8(FP), CX
	MOVQ         stride+16(FP), DX
	SHLQ         $2, DX
	LEAQ         (DX)(DX*2), AX
	LEAQ         (SI)(AX*1), DI    // the velocities
	LEAQ         (DI)(AX*1), R8    // the ages, then the lives
	MOVQ         deaths+40(FP), R9
	VBROADCASTSS gainX+24(FP), Y8
	VBROADCASTSS gainY+28(FP), Y9
	VBROADCASTSS gainZ+32(FP), Y10
	VBROADCASTSS DT, Y11
	VBROADCASTSS ONE, Y12
	XORL         R10, R10          // the length of the list
	XORL         R11, R11          // this eight's high byte
	SHLQ         $8, CX
	MOVBLZX      cold+36(FP), R12

loop:
	TESTL R12, R12
	JNZ   fetch

fall:
	FALL((SI), (DI), Y8)
	FALL((SI)(DX*1), (DI)(DX*1), Y9)
	FALL((SI)(DX*2), (DI)(DX*2), Y10)
	VADDPS    (R8), Y12, Y0
	VCMPPS    $13, (R8)(DX*1), Y0, Y1 // age >= life
	VMOVUPS   Y0, (R8)
	VMOVMSKPS Y1, AX

	// Every eight is written to the list, which grows only past those with a death.
	LEAL (AX)(R11*1), BX
	MOVW BX, (R9)(R10*2)
	NEGL AX
	ADCQ $0, R10

	ADDQ $32, SI
	ADDQ $32, DI
	ADDQ $32, R8
	ADDQ $256, R11
	CMPQ R11, CX
	JLT  loop
	MOVQ R10, ret+48(FP)
	VZEROUPPER
	RET

fetch:
	FETCH(SI)
	FETCH(DI)
	PREFETCHT0 AHEAD(R8)
	PREFETCHT0 AHEAD(R8)(DX*1)
	JMP        fall

// func dampAVX2(vel, friction *float32, eights int, more, gain float32)
TEXT ·dampAVX2(SB), NOSPLIT, $0-32
	MOVQ         vel+0(FP), DI
	MOVQ         friction+8(FP), SI
	MOVQ         eights+16(FP), CX
	VBROADCASTSS more+24(FP), Y8
	VBROADCASTSS gain+28(FP), Y9
	VBROADCASTSS DT, Y10
	VBROADCASTSS ONE, Y11
	VBROADCASTSS LEAST, Y12
	VBROADCASTSS MOST, Y13

loop:
	VADDPS  (SI), Y8, Y0
	VMULPS  Y10, Y0, Y0
	VSUBPS  Y0, Y11, Y0
	VMULPS  (DI), Y0, Y0
	VADDPS  Y9, Y0, Y0
	VMAXPS  Y12, Y0, Y0
	VMINPS  Y13, Y0, Y0
	VMOVUPS Y0, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	DECQ    CX
	JNZ     loop
	VZEROUPPER
	RET

// func swirlAVX2(data, own *float32, eights, stride int)
TEXT ·swirlAVX2(SB), NOSPLIT, $0-32
	MOVQ         data+0(FP), SI    // the positions
	MOVQ         own+8(FP), R8     // the centres
	MOVQ         eights+16(FP), CX
	MOVQ         stride+24(FP), DX
	SHLQ         $2, DX
	LEAQ         (DX)(DX*2), AX
	LEAQ         (SI)(AX*1), DI    // the velocities
	LEAQ         (R8)(AX*1), R9    // the radial, then the tangential accelerations
	VBROADCASTSS DT, Y10
	VBROADCASTSS NEAREST, Y11

loop:
	VMOVUPS (SI), Y0
	VSUBPS  (R8), Y0, Y0       // x
	VMOVUPS (SI)(DX*1), Y1
	VSUBPS  (R8)(DX*1), Y1, Y1 // y
	VMOVUPS (SI)(DX*2), Y2
	VSUBPS  (R8)(DX*2), Y2, Y2 // z
	VMULPS  Y0, Y0, Y3
	VMULPS  Y1, Y1, Y4
	VADDPS  Y4, Y3, Y3
	VMULPS  Y2, Y2, Y4
	VADDPS  Y4, Y3, Y3
	VADDPS  Y11, Y3, Y3
	VSQRTPS Y3, Y3
	VDIVPS  Y3, Y10, Y3
	VMULPS  (R9)(DX*1), Y3, Y4 // tangential
	VMULPS  (R9), Y3, Y3       // radial

	VMULPS  Y3, Y0, Y5
	VMULPS  Y4, Y1, Y6
	VSUBPS  Y6, Y5, Y5
	VADDPS  (DI), Y5, Y5
	VMOVUPS Y5, (DI)
	VMULPS  Y3, Y1, Y5
	VMULPS  Y4, Y0, Y6
	VADDPS  Y6, Y5, Y5
	VADDPS  (DI)(DX*1), Y5, Y5
	VMOVUPS Y5, (DI)(DX*1)
	VMULPS  Y3, Y2, Y5
	VADDPS  (DI)(DX*2), Y5, Y5
	VMOVUPS Y5, (DI)(DX*2)

	ADDQ $32, SI
	ADDQ $32, DI
	ADDQ $32, R8
	ADDQ $32, R9
	DECQ CX
	JNZ  loop
	VZEROUPPER
	RET

// func stageAVX2(out *uint8, ages, lives *float32, eights int)
TEXT ·stageAVX2(SB), NOSPLIT, $0-32
	MOVQ         out+0(FP), DI
	MOVQ         ages+8(FP), SI
	MOVQ         lives+16(FP), DX
	MOVQ         eights+24(FP), CX
	VXORPS       Y8, Y8, Y8
	VBROADCASTSS ONE, Y9
	VBROADCASTSS LAST_STAGE, Y10
	VBROADCASTSS HALF, Y11

loop:
	VMOVUPS      (SI), Y0
	VDIVPS       (DX), Y0, Y0
	VMAXPS       Y8, Y0, Y0 // which also turns NaN to 0
	VMINPS       Y9, Y0, Y0
	VMULPS       Y10, Y0, Y0
	VADDPS       Y11, Y0, Y0
	VCVTTPS2DQ   Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKUSDW    X1, X0, X0
	VPACKUSWB    X0, X0, X0
	VMOVQ        X0, (DI)
	ADDQ         $8, DI
	ADDQ         $32, SI
	ADDQ         $32, DX
	DECQ         CX
	JNZ          loop
	VZEROUPPER
	RET
