//go:build motepack && !motegl

package paint

import "github.com/mote4k/mote/draw"

// An output, in a packed program, draws each thing at once on a canvas.
type output struct{ canvas *draw.Canvas }

func (o *output) begin(c *draw.Canvas) { o.canvas = c }
func (o *output) flush()               {}
