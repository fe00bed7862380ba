package course

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files
}

func TestLessonsComeInOrderHoweverTheyWereSaved(t *testing.T) {
	got, err := Read(folder(
		"extra/main.go", "c", "notes.txt", "", "pictures/a.png", "",
		"10-end/main.go", "\xff\xfeb\x00\r\x00\n\x00", "10-end/._main.go", "",
		"9-rain/main.go", "a\r\n", "9-rain/lesson.md", "\ufeff# Pluie d'été \r\n\r\nWet.\r\n", "9-rain/solution/main.go", "s"))
	want := []Lesson{
		{"9-rain", "Pluie d'été", "Wet.", "a\n", "s", []string{"9-rain/main.go", "9-rain/lesson.md", "9-rain/solution/main.go"}},
		{"10-end", "end", "", "b\n", "", []string{"10-end/main.go"}},
		{"extra", "extra", "", "c", "", []string{"extra/main.go"}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %q", err, got)
	}
	if got, err := Read(folder("main.go", "a", "solution/main.go", "s")); err != nil || len(got) != 1 || got[0].Solution != "s" {
		t.Errorf("a lone lesson gives %v and %q", err, got)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		"no lesson here":                  folder("a.txt", ""),
		"1/main.go: file does not exist":  folder("1/lesson.md", ""),
		"1/more.go: a lesson's program":   folder("1/main.go", "", "1/more.go", ""),
		"1/lesson.md:2: is not UTF-8":     folder("1/main.go", "", "1/lesson.md", "# A\n\xe9t\xe9"),
		"1/main.go: is over the limit of": folder("1/main.go", strings.Repeat(" ", MaxFileSize+1)),
	} {
		if _, err := Read(files); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
