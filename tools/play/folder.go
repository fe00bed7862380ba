package play

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/watch"
)

func playFolder(env *cli.Env, o options, dir string) error {
	if err := o.flags.Refuse("a program of your own", "from", "size", "seed"); err != nil {
		return err
	}
	// The program would find out too, but only after it had been built.
	window, err := open(1, 1, dir)
	if err != nil {
		return err
	}
	window.Close()

	ctx, stop := cli.Interruptible()
	defer stop()
	temp, err := os.MkdirTemp("", "mote-play-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	r := runner{env: env, dir: dir, temp: temp}
	return r.run(ctx)
}

// A runner keeps the latest good build of a folder's program running.
type runner struct {
	env       *cli.Env
	dir, temp string
	watcher   *watch.Watcher
	builds    int
	broken    bool // the last one failed

	process *exec.Cmd         // nil if none is running
	digest  [sha256.Size]byte // of its executable
	ended   chan error
}

// run returns when the program ends well, or on Ctrl-C. After a crash or a compile error it
// waits for the next save.
func (r *runner) run(ctx context.Context) error {
	defer r.stop()
	defer func() { r.watcher.Close() }()
	if sources, _ := fs.Glob(os.DirFS(r.dir), "*.go"); len(sources) == 0 {
		return fmt.Errorf("%s: holds no Go program; \"mote new\" starts one", r.dir)
	}
	r.env.Warnf("building %s", r.dir)
	poll := time.NewTicker(50 * time.Millisecond)
	defer poll.Stop()
	for stale := true; ; stale = r.watcher.Changed() {
		if stale {
			if err := r.watch(); err != nil {
				return err
			}
			err := r.rebuild(ctx)
			if err != nil && ctx.Err() == nil {
				r.env.Warnf("%v\nwaiting for the next save", err)
			} else if err == nil && r.broken {
				r.env.Warnf("%s builds again", r.dir)
			}
			r.broken = err != nil
		}
		select {
		case <-ctx.Done():
			return nil
		case err := <-r.ended:
			if r.forget(); err == nil || ctx.Err() != nil {
				return nil
			}
			r.env.Warnf("%s: %v\nwaiting for the next save", r.dir, err)
		case <-poll.C:
		}
	}
}

// watch watches the folder and those in it, which may be new.
func (r *runner) watch() error {
	const mostFolders = 256
	var folders []string
	fs.WalkDir(os.DirFS(r.dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil
		}
		if path != "." && strings.HasPrefix(entry.Name(), ".") || len(folders) == mostFolders {
			return fs.SkipDir
		}
		folders = append(folders, filepath.Join(r.dir, path))
		return nil
	})
	watcher, err := watch.New(folders...)
	if err == nil {
		r.watcher.Close()
		r.watcher = watcher
	}
	return err
}

// rebuild replaces the running program, unless the new one is broken or the
// same. So an editor's own files, or the program's, cause no restart.
func (r *runner) rebuild(ctx context.Context) error {
	program, err := gobuild.Prepare(ctx, r.env.Engine, gobuild.Folder(r.dir))
	if err != nil {
		return err
	}
	r.builds++
	path := filepath.Join(r.temp, fmt.Sprintf("play%d.exe", r.builds))
	if err := program.Build(ctx, path); err != nil {
		return err
	}
	built, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(built)
	if digest == r.digest {
		return os.Remove(path)
	}
	r.stop()
	process := exec.Command(path)
	process.Dir, process.Stdout, process.Stderr = r.dir, r.env.Stdout, r.env.Stderr
	if err := process.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- process.Wait() }()
	r.process, r.digest, r.ended = process, digest, ended
	return nil
}

func (r *runner) stop() {
	if r.process != nil {
		r.process.Process.Kill()
		<-r.ended
		r.forget()
	}
}

func (r *runner) forget() {
	os.Remove(r.process.Path)
	r.process, r.ended = nil, nil
}
