package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// fillEmbeds reads the files of each //go:embed. The listing has the symbols
// for them, but not the bytes of any that is large.
func (o *Object) fillEmbeds() error {
	for _, e := range o.Source.Embeds() {
		fill := func(holder Reloc, name string) (err error) {
			if s := o.Symbols[holder.Target]; s != nil {
				s.Data, err = os.ReadFile(filepath.Join(e.Package.Dir, name))
			}
			return err
		}
		variable := o.Symbols[e.Package.Prefix()+"."+e.Variable]
		if variable == nil || len(variable.Relocs) == 0 {
			continue
		}
		table := o.Symbols[variable.Relocs[0].Target]
		if table == nil || !strings.HasSuffix(table.Name, "."+e.Variable+".files") {
			if err := fill(variable.Relocs[0], e.Files[0]); err != nil {
				return err
			}
			continue
		}
		// An embed.FS is a table in which each file's data follows its name.
		const header, entry, dataAt = 24, 48, 16
		for i, r := range table.Relocs {
			if r.Off > header && (r.Off-header)%entry == dataAt {
				name := string(o.Symbols[table.Relocs[i-1].Target].Data)
				if !slices.Contains(e.Package.EmbedFiles, name) {
					continue
				}
				if err := fill(r, name); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
