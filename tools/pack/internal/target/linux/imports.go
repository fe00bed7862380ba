package linux

import (
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// libraryFolders are where distributions keep their libraries for x86-64.
var libraryFolders = []string{"/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib", "/lib/x86_64-linux-gnu", "/lib64"}

// missing says which imports this machine's loader would not find. It can say
// nothing if the machine is of another kind, or has no SDL2.
func missing(imports []*asm.Symbol) (problems []string) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return nil
	}
	// The loader looks for each name in every library, and in all that those need.
	var libraries, functions []string
	for _, s := range imports {
		libraries = append(libraries, s.Library)
	}
	imports = slices.Clone(imports)
	for i := 0; i < len(libraries) && len(imports) > 0; i++ {
		if slices.Contains(libraries[:i], libraries[i]) {
			continue
		}
		has, needs := readLibrary(libraries[i])
		imports = slices.DeleteFunc(imports, func(s *asm.Symbol) bool {
			absent := has == nil && s.Library == libraries[i]
			if absent && s.Library != sdl {
				problems = append(problems, fmt.Sprintf("this machine has no %s, in which the file looks for %s", s.Library, s.Name))
			}
			return absent || slices.Contains(has, s.Name)
		})
		libraries, functions = append(libraries, needs...), append(functions, has...)
	}
	for _, s := range imports {
		problems = append(problems, fmt.Sprintf("%s has no function %s%s, so the file will end with status 127; one in another library is named C.LIBRARY.%[2]s",
			s.Library, s.Name, spell.Hint(s.Name, functions)))
	}
	return problems
}

// readLibrary returns the names that a library defines, and the libraries that it needs.
func readLibrary(name string) (has, needs []string) {
	for _, folder := range append(filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")), libraryFolders...) {
		file, err := elf.Open(filepath.Join(folder, name))
		if err != nil {
			continue
		}
		defer file.Close()
		if file.Machine != elf.EM_X86_64 {
			continue
		}
		symbols, _ := file.DynamicSymbols()
		for _, s := range symbols {
			if s.Section != elf.SHN_UNDEF {
				has = append(has, s.Name)
			}
		}
		needs, _ = file.ImportedLibraries()
		break
	}
	return has, needs
}
