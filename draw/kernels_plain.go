//go:build !amd64 || purego

package draw

func fill(row []Color, color Color)      { fillPlain(row, color) }
func fade(row []Color, keep lanes)       { fadePlain(row, keep) }
func wash(row []Color, color Color)      { washPlain(row, color) }
func add(row, light []Color)             { addPlain(row, light) }
func lighten(pixel *Color, light Color)  { lightenPlain(pixel, light) }
func repeat(dst, src []Color, times int) { repeatPlain(dst, src, times) }

func (c *Canvas) plot(dots []Dot, top, bottom int) { c.plotPlain(dots, top, bottom) }
