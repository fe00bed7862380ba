//go:build !purego

#include "textflag.h"

// The packer cuts unused fields out of structs, so go_asm.h may lack these.
#define Canvas_W 0
#define Canvas_Pix 16
#define Dot_Color 8
#define Dot__size 12
#define footprint_left 0
#define footprint_right 8
#define footprint_top 16
#define footprint_bottom 24
#define footprint_x 32
#define footprint_y 36
#define footprint_ux 40
#define pair_place 0
#define pair_tint 16
#define pair_first 32
#define pair_second 36
#define pair__size 48

// Colours lie in a register as four words to a pixel.

// STRETCH is byteWeight.
#define STRETCH(bytes) \
	MOVAPS bytes, X0; \
	PSRLW  $7, X0;    \
	PADDW  X0, bytes

// HIDE takes from the colours in X1 what their alphas hide of the background in
// X2. Only as a negative number does a whole share fit a word.
#define HIDE(negative) \
	PSHUFLW  $0xff, X1, X3; \
	PSHUFHW  $0xff, X3, X3; \
	STRETCH(X3);            \
	PSLLW    $7, X3;        \
	PSIGNW   negative, X3;  \
	PMULHRSW X2, X3;        \
	PADDW    X3, X1

// func fillSSE(row *Color, n int32, color Color)
TEXT ·fillSSE(SB), NOSPLIT, $0-16
	MOVQ row+0(FP), DI
	MOVL n+8(FP), CX
	MOVL color+12(FP), AX
	REP
	STOSL
	RET

// func fadeSSE(row *Color, n int32, keep lanes)
TEXT ·fadeSSE(SB), NOSPLIT, $0-24
	MOVQ  row+0(FP), DI
	MOVL  n+8(FP), CX
	MOVSD keep+16(FP), X1

pixel:
	PMOVZXBW (DI), X0
	PMULLW   X1, X0
	PSRLW    $8, X0
	PACKUSWB X0, X0
	MOVL     X0, (DI)
	SCASL             // the shortest way to the next pixel
	DECL     CX
	JNZ      pixel
	RET

// func lightenSSE(pixel *Color, light Color)
TEXT ·lightenSSE(SB), NOSPLIT, $0-12
	MOVQ    pixel+0(FP), DX
	MOVL    light+8(FP), AX
	MOVL    AX, X1
	MOVL    (DX), X0
	PADDUSB X1, X0
	MOVL    X0, (DX)
	RET

// func plotSSE(pix *Color, width, height int32, dots *Dot, n int32)
TEXT ·plotSSE(SB), NOSPLIT, $0-28
	MOVQ    pix+0(FP), DI
	MOVL    width+8(FP), BX
	MOVL    height+12(FP), R8
	MOVQ    dots+16(FP), SI
	MOVL    n+24(FP), CX
	PCMPEQL X4, X4

dot:
	MOVQ      (SI), X0
	ROUNDPS   $1, X0, X0          // down
	CVTTPS2PL X0, X0
	MOVL      X0, DX
	PEXTRD    $1, X0, AX
	CMPL      DX, BX
	JAE       next
	CMPL      AX, R8
	JAE       next
	IMULL     BX, AX
	ADDL      DX, AX
	MOVSS     Dot_Color(SI), X1
	MOVSS     (DI)(AX*4), X2
	CMPB      (Dot_Color+3)(SI), $0
	JEQ       light
	PMOVZXBW  X1, X1
	PMOVZXBW  X2, X2
	HIDE(X4)
	PADDW     X2, X1
	PACKUSWB  X1, X1
	XORPS     X2, X2

light:
	PADDUSB X2, X1
	MOVSS   X1, (DI)(AX*4)

next:
	ADDQ $Dot__size, SI
	DECL CX
	JNZ  dot
	RET

// blitSSE takes two pixels at a time, and a row in two loops. The first lists
// where they fall in the sprite, and the second draws the list. As one loop it
// would be too long for the processor to overlap its turns. Places lie in a
// register as u, v, u, v.

#define f BX
#define entry CX
#define x DX
#define upper SI
#define lower R8
#define rowStart DI
#define listStart R9
#define end R10
#define canvasWidth R11
#define tintAlpha R12

#define minusTwo X5
#define centreX X6
#define columns X7
#define stepX X8
#define size X9
#define belowSize X10
#define lastCentre X11
#define halfTexel X12
#define tintWeights X13
#define rowPart X14
#define stride X15

// MIX moves a towards b by the weights that a shuffle picks from X3.
#define MIX(shuffle, a, b) \
	PSHUFD   $shuffle, X3, X0; \
	PSUBW    a, b;             \
	PMULHRSW X0, b;            \
	PADDW    b, a

// DOWN mixes a texel and its right neighbour with the two below them.
#define DOWN(index, shuffle, mixed) \
	MOVL     index(entry), AX;     \
	PMOVZXBW (upper)(AX*4), mixed; \
	PMOVZXBW (lower)(AX*4), X4;    \
	MIX(shuffle, mixed, X4)

