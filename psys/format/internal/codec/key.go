package codec

import (
	"strings"
	"unicode"
)

// Key returns the key by which files and messages know a field of the model:
// FadeIn is fade_in.
func Key(field string) string {
	var key strings.Builder
	for i, r := range field {
		if unicode.IsUpper(r) && i > 0 {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}
