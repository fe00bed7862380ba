package render

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"unsafe"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

// A program is a user's own, built so that its Show hands over its frames.
// The other side of the exchange is in draw/screen/host_capture.go.
type program struct {
	name, executable string
	stderr           io.Writer

	process  *exec.Cmd
	requests io.WriteCloser
	replies  io.Reader
	show     struct{ W, H, Steps, Channels int64 }
	samples  [2 * export.SamplesPerStep]int16
}

// programSubject builds the program in a folder, to be filmed.
func programSubject(ctx context.Context, env *cli.Env, folder string) (*film.Subject, error) {
	temp, err := os.MkdirTemp("", "mote-render-")
	if err != nil {
		return nil, err
	}
	p := &program{name: folder, executable: filepath.Join(temp, "program.exe"), stderr: env.Stderr}
	tidy := func() {
		p.stop()
		os.RemoveAll(temp)
	}
	if err = p.build(ctx, env); err == nil {
		err = p.start(ctx)
	}
	if err != nil {
		tidy()
		return nil, err
	}

	s := &film.Subject{
		Name: p.name, W: int(p.show.W), H: int(p.show.H), Sized: true,
		Length: int(p.show.Steps), Still: film.UsualSteps, Channels: int(p.show.Channels), Close: tidy,
	}
	if s.Length != 0 {
		s.Still = (s.Length + 1) / 2
	}
	s.Play = func() (film.Advance, error) { return p.advance, p.start(ctx) }
	s.Listen = func() (func([]int16) error, error) {
		unseen := draw.NewCanvas(s.W, s.H)
		return func(samples []int16) error {
			err := p.advance(unseen, 1)
			copy(samples, p.samples[:])
			return err
		}, p.start(ctx)
	}
	return s, nil
}

func (p *program) build(ctx context.Context, env *cli.Env) error {
	build, err := gobuild.Prepare(ctx, env.Engine, gobuild.Folder(p.name))
	if err != nil {
		return err
	}
	if _, err := glsl.Refresh(ctx, build); err != nil {
		return err
	}
	build.Env = append(build.Env, "CGO_ENABLED=0")
	return build.Build(ctx, p.executable, "-tags=motecapture")
}

// start runs the program afresh, as far as its call of Run.
func (p *program) start(ctx context.Context) (err error) {
	p.stop()
	process := exec.CommandContext(ctx, p.executable)
	process.Dir, process.Stderr = p.name, p.stderr
	if p.requests, err = process.StdinPipe(); err != nil {
		return err
	}
	replies, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	p.process, p.replies = process, bufio.NewReader(replies)
	if binary.Read(p.replies, binary.LittleEndian, &p.show) != nil {
		return p.ended("before it called screen.Run")
	}
	return nil
}

func (p *program) advance(c *draw.Canvas, steps int) error {
	err := binary.Write(p.requests, binary.LittleEndian, [...]int64{int64(c.W), int64(c.H), int64(steps)})
	if err == nil {
		// A silent show sends one channel of zeros.
		err = binary.Read(p.replies, binary.LittleEndian, p.samples[:max(p.show.Channels, 1)*export.SamplesPerStep])
	}
	if err == nil {
		_, err = io.ReadFull(p.replies, unsafe.Slice((*byte)(unsafe.Pointer(&c.Pix[0])), 4*len(c.Pix)))
	}
	if err != nil {
		return p.ended("while it was drawing")
	}
	return nil
}

func (p *program) ended(when string) error {
	process := p.process
	p.process = nil
	p.requests.Close()
	process.Wait()
	return fmt.Errorf("%s: the program ended (%v) %s", p.name, process.ProcessState, when)
}

func (p *program) stop() {
	if p.process != nil {
		p.process.Process.Kill()
		p.process.Wait()
		p.process = nil
	}
}
