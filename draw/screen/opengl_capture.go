//go:build motecapture

package screen

// UnseenSteps returns how many more steps are to be drawn before the one that
// "mote render" has asked for. A costly Draw can leave them out.
func UnseenSteps() int { return int(request.Steps) - 1 }
