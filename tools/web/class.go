package web

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/course"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// playground is a lesson that ends every course.
//
//go:embed playground/main.go playground/lesson.md
var playground embed.FS

// readCourse returns the lessons in the folder that args names, or else mote's
// own. The page keeps a student's work under the course's name.
func readCourse(env *cli.Env, args []string) (name string, lessons []course.Lesson, inputs safefile.Inputs, err error) {
	if len(args) == 0 {
		files, _ := fs.Sub(env.Engine, "demos/lessons") // the path is valid
		lessons, err = course.Read(files)
		return "", lessons, nil, err
	}
	dir, err := filepath.Abs(args[0])
	if info, _ := os.Stat(dir); err != nil || info == nil || !info.IsDir() {
		return "", nil, nil, fmt.Errorf("%s: no such folder of lessons", args[0])
	}
	if lessons, err = course.Read(os.DirFS(dir)); err != nil {
		return "", nil, nil, fmt.Errorf("%s: %w", args[0], err)
	}
	for _, lesson := range lessons {
		for _, path := range lesson.Paths {
			inputs = append(inputs, filepath.Join(dir, path))
		}
	}
	return filepath.Base(dir), lessons, inputs, nil
}

// A choice is a lesson, and what its button says.
type choice struct {
	course.Lesson
	Label string `json:"label"`
}

// classPage returns the page with the lessons, the editor and the compiler.
func classPage(ctx context.Context, env *cli.Env, name string, lessons []course.Lesson) (*page, error) {
	modules, err := installEditor(ctx, env)
	if err != nil {
		return nil, err
	}
	t, err := prepare(ctx, env, gobuild.Generated{})
	if err != nil {
		return nil, err
	}
	tools, err := newToolchain(ctx, env, t)
	if err != nil {
		return nil, err
	}
	var choices []choice
	for i, lesson := range lessons {
		if strings.Contains(lesson.Source, strconv.Quote(glsl.Library)) {
			if name != "" { // mote's own says so itself
				env.Warnf("warning: %s: is left out, as package gpu needs OpenGL", filepath.Join(name, lesson.Name))
			}
			continue
		}
		for j, source := range []string{lesson.Source, lesson.Solution} {
			for _, path := range tools.missingImports(source) {
				env.Warnf("warning: %s: the page has no package %s", filepath.Join(name, lesson.Name, []string{"", "solution"}[j], "main.go"), path)
			}
		}
		choices = append(choices, choice{lesson, strconv.Itoa(i + 1)})
	}
	last, err := course.Read(playground)
	if err != nil {
		return nil, err
	}
	free := last[0]
	free.Name = "/playground" // which no folder can be called
	free.Text += "\n\nYou can import `" + strings.ReplaceAll(strings.Join(tools.importable(), "`, `"), gobuild.Module, "…") + "`."
	settings := struct {
		Name    string   `json:"name"`
		Lessons []choice `json:"lessons"`
		*toolchain
	}{name, append(choices, choice{free, free.Title}), tools}
	return &page{kind: "class", title: "mote: lessons", target: t, modules: modules, settings: settings, payloads: tools.payloads}, nil
}
