package gobuild

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/safefile"
)

var engineParts = []string{"go.mod", "go.sum", "LICENSE", "psys", "draw", "demos"}

// EngineFiles returns, by slash-separated path, the files of engine that a
// program is built from. Tests and their data are left out.
func EngineFiles(engine fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(engine, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		top, _, _ := strings.Cut(path, "/")
		unwanted := !slices.Contains(engineParts, top) || entry.Name() == "testdata" || strings.HasSuffix(path, "_test.go")
		switch {
		case unwanted && entry.IsDir():
			return fs.SkipDir
		case !unwanted && !entry.IsDir():
			files[path], err = fs.ReadFile(engine, path)
		}
		return err
	})
	if err == nil && files["go.mod"] == nil {
		err = errors.New("the engine's source has no go.mod")
	}
	return files, err
}

// layOut returns a folder that holds the engine. Its name follows from its
// content, so that it is written once and Go's build cache recognises it.
func layOut(engine fs.FS) (string, error) {
	files, err := EngineFiles(engine)
	if err != nil {
		return "", err
	}
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, fmt.Sprintf("engine-%x", digest(files)[:8]))
	if holds(dir, files) {
		return dir, nil
	}
	for path, text := range files {
		if err := install(filepath.Join(dir, path), text); err != nil {
			return "", fmt.Errorf("cannot unpack the engine's source: %w", err)
		}
	}
	return dir, nil
}

// CacheDir returns mote's folder among the user's caches.
func CacheDir() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder for the engine's source: %w", err)
	}
	cache = filepath.Join(cache, "mote")
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", fmt.Errorf("no folder for the engine's source: %w", err)
	}
	return filepath.EvalSymlinks(cache)
}

func digest(files map[string][]byte) []byte {
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d %s", path, len(files[path]), files[path])
	}
	return hash.Sum(nil)
}

// holds reports whether dir is whole: cache cleaners remove single files.
func holds(dir string, files map[string][]byte) bool {
	for path, want := range files {
		if got, err := os.ReadFile(filepath.Join(dir, path)); err != nil || !bytes.Equal(got, want) {
			return false
		}
	}
	return true
}

// install writes a file by rename, since another mote may be reading it.
func install(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.WriteFile(path, text, 0o644)
}
