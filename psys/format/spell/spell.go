// Package spell finds the word that a misspelt one was meant to be, and
// makes a user's words safe to show in a message.
package spell

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice most like word, ignoring letter case; of two
// alike, the earlier. It reports false when none is a believable match.
func Nearest(word string, choices []string) (string, bool) {
	word = strings.ToLower(word)
	length := utf8.RuneCountInString(word)
	best, least := "", length/3+2
	for _, choice := range choices {
		// The lengths bound the distance, which keeps a huge word cheap.
		if gap := length - utf8.RuneCountInString(choice); max(gap, -gap) >= least {
			continue
		}
		if d := distance(word, strings.ToLower(choice)); d < least && d < length {
			best, least = choice, d
		}
	}
	return best, best != ""
}

// distance counts the edits from a to b. Two letters typed in the wrong order
// count as one.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) {
		for i := 1; i < len(a); i++ {
			if a[i-1] == b[i] && a[i] == b[i-1] && a[:i-1] == b[:i-1] && a[i+1:] == b[i+1:] {
				return 1
			}
		}
	}
	return d
}

// Hint returns an ending for a message, such as ` (did you mean "fire"?)`, or
// nothing when no choice is near.
func Hint(word string, choices []string) string {
	if near, ok := Nearest(word, choices); ok {
		return fmt.Sprintf(" (did you mean %q?)", near)
	}
	return ""
}
