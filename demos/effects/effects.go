// Package effects holds the built-in effects, each a file in mote's TOML.
package effects

import (
	"embed"
	"strings"
)

//go:embed *.toml
var files embed.FS

// Names returns the name of each effect, in order.
func Names() (names []string) {
	entries, _ := files.ReadDir(".") // an embedded folder is always there
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".toml"))
	}
	return names
}

// Source returns an effect's file, or false if none has that name.
func Source(name string) ([]byte, bool) {
	data, err := files.ReadFile(name + ".toml")
	return data, err == nil
}
