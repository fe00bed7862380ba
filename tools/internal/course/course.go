// Package course reads a folder of lessons: mote's own, or a teacher's.
//
// Each lesson is a folder with a main.go. It may have a lesson.md, whose first
// line is "# Title", and a solution/main.go.
package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most bytes in each of a lesson's files.
const MaxFileSize = 1 << 20

// A Lesson is the content of one folder.
type Lesson struct {
	Name     string `json:"name"` // of the folder
	Title    string `json:"title"`
	Text     string `json:"text"` // Markdown, without the title
	Source   string `json:"source"`
	Solution string `json:"solution"`

	Paths []string `json:"-"` // of the files that were read
}

// Read returns the lessons in the folders of files, by the numbers that their
// names start with and then by name. A lone lesson's own folder will do too.
func Read(files fs.FS) ([]Lesson, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if has(files, entry.Name(), "main.go") || has(files, entry.Name(), "lesson.md") {
			names = append(names, entry.Name())
		}
	}
	if has(files, ".", "main.go") && !slices.ContainsFunc(names, func(name string) bool { return name != "solution" }) {
		names = []string{"."}
	}
	if len(names) == 0 {
		return nil, errors.New("no lesson here: each is a folder with a main.go")
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
	lessons := make([]Lesson, len(names))
	for i, name := range names {
		if lessons[i], err = read(files, name); err != nil {
			return nil, err
		}
	}
	return lessons, nil
}

func has(files fs.FS, dir, name string) bool {
	_, err := fs.Stat(files, path.Join(dir, name))
	return err == nil
}

// number puts a name that starts with none last.
func number(name string) uint64 {
	n, err := strconv.ParseUint(name[:len(name)-len(strings.TrimLeft(name, "0123456789"))], 10, 64)
	if err != nil {
		return 1<<64 - 1
	}
	return n
}

func read(files fs.FS, name string) (l Lesson, err error) {
	l.Name, l.Title = name, cmp.Or(strings.TrimLeft(name, "0123456789-_. "), "Lesson")
	for _, part := range []struct {
		file string
		text *string
	}{{"main.go", &l.Source}, {"lesson.md", &l.Text}, {"solution/main.go", &l.Solution}} {
		if part.text != &l.Source && !has(files, name, part.file) {
			continue
		}
		l.Paths = append(l.Paths, path.Join(name, part.file))
		if *part.text, err = readText(files, path.Join(name, part.file)); err != nil {
			return l, err
		}
	}
	if first, rest, _ := strings.Cut(strings.TrimSpace(l.Text), "\n"); strings.HasPrefix(first, "# ") {
		l.Title, l.Text = strings.TrimSpace(first[2:]), rest
	}
	l.Text = strings.TrimSpace(l.Text)

	entries, err := fs.ReadDir(files, name)
	for _, entry := range entries {
		file := entry.Name()
		if path.Ext(file) == ".go" && file != "main.go" && !strings.HasSuffix(file, "_gen.go") && !strings.HasSuffix(file, "_test.go") && !strings.ContainsAny(file[:1], "._") {
			return l, fmt.Errorf("%s: a lesson's program is main.go alone", path.Join(name, file))
		}
	}
	return l, err
}

// readText takes a file as any editor saves it, and gives its lines Unix's endings.
func readText(files fs.FS, name string) (string, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return "", fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s: is not a plain file", name)
	case info.Size() > MaxFileSize:
		return "", fmt.Errorf("%s: is over the limit of %d bytes", name, MaxFileSize)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fmt.Errorf("%s:%d: is not UTF-8: save the file as that", name, i+1)
		}
	}
	return text, err
}
