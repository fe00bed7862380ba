package format

import (
	"io/fs"
	"os"
)

// disk is the machine's own files. Unlike [os.DirFS] it takes any path that
// the system does: from the root, or upward from the working folder.
type disk struct{}

func (disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat does not open the file, which for a pipe would wait for a writer.
func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
