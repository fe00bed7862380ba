// Mote plays, renders, converts and edits particle effects, and packs them
// into executables of a few thousand bytes. Run "mote --help".
package main

import (
	"embed"
	"os"

	"github.com/mote4k/mote/tools"
)

// engine is the source that "mote new", "mote pack" and "mote web" build on, so
// that they work without a checkout. The viewer page needs the part in tools.
//
//go:embed go.mod go.sum LICENSE psys draw demos tools/internal tools/check/check.go
var engine embed.FS

func main() { os.Exit(tools.Main(os.Args[1:], engine)) }
