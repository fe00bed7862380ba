//go:build linux

package packtest

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// Corpus returns the arguments that pack the effects of the corpus files which
// match a pattern: all of them, or of each file the one with most emitters.
func Corpus(t *testing.T, pattern string, all bool) (list [][]string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(clitest.Root, "../shared/corpus", pattern))
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".tsv" })
	if len(paths) == 0 {
		t.Skip("there is no corpus in ../shared/corpus")
	}
	for _, path := range paths {
		file, err := format.Open(path, "")
		check(t, err)
		largest := slices.MaxFunc(file.Effects, func(a, b *fx.Effect) int { return len(a.Emitters) - len(b.Emitters) })
		for i, effect := range file.Effects {
			if effect == largest || all && len(effect.Emitters) > 0 {
				list = append(list, []string{path, "--effect=" + strconv.Itoa(i+1)})
			}
		}
	}
	return list
}
