//go:build linux

package packtest

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// Corpus returns the arguments that pack each effect of the corpus files which
// match a pattern. Those that use the most features come first.
func Corpus(t *testing.T, pattern string) (list [][]string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(clitest.Root, "../shared/corpus", pattern))
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".tsv" })
	if len(paths) == 0 {
		t.Skip("there is no corpus in ../shared/corpus")
	}
	byFeatures := map[int][][]string{}
	for _, path := range paths {
		file, err := format.Open(path, "")
		check(t, err)
		for i, effect := range file.Effects {
			if len(effect.Emitters) > 0 {
				used := map[string]bool{}
				listFeatures(reflect.ValueOf(effect), "", used)
				byFeatures[-len(used)] = append(byFeatures[-len(used)], []string{path, "--effect=" + strconv.Itoa(i+1)})
			}
		}
	}
	for _, n := range slices.Sorted(maps.Keys(byFeatures)) {
		list = append(list, byFeatures[n]...)
	}
	return list
}

// listFeatures notes each field that is set, and each choice that is made.
func listFeatures(v reflect.Value, path string, used map[string]bool) {
	switch {
	case v.IsZero() || v.Type() == reflect.TypeFor[[]byte]():
	case v.Kind() == reflect.Pointer:
		listFeatures(v.Elem(), path, used)
	case v.Kind() == reflect.Slice:
		for _, element := range v.Seq2() {
			listFeatures(element, path, used)
		}
	case v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[fx.Vec]():
		for field, value := range v.Fields() {
			listFeatures(value, path+"."+field.Name, used)
		}
	case v.Kind() == reflect.Uint8:
		used[path+"="+strconv.Itoa(int(v.Uint()))] = true
	default:
		used[path] = true
	}
}
