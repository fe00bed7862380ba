package param

import (
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// ParseColor reads "#ff8000", "#f80" or a colour's name in CSS, such as "orange".
func ParseColor(text string) (fx.RGB, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if c, ok := colornames.Map[word]; ok {
		return fromBytes(c.R, c.G, c.B), nil
	}
	digits, marked := strings.CutPrefix(word, "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if b, err := hex.DecodeString(digits); err == nil && len(b) == 3 {
		return fromBytes(b[0], b[1], b[2]), nil
	}
	if marked {
		return fx.RGB{}, fmt.Errorf("%s is not a colour: # takes 3 or 6 hex digits, and alpha has its own key", codec.Quote(text))
	}
	return fx.RGB{}, fmt.Errorf("%s is not a colour%s", codec.Quote(text), spell.Hint(word, colornames.Names))
}

// Hex returns the colour of the form "#ff8000" that is nearest to c.
func Hex(c fx.RGB) string {
	level := func(v float32) uint8 { return uint8(float32(fmath.Clamp(v, 0, 1)*255) + 0.5) }
	return fmt.Sprintf("#%02x%02x%02x", level(c.R), level(c.G), level(c.B))
}

func fromBytes(r, g, b uint8) fx.RGB {
	return fx.RGB{R: float32(r) / 255, G: float32(g) / 255, B: float32(b) / 255}
}
