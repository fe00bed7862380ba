package linux

import (
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	_ "embed"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mote4k/mote/tools/pack/internal/asm/listing"
	"github.com/mote4k/mote/tools/pack/internal/probe"
)

// The rest of SDL is real, and has its dummy drivers.
var rig = &probe.Rig{Fakes: fakes, Command: preloaded}

const updateWindow = "SDL_UpdateWindowSurface"

// fakes covers the hosts of every release, since a project keeps its own.
func fakes() []probe.Fake {
	const quitEvent = 0x100
	var source uint64 // the surface that was last stretched over the window
	var w, h int      // of the texture that fills the screen
	event := func(p *probe.Process, a *probe.Args) uint64 {
		if !p.TakeEscape() {
			return 0
		}
		p.Write(a[0], uint32(quitEvent))
		return 1
	}
	return []probe.Fake{
		{Name: "SDL_GetTicks", Answer: func(p *probe.Process, _ *probe.Args) uint64 { return p.Milliseconds() }},
		{Name: "SDL_WaitEventTimeout", Answer: event},

		{Name: "SDL_OpenAudio", Answer: probe.Do(func(p *probe.Process, _ *probe.Args) { p.OpenSound() })},
		{Name: "SDL_QueueAudio", Answer: probe.Do(func(p *probe.Process, a *probe.Args) { p.Play(a[1], int(int32(a[2]))) })},
		{Name: "SDL_GetQueuedAudioSize"},

		{Name: "SDL_UpperBlitScaled", Answer: probe.Do(func(_ *probe.Process, a *probe.Args) { source = a[0] })},
		{Name: updateWindow, Answer: probe.Do(func(p *probe.Process, a *probe.Args) {
			var surface struct {
				_      [16]byte
				W, H   int32
				_      [8]byte
				Pixels uint64
			}
			p.Read(cmp.Or(source, a[0]), &surface)
			p.Draw(surface.Pixels, int(surface.W), int(surface.H))
			p.Present()
		})},

		{Name: "SDL_RenderSetLogicalSize", Answer: probe.Do(func(_ *probe.Process, a *probe.Args) { w, h = int(int32(a[1])), int(int32(a[2])) })},
		{Name: "SDL_UpdateTexture", Answer: probe.Do(func(p *probe.Process, a *probe.Args) { p.Draw(a[2], w, h) })},
		{Name: "SDL_RenderClear"},
		{Name: "SDL_RenderCopy"},
		{Name: "SDL_RenderPresent", Answer: probe.Do(func(p *probe.Process, _ *probe.Args) { p.Present() })},
	}
}

func preloaded(ctx context.Context, file, dir string, names []string, orders, calls *os.File) (*exec.Cmd, error) {
	library, err := probeLibrary(names)
	if err != nil {
		return nil, err
	}
	packed, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, file)
	if !bytes.HasPrefix(packed, []byte(elf.ELFMAG)) {
		command = exec.CommandContext(ctx, "sh", file)
	}
	command.ExtraFiles = []*os.File{orders, calls}
	// The path is relative, as LD_PRELOAD cannot hold a space.
	command.Env = append(command.Environ(), "LD_PRELOAD=./probe.so", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
	return command, os.WriteFile(filepath.Join(dir, "probe.so"), library, 0o755)
}

//go:embed probe.asm
var probeListing string

// probeLibrary returns a shared library that has functions of those names.
func probeLibrary(names []string) ([]byte, error) {
	code, labels, err := listing.Program{Text: probeListing, Constants: probe.Constants(), Includes: map[string]string{"stubs": probe.Stubs(names)}}.Assemble()
	if err != nil {
		return nil, err
	}
	labels["fake_"+updateWindow] = labels["update_window"]

	const codeAt = 0x100
	file := append(make([]byte, codeAt), code...)
	add := func(data any) (at uint64) {
		file = append(file, make([]byte, -len(file)&7)...)
		at = uint64(len(file))
		file, _ = binary.Append(file, binary.LittleEndian, data)
		return at
	}
	// The one import is weak, since a dropper's shell is given the library too, and has no SDL.
	text := []byte("\x00SDL_GetWindowSurface\x00")
	symbols := []elf.Sym64{{}, {Name: 1, Info: elf.ST_INFO(elf.STB_WEAK, elf.STT_FUNC)}}
	for _, name := range names {
		symbols = append(symbols, elf.Sym64{Name: uint32(len(text)), Info: elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC), Shndx: 1, Value: uint64(codeAt + labels["fake_"+name])})
		text = append(append(text, name...), 0)
	}
	// The hash table has one bucket, whose chain runs from the last symbol to the first.
	hash := []uint32{1, uint32(len(symbols)), uint32(len(symbols) - 1), 0}
	for i := range symbols[1:] {
		hash = append(hash, uint32(i))
	}
	relocation := elf.Rela64{Off: uint64(codeAt + labels["surface_of"]), Info: elf.R_INFO(1, uint32(elf.R_X86_64_64))}
	tags := []elf.Dyn64{
		{Tag: int64(elf.DT_STRTAB), Val: add(text)}, {Tag: int64(elf.DT_STRSZ), Val: uint64(len(text))},
		{Tag: int64(elf.DT_SYMTAB), Val: add(symbols)}, {Tag: int64(elf.DT_HASH), Val: add(hash)},
		{Tag: int64(elf.DT_RELA), Val: add(relocation)}, {Tag: int64(elf.DT_RELASZ), Val: uint64(binary.Size(relocation))},
		{Tag: int64(elf.DT_RELAENT), Val: uint64(binary.Size(relocation))}, {},
	}
	dynamic, size := add(tags), uint64(binary.Size(tags))
	const readWrite = uint32(elf.PF_R | elf.PF_W)
	segments := []elf.Prog64{
		{Type: uint32(elf.PT_LOAD), Flags: readWrite | uint32(elf.PF_X), Filesz: dynamic + size, Memsz: dynamic + size, Align: 1 << 12},
		{Type: uint32(elf.PT_DYNAMIC), Flags: readWrite, Off: dynamic, Vaddr: dynamic, Filesz: size, Memsz: size},
		{Type: uint32(elf.PT_GNU_STACK), Flags: readWrite},
	}
	header := elf.Header64{Type: uint16(elf.ET_DYN), Machine: uint16(elf.EM_X86_64), Version: uint32(elf.EV_CURRENT),
		Phentsize: uint16(binary.Size(segments[0])), Phnum: uint16(len(segments))}
	copy(header.Ident[:], append([]byte(elf.ELFMAG), byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)))
	header.Phoff, header.Ehsize = uint64(binary.Size(header)), uint16(binary.Size(header))
	binary.Encode(file, binary.LittleEndian, header)
	binary.Encode(file[header.Phoff:], binary.LittleEndian, segments)
	return file, nil
}
