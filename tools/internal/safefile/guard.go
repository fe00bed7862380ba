package safefile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Inputs are the paths of what a command reads, and so must not write. One may
// be of a file that is absent, but would be read if it were there.
type Inputs []string

// Check returns an error if writing to any of the paths would replace an input,
// under whatever name, or a folder. Call it before any long work.
func (inputs Inputs) Check(paths ...string) error {
	var present []os.FileInfo
	var absent []string
	for _, input := range inputs {
		if info, err := os.Stat(input); err != nil {
			absent = append(absent, input)
		} else if info.Mode().IsRegular() { // a device is written in place
			present = append(present, info)
		}
	}
	for _, path := range paths {
		old, err := os.Stat(path)
		if err == nil && old.IsDir() {
			return fmt.Errorf("%s: is a folder; choose another name", path)
		}
		for _, input := range present {
			if err == nil && os.SameFile(old, input) {
				return fmt.Errorf("%s: is the input, or a file that it uses, and would be lost; choose another name", path)
			}
		}
		for _, input := range absent {
			if strings.EqualFold(filepath.Base(input), filepath.Base(path)) && Same(filepath.Dir(input), filepath.Dir(path)) {
				return fmt.Errorf("%s: the effect names an image of that name, and would take this for it; choose another name", path)
			}
		}
	}
	return nil
}

// Same reports whether two paths lead to one file that exists.
func Same(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return err1 == nil && err2 == nil && os.SameFile(first, second)
}
