package export

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/mote4k/mote/draw"
)

// Y4M writes uncompressed video for an encoder such as ffmpeg: 4:2:0 in the
// studio range, or 4:4:4 with alpha. The format cannot name its colour matrix,
// so it has the one that players assume of a video of its height.
func Y4M(ctx context.Context, w io.Writer, clip Clip) error {
	layout, block := "420jpeg", 2
	if clip.Transparent {
		layout, block = "444alpha", 1
	}
	matrix := bt601
	if clip.H > tallestSD {
		matrix = bt709
	}
	luma, blue, red := matrix.planes()
	frame := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C%s XCOLORRANGE=LIMITED\n", clip.W, clip.H, clip.FPS, layout)
	return clip.each(ctx, 0, 1, func(_ int, c *draw.Canvas) error {
		frame = append(frame, "FRAME\n"...)
		frame = clip.appendPlane(frame, c, 1, luma)
		frame = clip.appendPlane(frame, c, block, blue)
		frame = clip.appendPlane(frame, c, block, red)
		if clip.Transparent {
			frame = clip.appendPlane(frame, c, 1, plane{a: 1 << 16})
		}
		_, err := w.Write(frame)
		frame = frame[:0]
		return err
	})
}

// tallestSD is the most lines that standard definition has.
const tallestSD = 576

// A matrix is the shares of red and blue in brightness.
type matrix struct{ red, blue float64 }

var bt601, bt709 = matrix{0.299, 0.114}, matrix{0.2126, 0.0722}

// planes returns Y, from 16 to 235, and Cb and Cr, from 16 to 240.
func (m matrix) planes() (luma, blue, red plane) {
	scaled := func(r, g, b, span float64, offset int) plane {
		weight := func(share float64) int { return int(math.Round(share * span / 255 * (1 << 16))) }
		return plane{r: weight(r), g: weight(g), b: weight(b), offset: offset}
	}
	green := 1 - m.red - m.blue
	return scaled(m.red, green, m.blue, 219, 16),
		scaled(-m.red, -green, 1-m.blue, 112/(1-m.blue), 128),
		scaled(1-m.red, -green, -m.blue, 112/(1-m.red), 128)
}

// A plane is a sum of channels, weighted in 65536ths.
type plane struct{ r, g, b, a, offset int }

// appendPlane appends one byte for each square of block × block pixels.
func (clip *Clip) appendPlane(frame []byte, c *draw.Canvas, block int, p plane) []byte {
	channels := draw.Color.Channels
	if clip.Transparent {
		channels = draw.Color.Straight
	}
	for top := 0; top < c.H; top += block {
		for left := 0; left < c.W; left += block {
			sum := 0
			for y := top; y < top+block; y++ {
				for x := left; x < left+block; x++ {
					r, g, b, a := channels(c.Pix[min(y, c.H-1)*c.W+min(x, c.W-1)])
					sum += p.r*int(r) + p.g*int(g) + p.b*int(b) + p.a*int(a)
				}
			}
			frame = append(frame, byte(p.offset+(sum/(block*block)+1<<15)>>16))
		}
	}
	return frame
}
