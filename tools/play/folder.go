package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/internal/watch"
)

func playFolder(env *cli.Env, o options, source *scene.Source) error {
	dir := source.Folder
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
	r := runner{env: env, source: source, dir: dir, temp: temp}
	ctx, cancel := context.WithCancel(ctx)
	ended := make(chan error)
	go func() { // as windows need the first thread
		err := r.run(ctx)
		cancel()
		ended <- err
	}()
	err = showNotices(ctx, dir, r.unshownNotice)
	cancel()
	return errors.Join(err, <-ended)
}

const pollEvery = 50 * time.Millisecond

// A runner keeps the latest good build of a folder's program running.
type runner struct {
	env       *cli.Env
	source    *scene.Source
	dir, temp string
	watcher   *watch.Watcher
	builds    int
	broken    bool                   // the last one failed
	unshown   atomic.Pointer[notice] // by the program

	process *exec.Cmd         // nil if none is running
	digest  [sha256.Size]byte // of its executable
	onGPU   bool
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
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for stale := true; ; stale = r.watcher.Changed() {
		if stale {
			if err := r.watch(); err != nil {
				return err
			}
			err := r.rebuild(ctx)
			if err != nil && ctx.Err() == nil {
				r.fail(err)
			} else if err == nil && r.broken {
				r.env.Warnf("%s builds again", r.dir)
			}
			r.broken = err != nil
		}
		select {
		case <-ctx.Done():
			return nil
		case err := <-r.ended:
			if r.onGPU && wantsToSeek(err) && r.start(r.process.Path) == nil {
				continue
			}
			if r.forget(); err == nil || ctx.Err() != nil {
				return nil
			}
			r.fail(fmt.Errorf("%s: %w", r.dir, err))
		case <-poll.C:
		}
	}
}

func (r *runner) fail(err error) {
	text := fmt.Sprintf("%v\nwaiting for the next save", err)
	r.env.Warnf("%s", text)
	r.show(notice{text, alarm})
}

// show puts a notice over the program's picture, or else leaves it for showNotices.
func (r *runner) show(n notice) {
	if n.layOver(r.noticePath()) == nil {
		n = notice{}
	}
	r.unshown.Store(&n)
}

func (r *runner) unshownNotice() notice {
	if n := r.unshown.Load(); n != nil {
		return *n
	}
	return notice{}
}

func (r *runner) noticePath() string { return filepath.Join(r.temp, "notice") }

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
	program, err := r.source.Prepare(ctx, r.env, gobuild.Folder(r.dir))
	if err != nil {
		return err
	}
	onGPU, err := glsl.Refresh(ctx, program)
	if err != nil {
		return err
	}
	r.builds++
	path := filepath.Join(r.temp, fmt.Sprintf("play%d.exe", r.builds))
	if err := r.build(ctx, program, path); err != nil {
		return err
	}
	r.show(notice{})
	built, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(built)
	if digest == r.digest {
		return os.Remove(path)
	}
	r.stop()
	r.digest, r.onGPU = digest, onGPU
	return r.start(path)
}

func (r *runner) start(path string) error {
	process := exec.Command(path)
	process.Dir, process.Stdout, process.Stderr = r.dir, r.env.Stdout, r.env.Stderr
	process.Env = append(process.Environ(), "MOTE_NOTICE="+r.noticePath(), "MOTE_PLAYHEAD="+filepath.Join(r.temp, "playhead"))
	if err := process.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- process.Wait() }()
	r.process, r.ended = process, ended
	return nil
}

// build builds the program, and if that takes long, says why.
func (r *runner) build(ctx context.Context, program *gobuild.Program, path string) error {
	const tags, patience = "-tags=moteplay", 2 * time.Second
	built := make(chan error, 1)
	go func() { built <- program.Build(ctx, path, tags) }()
	select {
	case err := <-built:
		return err
	case <-time.After(patience):
	}
	stale, _, _ := program.Go(ctx, "list", "-trimpath", tags, "-deps", "-f={{if .Stale}}{{.ImportPath}}{{end}}", program.Package)
	if text := explainDelay(strings.Fields(string(stale))); text != "" && len(built) == 0 {
		r.env.Warnf("%s", text)
		r.show(notice{text, shadow})
	}
	return <-built
}

// explainDelay is given the packages that are still to be compiled.
func explainDelay(packages []string) string {
	switch {
	case slices.Contains(packages, "github.com/veandco/go-sdl2/sdl"):
		return "compiling go-sdl2, the C bindings for the window, which takes a minute or two\nGo keeps the result, so later builds take a second or two"
	case len(packages) > 1:
		return fmt.Sprintf("compiling %d packages that are not in Go's build cache yet", len(packages))
	}
	return ""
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
	os.Remove(r.noticePath())
	r.process, r.ended = nil, nil
}
