//go:build !motepack

package opengl

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"hash/crc32"
	"io/fs"
	"os"
	"reflect"
	"runtime"
	"strings"
)

// A Translation ties Shaders to the Go that they were translated from.
type Translation struct {
	Functions []any  // the Go shader of each layer
	Gather    func() // copies the variables that they read to Values

	// Each of these declarations must still be in one of the Sources. There are
	// none if mote has translated them for this very build.
	Declarations []Declaration
	Sources      fs.FS
	Unwatched    []string // files that hold others, and could not be embedded
}

// A Declaration is one at the top level of a Go file.
type Declaration struct {
	Name string
	Sum  uint32 // the CRC-32 of its text
}

// Translated is that of the Shaders.
var Translated Translation

const advice = `run "mote shaders" in the program's folder, or play it with "mote play"`

// Fresh returns an error if the Go has changed since it was translated.
func Fresh() error {
	if len(Translated.Declarations) == 0 {
		return nil
	}
	present := map[uint32]bool{}
	err := fs.WalkDir(Translated.Sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(Translated.Sources, path)
		fset := token.NewFileSet()
		file, _ := parser.ParseFile(fset, path, text, parser.SkipObjectResolution) // a file that no build uses may be broken
		for _, d := range file.Decls {
			present[Sum(text[fset.File(file.FileStart).Offset(d.Pos()):fset.File(file.FileStart).Offset(d.End())])] = true
		}
		return err
	})
	for _, d := range Translated.Declarations {
		if err == nil && !present[d.Sum] {
			err = fmt.Errorf("%s has changed since shaders_gen.go was written: %s", d.Name, advice)
		}
	}
	for _, file := range Translated.Unwatched {
		fmt.Fprintf(os.Stderr, "warning: if %s has changed since shaders_gen.go was written, %s\n", file, advice)
	}
	return err
}

// Sum returns that of a declaration's text, whatever its lines end with.
func Sum(text []byte) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.ReplaceAll(string(text), "\r", "")))
}

// Select is [Use] for the layer that has a Go shader, with its variables gathered.
func Select(shader any) error {
	code := reflect.ValueOf(shader).Pointer()
	for layer, f := range Translated.Functions {
		if reflect.ValueOf(f).Pointer() == code {
			Translated.Gather()
			Use(layer)
			return nil
		}
	}
	if code == 0 {
		return errors.New("a layer has no shader")
	}
	return fmt.Errorf("the shader %s has not been translated: %s", runtime.FuncForPC(code).Name(), advice)
}
