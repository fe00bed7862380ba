package format

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// imageExtensions are tried in turn on a name that has none.
var imageExtensions = []string{".tga", ".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp"}

// A finder turns the paths in effect files, which were often written on
// another system, into paths on this one. It lists each folder once.
type finder struct {
	files   fs.FS                        // nil for the disk
	folders map[string]map[string]string // folder, then folded name, to real name
}

// find returns the path of what name means to a file in dir, or "".
func (f *finder) find(dir, name string) string {
	name = strings.Trim(strings.TrimSpace(name), `"`)
	if p := from(dir, name); f.exists(p) {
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
		if !f.exists(filepath.Join(dir, part)) {
			if part = f.list(dir)[fold(part)]; part == "" {
				return ""
			}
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

func from(dir, name string) string {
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
