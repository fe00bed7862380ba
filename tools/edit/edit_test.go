package edit

import (
	"flag"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/edit/internal/panel"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
)

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("bad.toml", []byte("version = 1\nlfie = 2"), 0o666)
	for arg, want := range map[string]string{
		"fountain":    "is a program",
		"fier":        `did you mean "fire"`,
		"bad.toml":    "bad.toml:2",
		"no/new.toml": "no: no such folder",
	} {
		if got := clitest.Run(Command, arg); got.Status != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s: got %+v, want %q", arg, got, want)
		}
	}
}

func start(t *testing.T, args ...string) *session.Session {
	begin, err := load(&cli.Env{Stderr: os.Stderr}, scene.AddFlags(new(pflag.FlagSet)), args)
	if err != nil {
		t.Fatal(err)
	}
	s := begin(session.Host{Pack: packer(clitest.Engine()), Drafts: t.TempDir()})
	t.Cleanup(func() { s.Close() })
	return s
}

func TestANewFileIsMadeOnlyBySaving(t *testing.T) {
	t.Chdir(t.TempDir())
	s := start(t, "new.toml")
	_, before := os.Stat("new.toml")
	s.Save()
	if _, after := os.Stat("new.toml"); before == nil || after != nil {
		t.Errorf("before: %v; after: %v", before, after)
	}
}

var picturePath = flag.String("picture", "", "write the manual's picture of the editor to this file")

func TestABuiltInIsShownWithItsPackedSize(t *testing.T) {
	if *picturePath == "" && os.Getenv("MOTE_LONG") == "" {
		t.Skip("packs an effect: set MOTE_LONG=1")
	}
	e := panel.New(start(t, "fire"))
	e.Frame(time.Now(), 0, 1280, 720)
	for _, event := range []screen.Event{{Kind: screen.KeyDown, Key: "T"}, {Kind: screen.KeyDown, Key: "T"}, {Kind: screen.MouseMove, X: 1100, Y: 100}} {
		e.Handle(event)
	}
	e.Preview.Seek(150)
	e.Preview.Settle()
	size, current, err := e.PackedSize()
	for ; !current; size, current, err = e.PackedSize() {
		time.Sleep(50 * time.Millisecond)
		e.Update(time.Now(), 0)
	}
	if err != nil || size == 0 {
		t.Fatalf("%d bytes: %v", size, err)
	}
	if *picturePath != "" {
		opaque := picture.Opaque(e.Frame(time.Now(), 0, 1280, 720))
		if err := safefile.Write(*picturePath, 0o666, func(w io.Writer) error { return png.Encode(w, opaque) }); err != nil {
			t.Fatal(err)
		}
	}
}
