package format

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// imageExtensions are tried in turn on a name that has none.
var imageExtensions = []string{".tga", ".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp"}

// A finder turns the paths in effect files, which were often written on
// another system, into paths on this one. It lists each folder once.
type finder struct {
	files   fs.FS                        // nil for the disk
	folders map[string]map[string]string // folder, then folded name, to real name
	touched []string                     // the paths of the files that were read, even in vain, or would be
}

// find returns the path of what name means to a file in dir, or "".
func (f *finder) find(dir, name string) string {
	name = strings.Trim(strings.TrimSpace(name), `"`)
	if p := pathFrom(dir, name); f.exists(p) {
		return p
	}
	const longestPath = 4096
	if len(name) > longestPath {
		return ""
	}
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	endings := []string{""}
	if path.Ext(name) == "" {
		endings = imageExtensions
	}
	// Games look from their own folder, which is often above the effect's, or
	// from the working one. Files that were passed around lie side by side.
	for _, try := range []struct{ dir, name string }{
		{dir, name}, {dir, path.Base(name)}, {filepath.Join(dir, ".."), name}, {".", name},
	} {
		for _, ending := range endings {
			if p := f.walk(try.dir, try.name+ending); p != "" {
				return p
			}
		}
	}
	return ""
}

// walk follows name from dir, whatever the letter case of its parts.
func (f *finder) walk(dir, name string) string {
	if path.IsAbs(name) {
		dir = "/"
	}
	for part := range strings.SplitSeq(name, "/") {
		names := f.list(dir)
		switch listed := names[fold(part)]; {
		case part == "" || part == "." || part == ".." || part == listed:
		case listed == "" && len(names) > 0: // which spares a long search a call to the system for each miss
			return ""
		case f.exists(filepath.Join(dir, part)):
		case listed == "":
			return ""
		default:
			part = listed
		}
		dir = filepath.Join(dir, part)
	}
	return dir
}

func (f *finder) list(dir string) map[string]string {
	if f.folders == nil {
		f.folders = map[string]map[string]string{}
	}
	if f.folders[dir] == nil {
		f.folders[dir] = map[string]string{}
		if info, err := f.stat(dir); err == nil && info.IsDir() {
			entries, _ := fs.ReadDir(f.source(), filepath.ToSlash(dir)) // what cannot be listed holds nothing for us
			for _, entry := range entries {
				f.folders[dir][fold(entry.Name())] = entry.Name()
			}
		}
	}
	return f.folders[dir]
}

// fold removes the differences that some file systems overlook or introduce:
// letter case, the way an accent is encoded, and the kind of space.
func fold(name string) string { return strings.ToLower(norm.NFKC.String(name)) }

func pathFrom(dir, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

func (f *finder) exists(path string) bool {
	_, err := f.stat(path)
	return err == nil
}

func (f *finder) stat(path string) (fs.FileInfo, error) {
	return fs.Stat(f.source(), filepath.ToSlash(path))
}

func (f *finder) source() fs.FS {
	if f.files == nil {
		return disk{}
	}
	return f.files
}

// read reads a file that is sure to end. It never opens a pipe or a
// device, nor one of the kernel's files, which claim to be regular and empty.
func (f *finder) read(path string) ([]byte, error) {
	info, err := f.stat(path)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() == 0:
		return nil, errors.New("the file is empty")
	case info.Size() > codec.MaxFileSize:
		return nil, codec.OverLimit(codec.MaxFileSize, "bytes in a file")
	}
	f.touched = append(f.touched, path)
	file, err := f.source().Open(filepath.ToSlash(path))
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// A folder is a [codec.Folder].
type folder struct {
	*finder
	dir string
}

func (f folder) Has(path string) bool {
	if path = f.walk(f.dir, path); path == "" {
		return false
	}
	info, err := f.stat(path)
	return err == nil && !info.IsDir()
}

func (f folder) List(path string) []string {
	if path = f.walk(f.dir, path); path == "" {
		return nil
	}
	return slices.Sorted(maps.Values(f.list(path)))
}

func (f folder) Read(path string) ([]byte, error) { return f.read(f.walk(f.dir, path)) }