// func blitSSE(top *Color, width int32, sprite *Canvas, tint Color, box *footprint, list *pair)
TEXT ·blitSSE(SB), NOSPLIT, $0-48
	MOVQ top+0(FP), rowStart
	MOVL width+8(FP), canvasWidth
	MOVQ sprite+16(FP), SI
	MOVL tint+24(FP), tintAlpha
	MOVQ box+32(FP), f
	MOVQ list+40(FP), entry

	MOVL     tintAlpha, X0
	PSHUFD   $0, X0, X0
	PMOVZXBW X0, X3
	STRETCH(X3)
	PSLLW    $6, X3              // in 16384ths, as 32768 would not fit a signed word
	MOVAPS   X3, tintWeights
	SHRL     $24, tintAlpha
	MOVL     $128, AX
	MOVL     AX, X0
	PSHUFD   $0, X0, halfTexel
	MOVUPS   Canvas_W(SI), X0    // and H
	PSLLL    $8, X0
	PSHUFD   $0x88, X0, lastCentre
	CVTPL2PS lastCentre, size
	PSUBL    halfTexel, lastCentre
	PCMPEQL  minusTwo, minusTwo
	MOVAPS   size, belowSize
	PADDL    minusTwo, belowSize // the float before
	PADDL    minusTwo, minusTwo
	MOVL     Canvas_W(SI), AX
	MOVQ     Canvas_Pix(SI), upper
	LEAQ     (upper)(AX*4), lower
	SHLL     $16, AX
	INCL     AX
	MOVL     AX, X0
	PSHUFD   $0, X0, stride
	MOVQ     entry, listStart

row:
	MOVUPS   footprint_x(f), X1
	PSHUFD   $0, X1, centreX
	CVTSL2SS footprint_top(f), X1
	SUBSS    footprint_y(f), X1
	PSHUFD   $0, X1, rowPart
	MOVUPS   footprint_ux(f), X0 // and uy, vx and vy
	PSHUFD   $0x88, X0, stepX
	PSHUFD   $0xdd, X0, X0
	MULPS    X0, rowPart
	MOVL     $0x3f000000, AX     // 0.5
	MOVL     AX, X0
	PSHUFD   $0, X0, X0
	ADDPS    X0, rowPart
	MOVL     footprint_left(f), x
	MOVL     x, columns
	LEAL     1(x), AX
	MOVL     AX, X0
	SHUFPS   $0, X0, columns

pair:
	PREFETCHT0 (rowStart)(x*4)
	CVTPL2PS   columns, X0
	PSUBL      minusTwo, columns
	SUBPS      centreX, X0
	MULPS      stepX, X0
	ADDPS      rowPart, X0
	MULPS      size, X0

	// As unsigned integers, floats that are negative or NaN are above any size.
	MOVAPS  X0, X1
	PMINUD  belowSize, X0
	PCMPEQQ X0, X1
	ADDL    $2, x
	CMPL    x, footprint_right(f)
	JLE     masked
	MOVQ    X1, X1                // the second pixel is past the box

masked:
	PAND      tintWeights, X1
	MOVUPS    X1, pair_tint(entry)
	CVTTPS2PL X0, X0
	PMAXSD    halfTexel, X0
	PMINSD    lastCentre, X0
	PSUBL     halfTexel, X0
	MOVUPS    X0, pair_place(entry)
	PSRLL     $8, X0
	PACKSSLW  X0, X0
	PMADDWL   stride, X0
	MOVQ      X0, pair_first(entry) // and second

	// The entry is kept if it would draw anything. Those of a row lie side by side.
	LEAQ    pair__size(entry), AX
	PTEST   X1, X1
	CMOVQNE AX, entry
	CMOVLNE x, end
	CMPL    x, footprint_right(f)
	JLT     pair
	JMP     more

draw:
	SUBQ     $pair__size, entry
	MOVUPS   pair_place(entry), X3
	PSLLW    $8, X3
	PSRLW    $1, X3                // the fractions, in 32768ths
	PSHUFLW  $0xa0, X3, X3
	PSHUFHW  $0xa0, X3, X3
	DOWN(pair_first, 0x55, X1)
	DOWN(pair_second, 0xff, X2)
	MOVAPS   X1, X4
	MOVLHPS  X2, X1                // the left texels
	MOVHLPS  X4, X2                // and the right
	MIX(0xa0, X1, X2)
	MOVUPS   pair_tint(entry), X0
	PADDW    X1, X1
	PMULHRSW X0, X1
	SUBL     $2, end
	PMOVZXBW (rowStart)(end*4), X2
	TESTL    tintAlpha, tintAlpha
	JZ       add
	HIDE(minusTwo)

add:
	PADDW    X2, X1
	PACKUSWB X1, X1
	MOVQ     X1, (rowStart)(end*4)

more:
	CMPQ entry, listStart
	JNE  draw
	LEAQ (rowStart)(canvasWidth*4), rowStart
	INCL footprint_top(f)
	MOVL footprint_top(f), AX
	CMPL AX, footprint_bottom(f)
	JLT  row
	RET
