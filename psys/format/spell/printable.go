package spell

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable spells out each character that cannot be seen, and so might drive a
// terminal or reorder its text, unless it is one of those to keep.
func Printable(s, keep string) string {
	var out strings.Builder
	for _, r := range s {
		if unicode.IsGraphic(r) || strings.ContainsRune(keep, r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}
