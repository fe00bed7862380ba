package pack

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack/internal/lab"
)

// pack returns a source's packed file, and the account of its bytes.
func (r *request) pack(ctx context.Context, env *cli.Env, source *scene.Source) (executable, *lab.Ledger, error) {
	program, err := r.prepareForTarget(ctx, env, source)
	if err != nil {
		return executable{}, nil, err
	}
	o := r.options
	if source.Demo != nil && !r.flags.Changed("fullscreen") {
		o.fullscreen = source.Demo.Steps != 0 // what has an end is an intro, and keeps a party's rules
	}
	progress, finish := env.Progress("packing")
	x, err := buildWithin(ctx, program, o, r.room(source), progress)
	if finish(); err != nil {
		return executable{}, nil, err
	}
	for _, warning := range o.warnings(x) {
		env.Warnf("warning: %s", warning)
	}
	if x.squeezed && r.room(source) == r.budget {
		env.Warnf("warning: to fit %d bytes on %s the file leaves out its SSE kernels, and so draws more slowly", r.budget, r.target.Name)
	}
	ledger := lab.New(cli.Printable(source.Name), x.Packed, x.image.Spans)
	ledger.Hints = o.hints(x, ledger.Functions())
	ledger.Source = func(path string) ([]byte, error) {
		if text, ok := program.Overlay[path]; ok {
			return text, nil
		}
		return os.ReadFile(path)
	}
	return x, ledger, nil
}

// explain writes the report and the comparison, if they were asked for.
func (r *request) explain(env *cli.Env, ledger *lab.Ledger, old lab.Table) (err error) {
	switch {
	case r.report == standardOutput:
		err = ledger.WriteText(env.Stdout)
	case strings.HasPrefix(strings.ToLower(filepath.Ext(r.report)), ".htm"):
		err = safefile.Write(r.report, 0o666, ledger.WriteHTML)
	case r.report != "":
		err = safefile.Write(r.report, 0o666, ledger.WriteText)
	}
	if err != nil || old == nil {
		return err
	}
	return lab.Compare(env.Stdout, old, ledger.Functions())
}

// baseline returns the cost of each function in what --compare names.
func (r *request) baseline(ctx context.Context, env *cli.Env) (lab.Table, error) {
	if r.compare == "" {
		return nil, nil
	}
	if data, isFile := readRegular(r.compare); isFile {
		if report, err := os.ReadFile(memoryOf(data)); err == nil {
			data = report
		}
		if table, ok := lab.ReadFunctions(data); ok {
			return table, nil
		}
		if bytes.HasPrefix(data, []byte("\x7fELF")) || bytes.HasPrefix(data, []byte("MZ\x00")) || bytes.Contains(data, []byte("lzcat")) {
			return nil, fmt.Errorf("%s: was not packed here, and holds no names of its own: compare with its source or a saved --report", r.compare)
		}
	}
	source, err := r.scene.Open(env, r.compare)
	if err != nil {
		return nil, fmt.Errorf("--compare: %w", err)
	}
	_, ledger, err := r.pack(ctx, env, source)
	if err != nil {
		return nil, fmt.Errorf("--compare: %w", err)
	}
	return ledger.Functions(), nil
}

// readRegular reads a file that may be a report or an executable.
func readRegular(path string) (data []byte, ok bool) {
	const longest = 64 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > longest {
		return nil, false
	}
	data, err := os.ReadFile(path)
	return data, err == nil
}

// memoryOf returns where a packed file's report is kept, since the file itself
// has no room for names. It is "" if the user has no cache folder.
func memoryOf(file []byte) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "mote", "reports", fmt.Sprintf("%.12x", sha256.Sum256(file)))
}

// remember keeps a report for a later --compare, which explains if that failed.
func remember(file []byte, ledger *lab.Ledger) {
	if path := memoryOf(file); path != "" && os.MkdirAll(filepath.Dir(path), 0o755) == nil {
		safefile.Write(path, 0o644, ledger.WriteText)
	}
}
