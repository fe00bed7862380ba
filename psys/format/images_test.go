package format_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mote4k/mote/psys/format"
)

func dotPNG() []byte { return blankPNG(2, 2) }

func blankPNG(w, h int) []byte {
	var file bytes.Buffer
	png.Encode(&file, image.NewGray(image.Rect(0, 0, w, h)))
	return file.Bytes()
}

// put writes a file, with its folders, and returns its path.
func put(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// naming opens an emitter in dir that names an image.
func naming(t *testing.T, dir, image string) *format.File {
	t.Helper()
	file, err := format.Open(put(t, dir, "spark.txt", []byte("point_scale=1\npoint_alpha=1\nimage="+image)), "")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func imageOf(file *format.File) []byte { return file.Effects[0].Emitters[0].Draw.Sprite.Data }

func TestImagesAreFound(t *testing.T) {
	for written, actual := range map[string]string{
		"my dot.png":            "effects/my dot.png",
		`"my dot.png"`:          "effects/my dot.png",
		`Art\\Fire\DOT.PNG`:     "effects/art/fire/Dot.png",
		`C:\Users\me\dot.png`:   "effects/dot.png",
		"/no/such/dir/dot.png":  "effects/dot.png",
		"ИСКРА/火花.png":          "effects/искра/火花.png",
		"caf\u00e9.png":         "effects/cafe\u0301.png",
		`..\shared\dot.png`:     "shared/dot.png",
		"textures/dot":          "textures/dot.png",
		"really-a-png-file.tga": "effects/really-a-png-file.tga",
	} {
		root := t.TempDir()
		path := put(t, root, actual, dotPNG())
		file := naming(t, filepath.Join(root, "effects"), written)
		if !bytes.Equal(imageOf(file), dotPNG()) || !slices.Equal(file.Images, []string{path}) || file.Notes != nil {
			t.Errorf("%s: read %v, with the notes %v", written, file.Images, file.Notes)
		}
	}
}

// refuses checks that an image is replaced by a stand-in, with one warning.
func refuses(t *testing.T, dir, image, cause string) {
	t.Helper()
	file := naming(t, dir, image)
	if notes := fmt.Sprint(file.Notes); imageOf(file) != nil || len(file.Notes) != 1 || !file.Notes[0].Warning ||
		file.Notes[0].Line != 3 || !strings.Contains(notes, cause) || strings.Contains(notes, "private") {
		t.Errorf("%s: got the notes %s, want one with %q", image, notes, cause)
	}
	for _, name := range format.WritableNames() {
		if data, _, _ := format.Encode(file.Effects[0], name, "out", file); bytes.Contains(bytes.ToLower(data), []byte("data")) {
			t.Errorf("%s: %s embeds something", image, name)
		}
	}
}

func TestOnlyImagesAreRead(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "diary.png", []byte("private thoughts"))
	put(t, dir, "half.png", dotPNG()[:40])
	put(t, dir, "wide.png", blankPNG(4097, 1))
	put(t, dir, "folder/empty.png", nil)
	for image, cause := range map[string]string{
		"absent.png": "not found", "diary.png": "not a PNG", "half.png": "broken png", "wide.png": "over the limit of 4096",
		"folder": "not a regular file", "folder/empty.png": "is empty",
	} {
		refuses(t, dir, image, cause)
	}
}

func TestImagesAreFoundFromANewPlace(t *testing.T) {
	root := t.TempDir()
	put(t, root, "old/art/dot.png", dotPNG())
	put(t, root, "new/deep/art/dot.png", blankPNG(3, 3)) // not to be taken for it
	file := naming(t, filepath.Join(root, "old"), `Art\dot.png`)
	for _, name := range []string{"toml", "blitz", "cocos"} {
		for _, out := range []string{"old/copy", "new/deep/copy"} {
			data, _, err := format.Encode(file.Effects[0], name, filepath.Join(root, out), file)
			if err != nil {
				t.Fatal(err)
			}
			if moved, err := format.Open(put(t, root, out, data), ""); err != nil || !bytes.Equal(imageOf(moved), dotPNG()) {
				t.Errorf("%s in %s has lost its image: %v", name, out, err)
			}
		}
	}
}

func TestFilesWithNoDisk(t *testing.T) {
	onDisk := put(t, t.TempDir(), "private.png", dotPNG())
	beside := func(name string) string { return filepath.Join("effects", name) }
	files := fstest.MapFS{"effects/art/Dot.png": {Data: dotPNG()}, "half.png": {Data: dotPNG()[:40]}}
	for _, c := range []struct {
		image string
		drawn bool
		paths []string
	}{
		{`Art\DOT.png`, true, []string{filepath.FromSlash("effects/art/Dot.png"), "effects/spark.txt"}},
		{"../half.png", false, []string{beside("half.png"), "effects/spark.txt", "half.png"}},
		{"../../../absent.png", false, []string{beside("absent.png"), "effects/spark.txt"}},
		{onDisk, false, []string{beside("private.png"), "effects/spark.txt"}},
	} {
		files["effects/spark.txt"] = &fstest.MapFile{Data: []byte("point_scale=1\npoint_alpha=1\nimage=" + c.image)}
		file, err := format.OpenFS(files, "effects/spark.txt", "")
		if err != nil {
			t.Fatal(err)
		}
		if drawn := imageOf(file) != nil; drawn != c.drawn || !slices.Equal(file.Paths(), c.paths) {
			t.Errorf("%s: drawn is %v, and the paths are %q", c.image, drawn, file.Paths())
		}
	}
}
