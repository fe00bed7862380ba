package session

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/film"
)

// A Prompt asks for a path.
type Prompt struct {
	Title, Verb string
	Path        string
	Note        string        // something to know first
	Err         error         // why the last path would not do
	Clip        *film.Options // if one is to be written

	accept     func(path string) error
	listed     string
	entries    []string
	thumbnails map[string]*draw.Canvas // by path
}

// Accept gives the prompt its path. A folder is entered, and the prompt stays.
func (s *Session) Accept() {
	p := s.Prompt
	if rest, ok := strings.CutPrefix(p.Path, "~/"); ok {
		home, _ := os.UserHomeDir()
		p.Path = filepath.Join(home, rest)
	}
	if info, err := os.Stat(cmp.Or(p.Path, ".")); err == nil && info.IsDir() {
		p.Path, p.Err = asFolder(p.Path), nil
		return
	}
	s.Prompt = nil
	if p.Err = p.accept(p.Path); p.Err != nil {
		s.Prompt = p
	}
}

func asFolder(path string) string {
	const separator = string(filepath.Separator)
	return strings.TrimSuffix(filepath.Clean(path), separator) + separator
}

// Entries returns what the path's folder holds: folders first, each with a slash.
func (p *Prompt) Entries() []string {
	dir := asFolder(filepath.Dir(p.Path))
	if dir == p.listed {
		return p.entries
	}
	var folders, files []string
	entries, _ := os.ReadDir(dir) // a folder that is still being typed is empty
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir():
			folders = append(folders, name+"/")
		case !p.OfImages() || isImage(dir+name):
			files = append(files, name)
		}
	}
	p.listed, p.entries = dir, slices.Concat([]string{"../"}, folders, files)
	return p.entries
}

// Choose puts one of the entries into the path, and reports whether it was
// there already. Going into a folder keeps the file's name.
func (p *Prompt) Choose(entry string) (again bool) {
	dir, name := filepath.Split(p.Path)
	if p.Err = nil; strings.HasSuffix(entry, "/") {
		p.Path = asFolder(filepath.Join(dir, entry)) + name
		return false
	}
	p.Path = dir + entry
	return name == entry
}
