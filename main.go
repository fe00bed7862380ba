// Mote plays, renders, converts and edits particle effects, and packs them
// into executables of a few thousand bytes. Run "mote --help".
package main

import (
	"embed"
	"os"

	"github.com/mote4k/mote/tools"
)

// engine is the source that "mote new" and "mote pack" build on, so that both
// work without a checkout.
//
//go:embed go.mod go.sum LICENSE psys draw demos
var engine embed.FS

func main() { os.Exit(tools.Main(os.Args[1:], engine)) }
