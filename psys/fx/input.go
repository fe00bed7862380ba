package fx

// An input is the state of an [Input]. Numbers are 64 bits wide, since one
// that counts a wheel's turns must stay precise all day.
type input struct {
	given  float64 // by the host
	value  float64
	before float64 // the value in the last step
	seen   float64 // the value in this one
	vector Vec
}

func (in *Instance) initInputs() {
	in.inputs = make([]input, len(in.effect.Inputs))
	for i := range in.inputs {
		in.inputs[i].given = float64(in.effect.Inputs[i].Value)
		in.inputs[i].vector = in.effect.Inputs[i].Vector
	}
}

func (in *Instance) input(name string) *input {
	for i := range in.inputs {
		if in.effect.Inputs[i].Name == name {
			return &in.inputs[i]
		}
	}
	return nil
}

// Set sets a number or a switch. It reports false, and does nothing, if the
// effect has no such input or the value is NaN or beyond MaxValue.
func (in *Instance) Set(name string, value float64) bool {
	state := in.input(name)
	if state == nil || !(value >= -MaxValue && value <= MaxValue) {
		return false
	}
	state.given, state.value = value, value
	return true
}

// SetVector is like Set, for a vector.
func (in *Instance) SetVector(name string, value Vec) bool {
	state := in.input(name)
	if state == nil || boundedVec(value) != value {
		return false
	}
	state.vector = value
	return true
}

// Value returns the present value of a number or a switch, or 0 if there is none.
func (in *Instance) Value(name string) float64 {
	if state := in.input(name); state != nil {
		return state.value
	}
	return 0
}

// Vector is like Value, for a vector.
func (in *Instance) Vector(name string) Vec {
	if state := in.input(name); state != nil {
		return state.vector
	}
	return Vec{}
}

// driveInputs lets inputs grow at their rates, and notes how far each has moved.
func (in *Instance) driveInputs() {
	for i := range in.inputs {
		state, spec := &in.inputs[i], &in.effect.Inputs[i]
		state.before = state.seen
		if in.steps == 0 {
			state.before = state.value
		}
		rate := float64(spec.Rate)
		if spec.Driver != "" {
			rate *= float64(bounded(float32(in.Value(spec.Driver))))
		}
		state.value += float64(rate / StepsPerSecond)
		state.seen = state.value
	}
}

func (in *Instance) holds(c *Condition) bool {
	value := in.Value(c.Input)
	return max(value, -value) > float64(c.Above)+in.Value(c.AboveInput)
}
