package pack

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/compress/mix"
	"github.com/mote4k/mote/tools/pack/internal/lab"
)

// warnings returns what may be wrong with a file, though it was made.
func (o options) warnings(x executable) []string {
	warnings := x.image.Warnings
	if x.unpruned != nil {
		warnings = append(warnings, fmt.Sprintf("the source was not pruned, which costs bytes: %v", x.unpruned))
	}
	if size := len(x.image.Bytes); x.Method == compress.None && o.runs(compressing) {
		why := "that would not make it smaller"
		if size > mix.MaxSize {
			why = fmt.Sprintf("its %d bytes of code and data are over the limit of %d; --report names the largest", size, mix.MaxSize)
		}
		warnings = append(warnings, "the file is not compressed, as "+why)
	}
	return warnings
}

// swappable matches the functions and tables that --small-math does without.
var swappable = regexp.MustCompile(`(?i)^math\.(_?(sin|cos|tan)|[xs]?atan|asin|log|exp|pow|mod|hypot|trigReduce|mPi4|frexp|ldexp)|^(rand|v2)\.([kwf][ne]$|.*(Norm|Exp)Float64)`)

// hints returns ways to make a file smaller.
func (o options) hints(x executable, functions lab.Table) (hints []string) {
	const worthwhile = 100 // bytes
	var math lab.Tenths
	for _, row := range functions {
		if swappable.MatchString(row.Name) {
			math += row.Packed
		}
	}
	if !o.smallMath && math/10 >= worthwhile {
		hints = append(hints, fmt.Sprintf("--small-math would save most of the %d bytes of package math's functions", math/10))
	}
	if x.image.Collects != "" {
		hints = append(hints, x.image.Collects+" can allocate again and again, so the file has a garbage collector; --no-collector leaves it out")
	}
	return hints
}

// advice says what to try when a file is over its budget.
func advice(hints ...string) string {
	return strings.Join(append(hints, "a higher --effort may save 1%", "--report says where the bytes went"), "; ")
}
