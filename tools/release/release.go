// Package release is the command "mote release".
package release

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/pack"
	"github.com/mote4k/mote/tools/render"
)

// Command writes what a party asks for.
var Command = cli.Command{
	Name:    "release",
	Args:    "X -o NAME.zip",
	Summary: "Writes a zip to hand in, for Linux and Windows.",
	Details: "The zip has the packed files, a screenshot and an info text, which begins with X's own\n" +
		infoFile + " if it has one. Where ffmpeg is present, NAME.mp4 is written beside it.",
	Example: "mote release . -o jet.zip\nmote release intro -o intro.zip --screenshot 1500 --no-video",
	MinArgs: 1, MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) cli.Action {
		r := &request{flags: flags}
		flags.StringVarP(&r.out, "output", "o", "", "the zip `FILE` to write")
		flags.Int("budget", 4096, "fail if a packed file would be over so many `BYTES`; 0 is no limit")
		flags.Int("effort", 1, "search `N` times as long for smaller files")
		flags.Bool("small-math", false, "as for mote pack")
		flags.Int("screenshot", 0, "take the screenshot after `N` steps")
		flags.Int("frames", 0, "end the video after `N` frames (default: at the show's end, or after a few seconds)")
		flags.BoolVar(&r.noVideo, "no-video", false, "write only the zip")
		return r.run
	},
}

const infoFile = "info.txt"

type request struct {
	flags   *pflag.FlagSet
	out     string
	noVideo bool

	env           *cli.Env // has no standard output
	subject, name string
	dir           string // holds what goes into the zip
}

func (r *request) run(env *cli.Env, args []string) (err error) {
	stem := strings.TrimSuffix(r.out, filepath.Ext(r.out))
	if !strings.EqualFold(r.out[len(stem):], ".zip") || stem == "" || os.IsPathSeparator(stem[len(stem)-1]) {
		return cli.Usagef("release needs -o NAME.zip")
	} else if args[0] == "-" {
		return cli.Usagef("release reads X several times, so it cannot be standard input")
	}
	r.env, r.subject, r.name = &cli.Env{Stdout: io.Discard, Stderr: env.Stderr, Engine: env.Engine}, args[0], filepath.Base(stem)
	if r.dir, err = os.MkdirTemp("", "mote-release-"); err != nil {
		return err
	}
	defer os.RemoveAll(r.dir)
	_, stop := cli.Interruptible() // so that the folder is removed
	defer stop()

	if err := r.writeZip(); err != nil {
		return err
	}
	fmt.Fprintln(env.Stdout, cli.Printable(r.out))
	if r.noVideo {
		return nil
	} else if _, err := exec.LookPath("ffmpeg"); err != nil {
		env.Warnf("there is no video, as ffmpeg is not on PATH")
		return nil
	}
	if err := r.writeVideo(stem + ".mp4"); err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.Stdout, cli.Printable(stem+".mp4"))
	return err
}

// do runs another command on the subject.
func (r *request) do(c cli.Command, env *cli.Env, out string, flags ...string) error {
	return c.Do(env, slices.Concat(flags, []string{"--output=" + out, "--", r.subject})...)
}

// passOn passes a flag on under another name, if the user gave it.
func (r *request) passOn(name, as string) []string {
	if !r.flags.Changed(name) {
		return nil
	}
	return []string{"--" + as + "=" + r.flags.Lookup(name).Value.String()}
}

func (r *request) writeZip() error {
	info, err := os.ReadFile(filepath.Join(r.subject, infoFile))
	if err != nil {
		info = []byte(r.name + "\n")
	}
	info = append(info, "\nEsc ends it.\n\n"...)
	packing := slices.Concat([]string{"--fullscreen"}, r.passOn("budget", "budget"), r.passOn("effort", "effort"), r.passOn("small-math", "small-math"))
	for _, file := range []struct {
		suffix, needs string
		flags         []string
	}{
		{".exe", "64-bit Windows 10 or 11", nil},
		{"-aligned.exe", "the same, should Windows or a virus scanner refuse the first", []string{"--aligned", "--budget=0"}},
		{"-linux", "Linux on x86-64, with libSDL2", nil},
	} {
		path := filepath.Join(r.dir, r.name+file.suffix)
		if err := r.do(pack.Command, r.env, path, slices.Concat(packing, file.flags)...); err != nil {
			return err
		}
		packed, err := os.Stat(path)
		if err != nil {
			return err
		}
		r.env.Warnf("packed %s: %d bytes", packed.Name(), packed.Size())
		info = fmt.Appendf(info, "%s, %d bytes: %s\n", packed.Name(), packed.Size(), file.needs)
	}
	if err := os.WriteFile(filepath.Join(r.dir, infoFile), info, 0o666); err != nil {
		return err
	}
	if err := r.do(render.Command, r.env, filepath.Join(r.dir, "screenshot.png"), r.passOn("screenshot", "from")...); err != nil {
		return err
	}
	return safefile.Write(r.out, 0o666, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		return cmp.Or(archive.AddFS(os.DirFS(r.dir)), archive.Close())
	})
}

func (r *request) writeVideo(path string) error {
	length, sound, video := r.passOn("frames", "frames"), filepath.Join(r.dir, "sound.wav"), filepath.Join(r.dir, "video.mp4")
	inputs := []string{"-v", "error", "-i", "-"}
	if err := r.do(render.Command, r.env, sound, length...); err == nil {
		inputs = append(inputs, "-i", sound)
	} else if !errors.Is(err, render.ErrSilent) {
		return err
	}
	ffmpeg := exec.Command("ffmpeg", append(inputs, "-pix_fmt", "yuv420p", "-crf", "18", video)...)
	ffmpeg.Stderr = r.env.Stderr
	frames, err := ffmpeg.StdinPipe()
	if err = cmp.Or(err, ffmpeg.Start()); err != nil {
		return err
	}
	err = r.do(render.Command, &cli.Env{Stdout: frames, Stderr: r.env.Stderr, Engine: r.env.Engine}, "-", append(length, "--scale=2")...)
	frames.Close()
	if failed := ffmpeg.Wait(); err != nil {
		return err
	} else if failed != nil {
		return fmt.Errorf("ffmpeg: %w", failed)
	}
	data, err := os.ReadFile(video)
	if err != nil {
		return err
	}
	return safefile.WriteFile(path, data, 0o666)
}
