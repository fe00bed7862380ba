package codec

import (
	"errors"
	"fmt"
)

// The limits on a file, all well above what real ones need. Those on an
// effect belong to package fx.
const (
	MaxFileSize   = 32 << 20  // bytes in an effect file, or in an image, packed or not
	MaxScriptSize = 4 << 20   // bytes in a file whose format holds only settings
	MaxUnpacked   = 128 << 20 // bytes in all of a file's levels, or images, once unpacked
	MaxNesting    = 64        // containers within containers
	MaxEffects    = 20_000    // effects in one file
	MaxImages     = 1024      // different images named in one file
	MaxPixels     = 64 << 20  // pixels in all of them
	MaxNotes      = 2000      // notes kept about one file, and as many warnings
)

// ErrOverLimit is in every error of [OverLimit].
var ErrOverLimit = errors.New("over the limit")

// OverLimit returns the error for passing a limit: what is counted, in the plural.
func OverLimit(limit int, what string) error {
	return fmt.Errorf("%w of %d %s", ErrOverLimit, limit, what)
}
