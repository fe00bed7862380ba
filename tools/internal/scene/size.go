package scene

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MaxSide is the most pixels that a picture may have on a side.
const MaxSide = 8192

// A Size is the value of a --size flag.
type Size struct{ W, H int }

// Set reads a size such as 640x360.
func (s *Size) Set(text string) error {
	w, h, _ := strings.Cut(strings.ToLower(text), "x")
	s.W, _ = strconv.Atoi(w)
	s.H, _ = strconv.Atoi(h)
	switch {
	case min(s.W, s.H) < 1:
		return errors.New("want a width and a height, such as 640x360")
	case max(s.W, s.H) > MaxSide:
		return fmt.Errorf("over the limit of %d pixels a side", MaxSide)
	}
	return nil
}

// String returns the size as Set reads it, or "" if there is none.
func (s *Size) String() string {
	if s.W == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.W, s.H)
}

// Type names the kind of value, for help.
func (*Size) Type() string { return "WxH" }
