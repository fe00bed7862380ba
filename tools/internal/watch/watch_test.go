package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func changedWithin(w *Watcher, limit time.Duration) bool {
	for end := time.Now().Add(limit); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		if w.Changed() {
			return true
		}
	}
	return false
}

func TestChanged(t *testing.T) {
	write := func(path string) error { return os.WriteFile(path, []byte("x"), 0o666) }
	replace := func(path string) error {
		if err := write(path + "~"); err != nil {
			return err
		}
		return os.Rename(path+"~", path)
	}
	for _, c := range []struct {
		name, watched, touched string
		touch                  func(string) error
		want                   bool
	}{
		{"written", "a", "a", write, true},
		{"replaced", "a", "a", replace, true},
		{"removed", "a", "a", os.Remove, true},
		{"created", "b", "b", write, true},
		{"in a folder", ".", "b", write, true},
		{"a neighbour", "a", "b", write, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := write(filepath.Join(dir, "a")); err != nil {
				t.Fatal(err)
			}
			w, err := New(filepath.Join(dir, c.watched))
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			if err := c.touch(filepath.Join(dir, c.touched)); err != nil {
				t.Fatal(err)
			}
			limit := 3 * settle
			if c.want {
				limit = 10 * time.Second
			}
			if got := changedWithin(w, limit); got != c.want {
				t.Errorf("changed = %v, want %v", got, c.want)
			}
		})
	}
}

func TestMissingFolder(t *testing.T) {
	if _, err := New(filepath.Join(t.TempDir(), "no", "file")); err == nil {
		t.Error("watching a file in a missing folder gave no error")
	}
}
