package release

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

const beep = `package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

func main() {
	screen.Show{Steps: 30, Frame: func(c *draw.Canvas) { c.Pix[9] = draw.White }, Sound: func(s []int16) { s[0] = 9999 }}.Run()
}
`

func TestAReleaseHasBothSystemsAPictureATextAndAVideo(t *testing.T) {
	clitest.NeedLong(t)
	clitest.Need(t, "ffmpeg", "ffprobe")
	dir := t.TempDir()
	os.WriteFile(filepath.Join(dir, "main.go"), []byte(beep), 0o666)
	os.WriteFile(filepath.Join(dir, infoFile), []byte("Greetings.\n"), 0o666)
	if result := clitest.Run(Command, dir, "--effort=0", "--screenshot=9", "-o", filepath.Join(dir, "a b.zip")); result.Status != 0 {
		t.Fatal(result.Stderr)
	}
	archive, err := zip.OpenReader(filepath.Join(dir, "a b.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	info, _ := fs.ReadFile(archive, infoFile)
	for name, magic := range map[string]string{"a b.exe": "MZ", "a b-aligned.exe": "MZ", "a b-linux": "\x7fELF", "screenshot.png": "\x89PNG", infoFile: "Greetings."} {
		data, _ := fs.ReadFile(archive, name)
		if !bytes.HasPrefix(data, []byte(magic)) {
			t.Errorf("%s begins with %.10q", name, data)
		}
		if name[0] == 'a' && !bytes.Contains(info, fmt.Appendf(nil, "%s, %d bytes", name, len(data))) {
			t.Errorf("%s is not in the text:\n%s", name, info)
		}
	}
	if linux, _ := fs.Stat(archive, "a b-linux"); linux.Mode()&0o100 == 0 {
		t.Error("the file for Linux is not executable")
	}
	streams, _ := exec.Command("ffprobe", "-show_streams", filepath.Join(dir, "a b.mp4")).Output()
	for _, want := range []string{"codec_type=audio", "nb_frames=30\n", "width=1280"} {
		if !strings.Contains(string(streams), want) {
			t.Errorf("the video lacks %q", want)
		}
	}
}

func TestAFailedReleaseWritesNothing(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "x.zip")
	for says, args := range map[string][]string{
		"needs -o NAME.zip": {"fountain", "-o", filepath.Join(dir, "x.rar")},
		"standard input":    {"-", "-o", out},
		"no such file":      {"fountian", "-o", out},
		"over the budget":   {"fountain", "--budget=100", "--effort=0", "-o", out},
	} {
		result := clitest.Run(Command, args...)
		if files, _ := os.ReadDir(dir); result.Status == 0 || !strings.Contains(result.Stderr, says) || len(files) > 0 {
			t.Errorf("%v: %+v, and wrote %v", args, result, files)
		}
	}
}
