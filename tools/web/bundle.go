package web

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

//go:embed page/*.ts page/*.css page/*.html page/package.json page/package-lock.json
var embedded embed.FS

var sources, _ = fs.Sub(embedded, "page") // the path is valid

// sourceText returns a file that is known to be embedded.
func sourceText(name string) string {
	text, _ := fs.ReadFile(sources, name)
	return string(text)
}

// cached returns the place in the user's cache for something made from key.
func cached(name string, key []byte) (string, error) {
	dir, err := gobuild.CacheDir()
	digest := sha256.Sum256(key)
	return filepath.Join(dir, fmt.Sprintf("web-%s-%x", name, digest[:8])), err
}

// installEditor returns the node_modules folder with the class page's libraries.
func installEditor(ctx context.Context, env *cli.Env) (string, error) {
	dir, err := cached("editor", []byte(sourceText("package-lock.json")))
	if err != nil {
		return "", err
	}
	modules := filepath.Join(dir, "node_modules")
	if _, err := os.Stat(modules); err == nil {
		return modules, nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return "", errors.New("the class page's editor, CodeMirror, is fetched by npm, and no npm command is on PATH: install Node.js from https://nodejs.org")
	}
	env.Warnf("fetching the editor with npm, once")
	draft, err := os.MkdirTemp(filepath.Dir(dir), ".new-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(draft)
	if err := os.CopyFS(draft, sources); err != nil {
		return "", err
	}
	npm := exec.CommandContext(ctx, "npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
	npm.Dir = draft
	if out, err := npm.CombinedOutput(); ctx.Err() != nil {
		return "", ctx.Err()
	} else if err != nil {
		return "", fmt.Errorf("npm could not fetch the editor: %w\n%s", err, out)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	// Another mote may have been quicker.
	if err := os.Rename(filepath.Join(draft, "node_modules"), modules); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return modules, nil
}

// bundle returns each of the named scripts and style sheets, with all that it
// imports. It runs esbuild through the go command, which fetches and keeps it:
// linked in, it would make mote half as large again.
func bundle(ctx context.Context, env *cli.Env, modules string, names ...string) (map[string]string, error) {
	host, err := gobuild.Prepare(ctx, env.Engine, gobuild.Generated{})
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "mote-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, sources); err != nil {
		return nil, err
	}
	args := []string{"esbuild", "--bundle", "--minify", "--target=es2022", "--log-level=error", "--outdir=" + filepath.Join(dir, "out"), "--out-extension:.js=.ts"}
	for _, name := range names {
		args = append(args, filepath.Join(dir, name))
	}
	host.Env = append(host.Env, "NODE_PATH="+modules)
	if _, _, err := host.Go(ctx, "tool", args...); err != nil && modules != "" && ctx.Err() == nil {
		return nil, fmt.Errorf("esbuild: %w\nif %s is damaged, remove it and it is fetched again", err, modules)
	} else if err != nil {
		return nil, fmt.Errorf("esbuild: %w", err)
	}
	bundles := map[string]string{}
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join(dir, "out", name))
		if err != nil {
			return nil, err
		}
		bundles[name] = string(text)
	}
	return bundles, nil
}
