package export

import (
	"context"
	"fmt"
	"io"

	"github.com/mote4k/mote/draw"
)

// Y4M writes uncompressed video for an encoder such as ffmpeg. It is what
// players assume of a file that says nothing: 4:2:0 in BT.601's studio range.
// A transparent clip is 4:4:4 with alpha.
func Y4M(ctx context.Context, w io.Writer, clip Clip) error {
	layout, block := "420jpeg", 2
	if clip.Transparent {
		layout, block = "444alpha", 1
	}
	frame := fmt.Appendf(nil, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C%s XCOLORRANGE=LIMITED\n", clip.W, clip.H, clip.FPS, layout)
	return clip.each(ctx, 0, 1, func(_ int, c *draw.Canvas) error {
		frame = append(frame, "FRAME\n"...)
		frame = clip.appendPlane(frame, c, 1, plane{r: 16829, g: 33039, b: 6416, offset: 16})
		frame = clip.appendPlane(frame, c, block, plane{r: -9714, g: -19071, b: 28785, offset: 128})
		frame = clip.appendPlane(frame, c, block, plane{r: 28785, g: -24104, b: -4681, offset: 128})
		if clip.Transparent {
			frame = clip.appendPlane(frame, c, 1, plane{a: 1 << 16})
		}
		_, err := w.Write(frame)
		frame = frame[:0]
		return err
	})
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
