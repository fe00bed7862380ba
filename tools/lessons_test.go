//go:build linux

package tools

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/course"
	"github.com/mote4k/mote/tools/pack/packtest"
	"github.com/mote4k/mote/tools/render"
)

func lessonFolders(t *testing.T) []string {
	folders, err := filepath.Glob(filepath.Join(clitest.Root, "demos/lessons/[1-9]*-*"))
	if err != nil || len(folders) < 8 {
		t.Fatalf("the lessons are %v: %v", folders, err)
	}
	return folders
}

// lit finds the pixels whose red, green or blue is above a byte, and returns
// the box round them and their mean x.
func lit(img image.Image, above uint32) (box image.Rectangle, middle int) {
	count := 0
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if r, g, b, _ := img.At(x, y).RGBA(); max(r, g, b)>>8 > above {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				count, middle = count+1, middle+x
			}
		}
	}
	return box, middle / max(count, 1)
}

func pictureAt(t *testing.T, folder string, step int) image.Image {
	out := filepath.Join(t.TempDir(), "out.png")
	if result := clitest.Run(render.Command, folder, "--from", strconv.Itoa(step-1), "-o", out); result.Status != 0 {
		t.Fatalf("%+v", result)
	}
	data, _ := os.ReadFile(out)
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestLessonsDrawWhatTheirPhysicsSays(t *testing.T) {
	// What leaves at speed v under gravity g rises by v²/2g.
	const fountainTop = 350 - 9*9/(2*0.125)
	wants := map[string]struct{ steps, top, middle, within int }{
		"1-dot":     {100, 180, 2*100 + 5/2, 0},
		"2-gravity": {99, 340 - 12.5*12/(2*0.25), 2.5*100/2 + 1, 7},
		"3-array":   {180, fountainTop, 320, 10},
		"4-psys":    {180, fountainTop, 320, 10},
		"5-colour":  {180, fountainTop, 320, 10},
		"6-sprites": {180, 350 - 8.5*8.5/(2*0.125) - 20, 320, 25}, // a star reaches some 20 above its particle
		// The top is 220 high: 160 above the target, seen from 480 away and 25° above.
		"7-depth":   {300, 180 - 360*145/412, 320, 10},
		"8-bytes":   {180, 350 - (900+255)*(900+255)/(4*8*128), 320, 10},
		"9-pointer": {180, 180 - 6*6/(2*0.125), 320, 10}, // from the centre, where a render's pointer rests
		// With its scatter the top is 1.86 high, and so 1.8 above the base and 0.46 nearer once it is tipped.
		"10-gpu": {180, 180 - 180*(180-95)/(150-46), 320, 20},
	}
	for _, folder := range lessonFolders(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(filepath.Join(folder, "main.go"))
			if lines := bytes.Count(source, []byte("\n")); err != nil || lines > 50 {
				t.Errorf("it has %d lines: %v", lines, err)
			}
			want := wants[filepath.Base(folder)]
			box, middle := lit(pictureAt(t, folder, want.steps), 8)
			if top := box.Min.Y; max(top-want.top, want.top-top, middle-want.middle, want.middle-middle) > want.within {
				t.Errorf("it lights %v about x = %d; want %+v", box, middle, want)
			}
		})
	}
}

func TestEachSolutionChangesThePicture(t *testing.T) {
	const step = 330 // lesson 1's dot has met the edge
	for _, folder := range lessonFolders(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			solved := pictureAt(t, filepath.Join(folder, "solution"), step)
			if box, _ := lit(solved, 64); box.Empty() || reflect.DeepEqual(solved, pictureAt(t, folder, step)) {
				t.Errorf("it lights %v, which is nothing or the same as the lesson", box)
			}
		})
	}
}

// After its introduction, docs/lessons.md is made from each lesson.md.
func TestTheManualHoldsTheLessons(t *testing.T) {
	path := filepath.Join(clitest.Root, "docs/lessons.md")
	manual, _ := os.ReadFile(path)
	lessons, err := course.Read(os.DirFS(filepath.Join(clitest.Root, "demos/lessons")))
	if err != nil {
		t.Fatal(err)
	}
	want, _, _ := strings.Cut(string(manual), "\n## ")
	for i, lesson := range lessons {
		if !strings.Contains(lesson.Text, "\n\n**Exercise.** ") || lesson.Solution == "" {
			t.Errorf("%s lacks an exercise or its solution", lesson.Name)
		}
		want += fmt.Sprintf("\n## %d. %s\n\n[%s](../demos/lessons/%[3]s/main.go) packs to %d bytes.\n\n%s\n[A solution](../demos/lessons/%[3]s/solution/main.go).\n",
			i+1, lesson.Title, lesson.Name, sizeIn(manual, lesson.Name), strings.ReplaceAll(lesson.Text, "](../../../docs/", "]("))
	}
	if *extend {
		err = os.WriteFile(path, []byte(want), 0o666)
	} else if want != string(manual) {
		t.Error("docs/lessons.md is behind the lessons: run make docs-lessons")
	}
	if err != nil {
		t.Fatal(err)
	}
}

// sizeIn returns the packed size that the manual gives for a lesson, or 0.
func sizeIn(manual []byte, lesson string) (size int) {
	if match := regexp.MustCompile(lesson + `/main.go\) packs to (\d+) bytes`).FindSubmatch(manual); match != nil {
		size, _ = strconv.Atoi(string(match[1]))
	}
	return size
}

func TestLessonsPackToTheSizesInTheManual(t *testing.T) {
	clitest.NeedLong(t)
	manual, err := os.ReadFile(filepath.Join(clitest.Root, "docs/lessons.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range lessonFolders(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			size, said := packtest.Pack(t, folder).Size, sizeIn(manual, filepath.Base(folder))
			if 50*max(size-said, said-size) > size {
				t.Errorf("it packs to %d bytes and the manual says %d: run make docs-lessons", size, said)
			}
		})
	}
}

func TestImageHostFillsItsPictureWithSnow(t *testing.T) {
	img, err := png.Decode(bytes.NewReader(run(t, clitest.Root, "CGO_ENABLED=0", "go", "run", "-trimpath", "./demos/hosts/image")))
	if err != nil {
		t.Fatal(err)
	}
	if box, _ := lit(img, 254); !image.Rect(0, 0, 640, 360).Inset(4).In(box) {
		t.Errorf("the snow covers only %v", box)
	}
}

func TestSDLHostDrawsItsFlame(t *testing.T) {
	if string(run(t, clitest.Root, "go", "env", "CGO_ENABLED")) != "1\n" {
		t.Skip("needs cgo")
	}
	dir := t.TempDir()
	run(t, clitest.Root, "go", "build", "-o", dir, "./demos/hosts/sdl")
	img := nthFrame(t, filepath.Join(dir, "sdl"), 60)
	// In 60 steps a spark rises at most 0.1·60²/2 + 36 and strays 36; its sprite adds 16.
	reach, heart := image.Rect(320-52, 280-235, 320+52, 280+20), image.Rect(315, 240, 325, 280)
	if box, _ := lit(img, 64); !box.In(reach) || !heart.In(box) {
		t.Errorf("the flame covers %v; want all of %v and nothing outside %v", box, heart, reach)
	}
}
