package render

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// snapshot returns the content of every file under the working folder.
func snapshot() map[string]string {
	files := map[string]string{}
	fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path)
		files[path] = string(data)
		return nil
	})
	return files
}

func TestNothingThatIsReadIsReplaced(t *testing.T) {
	image, _ := os.ReadFile(renderTo(t, "a.png", "fire", "--size=4x4"))
	effect := func(sprite string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("version = 1\n[[emitter]]\nemit.rate = 50\ndraw.sprite.file = '" + sprite + "'")}
	}
	program := writeProgram(t, "_ = art.Logo")
	main, _ := os.ReadFile(program + "/main.go")
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"spark.toml": effect("spark.png"), "e.json": effect("spark.png"), "spark.png": {Data: image},
		"third.toml": effect("f2.png"), "f2.png": {Data: image},
		"broken.toml": effect("broken.png"), "broken.png": {Data: image[:40]},
		"p/main.go":      {Data: []byte(strings.Replace(string(main), `"fmt"`, `"fmt"; "program/art"`, 1))},
		"p/art/art.go":   {Data: []byte("package art\nimport _ \"embed\"\n//go:embed logo.png\nvar Logo string")},
		"p/art/logo.png": {Data: image},
	})
	if err != nil {
		t.Fatal(err)
	}
	lines := []string{
		"spark.toml -o spark.png", "spark.toml -o p/../spark.png --sheet", "spark.toml -o spark.png --stand-ins",
		"e.json --sheet -o e.png", "third.toml --frames 3 -o f%d.png", "broken.toml -o broken.png", "p -o p/art/logo.png",
	}
	if os.Symlink("spark.png", "link.gif") == nil {
		lines = append(lines, "spark.toml -o link.gif")
	}
	os.WriteFile("absent.toml", effect("absent.png").Data, 0o666)
	before := snapshot()
	if got := clitest.Run(Command, "absent.toml", "-o", "absent.png"); got.Status != 1 || !strings.Contains(got.Stderr, "names an image") {
		t.Errorf("a picture would become its own effect's sprite: %+v", got)
	}
	for _, line := range lines {
		if got := clitest.Run(Command, strings.Fields(line)...); got.Status != 1 || !strings.Contains(got.Stderr, "would be lost") {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if !maps.Equal(before, snapshot()) {
		t.Error("a file has changed")
	}
	for _, line := range []string{"third.toml --frames 2 -o f%d.png", "third.toml -o spark.png"} {
		if got := clitest.Run(Command, strings.Fields(line+" --size 8x8")...); got.Status != 0 {
			t.Errorf("%s: %+v", line, got)
		}
	}
}
