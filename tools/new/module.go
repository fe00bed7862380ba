package new

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

//go:embed template
var templates embed.FS

const (
	// placeholder stands for the program's name in the templates.
	placeholder = "untitled"
	// engineDir holds the new module's copy of mote, which go cannot fetch.
	engineDir = "engine"
)

// moduleFiles returns a new module's files, by slash-separated path.
func moduleFiles(engine fs.FS, name, program string) (map[string][]byte, error) {
	source, err := gobuild.EngineFiles(engine)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"go.sum": source["go.sum"]}
	for path, text := range source {
		if !strings.HasPrefix(path, "demos/") {
			files[engineDir+"/"+path] = text
		}
	}
	for path, template := range map[string]string{
		"main.go":      program + "/main.go",
		"size_test.go": "size_test.go.txt",
		"Makefile":     "Makefile.txt",
	} {
		text, err := templates.ReadFile("template/" + template)
		if err != nil {
			return nil, err
		}
		files[path] = bytes.ReplaceAll(text, []byte(placeholder), []byte(name))
	}
	if shaders, err := templates.ReadFile("template/" + program + "/" + glsl.FileName); err == nil {
		files[glsl.FileName] = shaders
		files["Makefile"] = bytes.Replace(files["Makefile"], []byte(" This needs no mote command.\n"), []byte("\n\t\"$(MOTE)\" shaders\n"), 1)
	}
	files["go.mod"], err = goMod(source["go.mod"], name)
	return files, err
}

// windowLibrary is all that a new program needs. For one that reads effect files
// or images, "go mod tidy" adds the rest.
const windowLibrary = "github.com/veandco/go-sdl2"

// goMod turns the engine's go.mod into that of a module which uses it.
func goMod(engine []byte, name string) ([]byte, error) {
	ours, err := modfile.Parse("go.mod", engine, nil)
	if err != nil {
		return nil, err
	}
	needs := []*modfile.Require{{Mod: module.Version{Path: gobuild.Module, Version: "v0.0.0"}}}
	for _, need := range ours.Require {
		if need.Mod.Path == windowLibrary {
			needs = append(needs, &modfile.Require{Mod: need.Mod, Indirect: true})
		}
	}
	mod := new(modfile.File)
	err = errors.Join(mod.AddModuleStmt(modulePath(name)), mod.AddGoStmt(ours.Go.Version))
	mod.SetRequireSeparateIndirect(needs)
	err = errors.Join(err, mod.AddReplace(gobuild.Module, "", "./"+engineDir, ""))
	return modfile.Format(mod.Syntax), err
}

// modulePath keeps clear of the standard library's paths, and of the few
// names, such as aux and v1, that cannot end a module's.
func modulePath(name string) string {
	if path := "example.com/" + name; module.CheckPath(path) == nil && name != "vendor" {
		return path
	}
	return "example.com/" + placeholder
}

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// plainName reduces a folder's name to what means nothing to Go, make or a shell.
func plainName(folder string) string {
	return cmp.Or(strings.Join(word.FindAllString(folder, -1), "-"), placeholder)
}
