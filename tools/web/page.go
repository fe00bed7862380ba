package web

import (
	"context"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
)

// A page is what one kind of page adds to shell.html.
type page struct {
	kind     string // the name of its .html, .css and .ts
	title    string
	target   target
	modules  string // the node_modules that its script imports from, if any
	settings any    // for its script, as JSON
	payloads []payload
}

// A payload is something large, in gzip.
type payload struct {
	name string
	data []byte
}

func (p *page) html(ctx context.Context, env *cli.Env) ([]byte, error) {
	bundles, err := bundle(ctx, env, p.modules, p.kind+".ts", p.kind+".css", "runner.ts", "builder.ts")
	if err != nil {
		return nil, err
	}
	kernel, err := p.target.kernel(ctx)
	if err != nil {
		return nil, err
	}
	goRoot, err := p.target.goOutput(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	wasmExec, err := os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	settings, err := json.Marshal(struct { // which leaves no "<" to end its element
		WasmExec string `json:"wasmExec"`
		Runner   string `json:"runner"`
		Builder  string `json:"builder"`
		Kernel   []byte `json:"kernel"`
		Page     any    `json:"page"`
	}{string(wasmExec), bundles["runner.ts"], bundles["builder.ts"], kernel, p.settings})
	if err != nil {
		return nil, err
	}

	// esbuild sees to "</script", but a comment's opening can hide the element's end too.
	script := strings.ReplaceAll(bundles[p.kind+".ts"], "<!--", `\x3c!--`)
	hash := sha256.Sum256([]byte(script))
	title := html.EscapeString(p.title)
	body := strings.NewReplacer("{{title}}", title, "{{stage}}", sourceText("stage.html"), "{{sharing}}", sourceText("sharing.html"))
	return []byte(strings.NewReplacer(
		"{{hash}}", base64.StdEncoding.EncodeToString(hash[:]),
		"{{title}}", title,
		"{{style}}", bundles[p.kind+".css"],
		"{{body}}", body.Replace(sourceText(p.kind+".html")),
		"{{settings}}", string(settings),
		"{{script}}", script,
		"{{payloads}}", p.payloadElements(),
		"{{licences}}", html.EscapeString(p.licences(env, goRoot)),
	).Replace(sourceText("shell.html"))), nil
}

// payloadElements writes each payload in parts, by which the page shows its progress.
func (p *page) payloadElements() string {
	const part = 1 << 20 // a multiple of 4, so that the texts can be joined
	var out strings.Builder
	done, total := 0, 0
	for _, load := range p.payloads {
		total += len(load.data)
	}
	for _, load := range p.payloads {
		for data := range slices.Chunk(load.data, part) {
			done += len(data)
			fmt.Fprintf(&out, `<script type="text/plain" data-payload="%s" data-share="%.2f">%s</script>`+"\n",
				load.name, float64(done)/float64(total), asText(data))
		}
	}
	return out.String()
}

// asText is Ascii85, a sixteenth shorter than base64, with no short form for
// zeros and with "~" for "<".
func asText(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return strings.NewReplacer("z", "!!!!!", "<", "~").Replace(string(text[:ascii85.Encode(text, data)]))
}

// licences returns the notices of mote, Go and the editor, which go where their code goes.
func (p *page) licences(env *cli.Env, goRoot string) string {
	var all []string
	add := func(files fs.FS, pattern string) {
		paths, _ := fs.Glob(files, pattern) // the patterns are valid
		for _, path := range paths {
			if text, err := fs.ReadFile(files, path); err == nil && !slices.Contains(all, string(text)) {
				all = append(all, string(text))
			}
		}
	}
	add(env.Engine, "LICENSE")
	add(os.DirFS(goRoot), "LICENSE")
	if p.modules != "" {
		add(os.DirFS(p.modules), "*/LICENSE*")
		add(os.DirFS(p.modules), "@*/*/LICENSE*")
	}
	return strings.Join(all, "\n")
}
