// Package watch tells a frame loop that a file has been saved.
package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long files must lie still before a change counts. One save is
// often several writes, and the file is cut short between them.
const settle = 40 * time.Millisecond

// A Watcher watches files and folders. A nil Watcher never sees a change.
type Watcher struct {
	notify    *fsnotify.Watcher
	wanted    map[string]bool
	lastEvent atomic.Pointer[time.Time] // nil once it has been reported
}

// New watches each path: a file, which need not exist yet, or a folder's own files.
func New(paths ...string) (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &Watcher{notify: notify, wanted: map[string]bool{}}
	for _, path := range paths {
		if err := w.add(path); err != nil {
			notify.Close()
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
	}
	go w.listen()
	return w, nil
}

// add watches a file by way of its folder, because many editors save by
// renaming a new file over the old one.
func (w *Watcher) add(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	w.wanted[path] = true
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		path = filepath.Dir(path)
	}
	return w.notify.Add(path)
}

func (w *Watcher) listen() {
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || !w.wanted[event.Name] && !w.wanted[filepath.Dir(event.Name)] {
				continue
			}
		case _, open := <-w.notify.Errors: // events were lost, and ours may be among them
			if !open {
				return
			}
		}
		now := time.Now()
		w.lastEvent.Store(&now)
	}
}

// Changed reports whether anything was written, replaced or removed since it
// last said so. It does not block.
func (w *Watcher) Changed() bool {
	if w == nil {
		return false
	}
	last := w.lastEvent.Load()
	return last != nil && time.Since(*last) >= settle && w.lastEvent.CompareAndSwap(last, nil)
}

// Close stops watching.
func (w *Watcher) Close() {
	if w != nil {
		w.notify.Close()
	}
}
