package windows

import (
	"context"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm/listing"
	"github.com/mote4k/mote/tools/pack/internal/probe"
)

var rig = &probe.Rig{Fakes: fakes, Command: underWine}

// fakes covers the host's window, as Wine can open none without a display, and
// all that it asks of winmm.
func fakes() []probe.Fake {
	const keyDown, escapeKey = 0x100, 27
	succeed := func(*probe.Process, *probe.Args) uint64 { return 1 }
	return []probe.Fake{
		{Name: "timeGetTime", Answer: func(p *probe.Process, _ *probe.Args) uint64 { return p.Milliseconds() }},
		{Name: "timeBeginPeriod"},
		{Name: "Sleep"},
		{Name: "PeekMessageA", Answer: func(p *probe.Process, a *probe.Args) uint64 {
			if !p.TakeEscape() {
				return 0
			}
			p.Write(a[0], [...]uint64{0, keyDown, escapeKey})
			return 1
		}},
		{Name: "GetKeyState"},

		{Name: "waveOutOpen", Answer: probe.Do(func(p *probe.Process, _ *probe.Args) { p.OpenSound() })},
		{Name: "waveOutPrepareHeader"},
		{Name: "waveOutWrite", Answer: probe.Do(func(p *probe.Process, a *probe.Args) {
			var header struct {
				Samples uint64
				Size    int32
			}
			p.Read(a[1], &header)
			p.Play(header.Samples, int(header.Size))
		})},
		{Name: "waveOutReset"},
		{Name: "waveOutClose"},

		{Name: "CreateWindowExA", Answer: succeed},
		{Name: "GetDC", Answer: succeed},
		{Name: "AdjustWindowRect"},
		{Name: "GetClientRect"},
		{Name: "ShowCursor"},
		{Name: "StretchDIBits", Answer: probe.Do(func(p *probe.Process, a *probe.Args) {
			var bitmap struct{ _, W, MinusH int32 }
			p.Read(a[10], &bitmap)
			p.Draw(a[9], int(bitmap.W), -int(bitmap.MinusH))
			p.Present()
		})},
	}
}

// underWine uses the user's own Wine prefix. Its server ends by itself, seconds after the program.
func underWine(ctx context.Context, file, dir string, names []string, orders, calls *os.File) (*exec.Cmd, error) {
	if _, err := exec.LookPath("wine"); err != nil {
		return nil, errors.New("--verify runs a .exe under Wine, and no wine command is on PATH: on Debian, install wine and wine64")
	}
	packed, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	library, err := probeLibrary(names, thunksOf(packed)+8)
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, "wine", file)
	command.Stdin, command.Stdout = orders, calls
	command.Env = append(command.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "WINEDEBUG=-all",
		"WINEDLLOVERRIDES=winmm=n;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=")
	return command, os.WriteFile(filepath.Join(dir, "winmm.dll"), library, 0o644)
}

// thunksOf returns the address at which a file has LoadLibraryA's.
func thunksOf(file []byte) int {
	const signatureAt, baseAt = 0x3c, 0x30
	signature := binary.LittleEndian.Uint32(file[signatureAt:])
	base := int(binary.LittleEndian.Uint64(file[signature+baseAt:]))
	if signature < signatureAt {
		return base + flatThunks
	}
	return base + page
}

const probeBase = 0x60000000 // behind any program

//go:embed probe.asm
var probeListing string

// probeLibrary returns a DLL that has functions of those names.
func probeLibrary(names []string, loaderThunk int) ([]byte, error) {
	var tables strings.Builder
	sorted := slices.Sorted(slices.Values(names)) // for a binary search
	table := func(label string, entry func(i int, name string) string) {
		fmt.Fprintln(&tables, label+":")
		for i, name := range sorted {
			fmt.Fprintln(&tables, entry(i, name))
		}
	}
	table("addresses", func(_ int, name string) string { return "dd fake_" + name })
	table("names", func(_ int, name string) string { return "dd name_" + name })
	table("ordinals", func(i int, _ string) string { return fmt.Sprint("dw ", i) })
	texts := map[string][]byte{}
	text := func(label, text string) {
		fmt.Fprintf(&tables, "%s: bytes %[1]s\n", label)
		texts[label] = append([]byte(text), 0)
	}
	for _, name := range names {
		text("name_"+name, name)
	}
	for i, name := range []string{"GetProcAddress", "GetStdHandle", "ReadFile", "WriteFile"} {
		text(fmt.Sprint("name_", i), name)
	}
	text("kernel32", "kernel32.dll")

	constants := map[string]int{"BASE": probeBase, "COUNT": len(names), "LOADER_THUNK": loaderThunk}
	maps.Copy(constants, probe.Constants())
	library, _, err := listing.Program{Text: probeListing, Constants: constants, Blocks: texts,
		Includes: map[string]string{"names": tables.String(), "stubs": probe.Stubs(names)}}.Assemble()
	return library, err
}
