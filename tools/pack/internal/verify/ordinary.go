package verify

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/probe"
)

// ordinary is a program as Go builds it, with the host that "mote render" uses.
// The other side of the exchange is in draw/screen/host_capture.go.
type ordinary struct {
	command    *exec.Cmd
	requests   *requests
	replies    io.Reader
	complaints strings.Builder

	show struct{ W, H, Steps, Channels int64 }
	step probe.Step
}

func startOrdinary(ctx context.Context, program *gobuild.Program, dir string) (_ *ordinary, err error) {
	build, path := *program, filepath.Join(dir, "ordinary")
	build.Env = slices.Concat(program.Env, []string{"CGO_ENABLED=0", "GOOS=linux", "GOARCH=amd64", "GOAMD64=v1"}) // v3 would fuse multiplications with additions
	if err := build.Build(ctx, path, "-tags=motecapture"); err != nil {
		return nil, fmt.Errorf("there is no ordinary build to compare with: %w", err)
	}
	o := &ordinary{command: exec.CommandContext(ctx, path)}
	var stdin *os.File
	if o.requests, stdin, err = newRequests(); err != nil {
		return nil, err
	}
	defer stdin.Close()
	o.command.Dir, o.command.Stdin, o.command.Stderr = program.Dir, stdin, &o.complaints
	if o.replies, err = o.command.StdoutPipe(); err == nil {
		err = o.command.Start()
	}
	if err != nil {
		o.requests.Close()
	}
	return o, err
}

// nextShow returns the steps of the program's next show, or io.EOF if it ends well instead.
func (o *ordinary) nextShow() (steps int, err error) {
	const widest = 1 << 16
	if binary.Read(o.replies, binary.LittleEndian, &o.show) != nil {
		return 0, o.ended()
	}
	if s := o.show; min(s.W, s.H) <= 0 || max(s.W, s.H) > widest || uint64(s.Channels) > 2 {
		return 0, errors.New("the ordinary build printed something, where a show was expected")
	}
	o.step.Picture = *draw.NewCanvas(int(o.show.W), int(o.show.H))
	return int(o.show.Steps), nil
}

// ask has the show take a step. If it cannot, answer says so.
func (o *ordinary) ask() {
	binary.Write(o.requests, binary.LittleEndian, [...]int64{o.show.W, o.show.H, 1})
}

func (o *ordinary) answer() (*probe.Step, error) {
	samples := make([]int16, max(o.show.Channels, 1)*screen.SamplesPerStep) // a silent show sends zeros
	err := binary.Read(o.replies, binary.LittleEndian, samples)
	if err == nil {
		_, err = io.ReadFull(o.replies, probe.Bytes(o.step.Picture.Pix))
	}
	if err != nil {
		if err = o.ended(); err == io.EOF {
			err = errors.New("the ordinary build ended in the middle of a show")
		}
		return nil, err
	}
	o.step.Sound = samples[:o.show.Channels*screen.SamplesPerStep]
	return &o.step, nil
}

func (o *ordinary) endShow() { o.requests.interrupt() }

func (o *ordinary) ended() error {
	if err := o.command.Wait(); err != nil {
		const most = 800
		said := o.complaints.String()
		said = said[max(strings.LastIndex(said, "panic: "), len(said)-most, 0):]
		return errors.New(strings.TrimSpace(fmt.Sprintf("the ordinary build failed (%v)\n%s", err, said)))
	}
	return io.EOF
}

func (o *ordinary) stop() {
	o.command.Process.Kill()
	o.command.Wait()
	o.requests.Close()
}
