package windows

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/mote4k/mote/tools/pack/internal/target"
)

// A header is the start of a file, as Windows reads it.
type header struct {
	Signature [4]byte
	pe.FileHeader
	pe.OptionalHeader64
}

// eachFile runs a subtest on each kind of file, for a program that needs little memory and one that needs much.
func eachFile(t *testing.T, test func(t *testing.T, file []byte, h *header)) {
	for _, memory := range []uint32{5000, 300 << 20} {
		image := slices.Concat(binary.LittleEndian.AppendUint32(nil, memory), loader, bytes.Repeat([]byte("mote"), 1000))
		files := map[string][]byte{"stored": store(image).File}
		for name, wishes := range map[string]target.Wishes{"flat": {}, "aligned": {Aligned: true}} {
			forms, _ := Target.Forms(wishes)
			packed, err := forms[0].Pack(t.Context(), image, 0, func(float64) {})
			if err != nil {
				t.Fatal(err)
			}
			files[name] = packed.File
		}
		for name, file := range files {
			t.Run(name, func(t *testing.T) {
				var h header
				if _, err := binary.Decode(file[binary.LittleEndian.Uint32(file[0x3c:]):], binary.LittleEndian, &h); err != nil {
					t.Fatal(err)
				}
				if end := h.ImageBase + uint64(h.SizeOfImage); end < origin+uint64(memory) {
					t.Errorf("the image ends at %#x, before the program's memory does", end)
				}
				test(t, file, &h)
			})
		}
	}
}

// Wine takes headers that Windows does not, so running a file proves little.
func TestTheLoadersRules(t *testing.T) {
	const spec = "Microsoft's PE Format"
	eachFile(t, func(t *testing.T, file []byte, h *header) {
		isFlat := h.SectionAlignment < page
		imports := h.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_IMPORT]
		for _, rule := range []struct {
			says, source string
			holds        bool
		}{
			{"it has both signatures", spec, string(file[:2]) == "MZ" && string(h.Signature[:]) == "PE\x00\x00"},
			{"it is PE32+ for x86-64", spec, h.Machine == pe.IMAGE_FILE_MACHINE_AMD64 && h.Magic == 0x20b},
			{"the base is a multiple of 64 KiB", spec, h.ImageBase%(1<<16) == 0},
			{"the image is at most 2 GB", spec, h.SizeOfImage <= 2e9},
			{"the image is a multiple of its alignment", spec, h.SizeOfImage%h.SectionAlignment == 0},
			{"reserved fields are zero", spec, h.Win32VersionValue == 0 && h.LoaderFlags == 0},
			{"it is loaded at its base or not at all", spec, h.Characteristics&pe.IMAGE_FILE_RELOCS_STRIPPED != 0 &&
				h.DllCharacteristics&pe.IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE == 0},
			{"it has no console", spec, h.Subsystem == pe.IMAGE_SUBSYSTEM_WINDOWS_GUI},
			{"alignments below a page are equal", spec, !isFlat || h.SectionAlignment == h.FileAlignment},
			{"only a flat image has no sections", "RetDec, Crinkler, corkami", isFlat == (h.NumberOfSections == 0)},
			{"the file has 268 bytes", "TinyPE-on-Win10", len(file) >= 268},
			{"the entry is not below the headers' size", "Crinkler, corkami", h.AddressOfEntryPoint >= h.SizeOfHeaders},
			{"the optional header's size is a multiple of 8", "RetDec", h.SizeOfOptionalHeader%8 == 0},
			{"the subsystem is 4.0 or 6.0", "corkami", (h.MajorSubsystemVersion == 4 || h.MajorSubsystemVersion == 6) && h.MinorSubsystemVersion == 0},
			{"the imports lie in the image", "Crinkler", h.NumberOfRvaAndSizes >= 2 && imports.VirtualAddress != 0 && imports.VirtualAddress < h.SizeOfImage},
			{"the debug directory is empty, even if not counted", "Crinkler", h.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_DEBUG].Size == 0},
			{"the stack is committed, as no frame is probed", "Microsoft's x64 prolog and epilog", h.SizeOfStackCommit == h.SizeOfStackReserve},
		} {
			if !rule.holds {
				t.Errorf("broken: %s (%s)", rule.says, rule.source)
			}
		}
	})
}

func TestAnAlignedFileKeepsToTheSpecification(t *testing.T) {
	eachFile(t, func(t *testing.T, file []byte, h *header) {
		if h.NumberOfSections == 0 {
			return
		}
		f, err := pe.NewFile(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		next := uint32(roundUp(int(h.SizeOfHeaders), page))
		for _, s := range f.Sections {
			if s.VirtualAddress != next || s.Offset%h.FileAlignment != 0 || s.Size%h.FileAlignment != 0 || int(s.Offset+s.Size) > len(file) {
				t.Errorf("section %+v leaves a gap, is not aligned or is not in the file", s.SectionHeader)
			}
			next += uint32(roundUp(int(s.VirtualSize), page))
		}
		if next != h.SizeOfImage || h.SectionAlignment != page || h.FileAlignment != sector {
			t.Errorf("the sections end at %#x in %+v", next, h)
		}
		names, err := f.ImportedSymbols()
		if want := []string{"LoadLibraryA:kernel32.dll", "GetProcAddress:kernel32.dll"}; err != nil || !slices.Equal(names, want) {
			t.Errorf("it imports %v (%v)", names, err)
		}
	})
}
