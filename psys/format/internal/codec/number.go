package codec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	leadingNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)
	// C libraries print these in several ways: nan, -nan(ind), 1.#QNAN, 1.#INF.
	notFinite = regexp.MustCompile(`(?i)^[+-]?((nan|inf|infinity)($|\W)|\d\.#(inf|ind|qnan|snan))`)
)

// Float reads a decimal number, which blanks may surround. The error quotes s
// and says what is wrong with it.
func Float(s string) (float32, error) {
	v, rest, err := Prefix(s)
	switch {
	case err != nil:
		return 0, err
	case rest != "" || strings.TrimSpace(s) == "":
		return 0, fmt.Errorf("%s is not a number", Quote(s))
	}
	return v, nil
}

// Prefix reads the number that s starts with, or 0 if there is none, as C's
// atof does, and returns what is left. It still refuses what atof would pass
// on to do harm: NaN, infinity, overflow and a decimal comma.
func Prefix(s string) (v float32, rest string, err error) {
	s = strings.TrimSpace(s)
	start := s[:min(len(s), 400)] // keeps a huge value cheap
	if notFinite.MatchString(start) {
		return 0, s, fmt.Errorf("%s is not a finite number", Quote(s))
	}
	number := leadingNumber.FindString(start)
	rest = s[len(number):]
	if len(rest) > 1 && rest[0] == ',' && '0' <= rest[1] && rest[1] <= '9' {
		return 0, s, fmt.Errorf("%s has a decimal comma; write a point, and no separator for thousands", Quote(s))
	}
	if number == "" {
		return 0, s, nil
	}
	f, err := strconv.ParseFloat(number, 32)
	if err != nil {
		return 0, s, fmt.Errorf("%s is too large", Quote(s))
	}
	return float32(f), rest, nil
}

// Number returns the shortest decimal that reads back as v, with no exponent.
func Number(v float32) string {
	if v == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(float64(v), 'f', -1, 32)
}
