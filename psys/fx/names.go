package fx

// Each kind of choice lists the names of its values, in order, for files and
// editors. A constant's name is its type's followed by its own, in Go's style.

// Names returns the name of each space.
func (Space) Names() []string { return []string{"y_up", "y_down", "z_up"} }

// Names returns the name of each anchor.
func (Anchor) Names() []string { return []string{"world", "source", "camera"} }

// Names returns the name of each kind of input.
func (InputKind) Names() []string { return []string{"number", "switch", "vector"} }

// Names returns the name of each way to show a source.
func (Source) Names() []string { return []string{"still", "moving", "shot"} }

// Names returns the name of each palette.
func (Palette) Names() []string { return []string{"none", "pico8", "c64", "cga", "ega", "gameboy"} }

// Names returns the name of each medium.
func (Medium) Names() []string { return []string{"any", "air", "liquid"} }

// Names returns the name of each figure.
func (Figure) Names() []string {
	return []string{"ball", "sphere", "box", "cloud", "ring", "grid", "splash", "swarm", "spiral", "zigzag"}
}

// Names returns the name of each event.
func (Event) Names() []string { return []string{"death", "timer", "trail", "hit"} }

// Names returns the name of each aim.
func (ChildAim) Names() []string { return []string{"none", "velocity", "heading", "normal"} }

// Names returns the name of each curve.
func (Curve) Names() []string { return []string{"linear", "stepped", "added"} }

// Names returns the name of each shape.
func (Shape) Names() []string {
	return []string{"sprite", "point", "flat", "streak", "line", "fan", "ribbon", "none"}
}

// Names returns the name of each blend.
func (Blend) Names() []string { return []string{"over", "add", "darken"} }

// Names returns the name of each factor.
func (Factor) Names() []string {
	return []string{"zero", "one", "color", "inverse_color", "alpha", "inverse_alpha", "dest", "inverse_dest"}
}

// Names returns the name of each order.
func (Order) Names() []string { return []string{"oldest_first", "newest_first", "any"} }
