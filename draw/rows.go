package draw

// These are the inner loops in plain Go. Each is the twin of a vector kernel.

func fillPlain(row []Color, color Color) {
	for i := range row {
		row[i] = color
	}
}

// fadePlain rounds down, so that every trail ends in black.
func fadePlain(row []Color, keep lanes) {
	for i, color := range row {
		row[i] = (color.lanes() * keep).color()
	}
}

func washPlain(row []Color, color Color) {
	for i, background := range row {
		row[i] = color.Over(background)
	}
}

func addPlain(row, light []Color) {
	for i, color := range light {
		row[i] = row[i].Add(color)
	}
}

func lightenPlain(pixel *Color, light Color) { *pixel = light.Add(*pixel) }

func repeatPlain(dst, src []Color, times int) {
	for i, color := range src {
		fillPlain(dst[i*times:][:times], color)
	}
}

// plotPlain draws the dots that lie in the rows from top up to bottom.
func (c *Canvas) plotPlain(dots []Dot, top, bottom int) {
	for _, d := range dots {
		if d.Y >= float32(top) && d.Y < float32(bottom) {
			c.Point(d.X, d.Y, d.Color)
		}
	}
}
