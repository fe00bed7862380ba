package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t *testing.T, dir string) (all string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		all += entry.Name() + "=" + string(data) + ";"
	}
	return all
}

func failHalfway(w io.Writer) error {
	w.Write(make([]byte, 1<<17))
	return io.ErrShortWrite
}

func TestAFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a")
	WriteFile(path, []byte("old"), 0o666)
	if err := Write(path, 0o666, failHalfway); !errors.Is(err, io.ErrShortWrite) || contents(t, dir) != "a=old;" {
		t.Errorf("error %v; left %.40q", err, contents(t, dir))
	}
}

func TestDraftsAppearTogetherOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	var drafts Drafts
	drafts.Add(filepath.Join(dir, "a"), 0o666, func(io.Writer) error { return nil })
	drafts.Add(filepath.Join(dir, "b"), 0o666, failHalfway)
	if drafts.Discard(); contents(t, dir) != "" {
		t.Errorf("left %.40q", contents(t, dir))
	}
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "a"), filepath.Join(dir, "b")
	os.WriteFile(target, nil, 0o600)
	if err := os.Symlink("a", link); err != nil {
		t.Skip(err)
	}
	if err := WriteFile(link, []byte("new"), 0o666); err != nil || contents(t, dir) != "a=new;b=new;" {
		t.Errorf("error %v; left %q", err, contents(t, dir))
	}
	if info, _ := os.Stat(target); info.Mode() != 0o600 {
		t.Errorf("mode is now %v", info.Mode())
	}
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "missing", "a")} {
		if err := WriteFile(path, nil, 0o666); err == nil || !strings.Contains(err.Error(), path+":") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestInputsAreKnownUnderAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	os.Mkdir("folder", 0o777)
	for _, name := range []string{"input", "other"} {
		os.WriteFile(name, nil, 0o666)
	}
	wants := map[string]string{
		"input": "lost", "folder/../input": "lost", "folder": "is a folder", "./ABSENT.png": "names an image",
		"": "", "other": "", "new": "", "folder/absent.png": "", os.DevNull: "",
	}
	if os.Link("input", "twin") == nil {
		wants["twin"] = "lost"
	}
	for path, want := range wants {
		err := Inputs{"input", "absent.png", os.DevNull}.Check("new", path)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", path, err, want)
		}
	}
}
