package web

import (
	"context"
	_ "embed"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
)

//go:embed viewer/main.go
var viewerSource []byte

// An export is one of the viewer's downloads.
type export struct {
	Label     string `json:"label"`
	Format    string `json:"format"`
	Extension string `json:"extension"`
}

var exports = []export{
	{"GIF", "gif", ".gif"},
	{"TOML", "toml", ".toml"},
	{".plist", "cocos", ".plist"},
	{".pex", "cocos", ".pex"},
	{"Geometry Dash", "gd", ".txt"},
	{"BlitzMax", "blitz", ".txt"},
}

// viewerPage returns the page that plays any effect file.
func viewerPage(ctx context.Context, env *cli.Env) (*page, error) {
	t, err := prepare(ctx, env, gobuild.Generated{})
	if err != nil {
		return nil, err
	}
	// The program shares the tools' internal packages, so it is built among them.
	t.Package = "./tools/web/viewer"
	t.Overlay[filepath.Join(t.Dir, t.Package, "main.go")] = viewerSource
	for _, dir := range []string{"tools/internal", "tools/check"} {
		err := fs.WalkDir(env.Engine, dir, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(path, "_test.go") {
				t.Overlay[filepath.Join(t.Dir, path)], err = fs.ReadFile(env.Engine, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	wasm, err := t.build(ctx, tags)
	settings := struct {
		BuiltIns []string `json:"builtIns"`
		Exports  []export `json:"exports"`
	}{scene.Gallery(), exports}
	return &page{kind: "viewer", title: "mote: effect viewer", target: t, settings: settings, payloads: []payload{{"program", wasm}}}, err
}
