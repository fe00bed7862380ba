package tools

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

var extend = flag.Bool("extend", false, "add what is new to the listings in testdata")

// keepsPromise checks what is on offer now against a listing that only grows.
func keepsPromise(t *testing.T, path string, offered []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) && !*extend {
			t.Errorf("new, and not yet promised (run make promises): %s", line)
		}
	}
	if *extend {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCommandsAndFlagsAreKept(t *testing.T) {
	var offered []string
	for _, c := range commands {
		offered = append(offered, c.Name)
		flags, _ := c.Flags()
		flags.VisitAll(func(f *pflag.Flag) {
			offered = append(offered, fmt.Sprintf("%s --%s %s, default %q", c.Name, f.Name, f.Value.Type(), f.DefValue))
			if f.Shorthand != "" {
				offered = append(offered, fmt.Sprintf("%s -%s is --%s", c.Name, f.Shorthand, f.Name))
			}
		})
	}
	keepsPromise(t, "testdata/commands.txt", offered)
}

func load(t *testing.T, mode packages.LoadMode, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Mode: mode | packages.NeedName, Dir: clitest.Root}, patterns...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages:", err)
	}
	return loaded
}

func shortPath(importPath string) string { return strings.TrimPrefix(importPath, gobuild.Module+"/") }

// isPublic reports whether a user's program can import p.
func isPublic(p *packages.Package) bool {
	return p.Name != "main" && !strings.Contains(p.PkgPath, "/internal/")
}

var engine = []string{"./psys/...", "./draw/...", "./demos/..."}

func TestExportedAPIIsKept(t *testing.T) {
	var offered []string
	for _, p := range load(t, packages.NeedTypes, engine...) {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() && isPublic(p) {
				for _, line := range describe(object) {
					offered = append(offered, shortPath(p.PkgPath)+": "+line)
				}
			}
		}
	}
	keepsPromise(t, "testdata/api.txt", offered)
}

// describe returns a line for each thing about object that a program may rely on.
func describe(object types.Object) (lines []string) {
	name := object.Name()
	spell := func(t types.Type) string {
		if signature, ok := t.(*types.Signature); ok { // whose parameters may be renamed freely
			t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
		}
		return types.TypeString(t, (*types.Package).Name)
	}
	switch object := object.(type) {
	case *types.Const:
		if strings.HasPrefix(name, "Max") { // a limit may be raised
			return []string{"const " + name + " " + spell(object.Type())}
		}
		return []string{"const " + name + " " + spell(object.Type()) + " = " + object.Val().String()}
	case *types.Var:
		return []string{"var " + name + " " + spell(object.Type())}
	case *types.Func:
		return []string{name + " " + spell(object.Type())}
	}
	// An internal type has no listing of its own, so its alias stands for it.
	if alias, ok := object.Type().(*types.Alias); ok && !strings.Contains(alias.Rhs().String(), "/internal/") {
		return []string{"type " + name + " = " + spell(alias.Rhs())}
	}
	if record, ok := object.Type().Underlying().(*types.Struct); ok {
		lines = append(lines, "type "+name+" struct")
		for field := range record.Fields() {
			if field.Exported() {
				lines = append(lines, "field "+name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	} else {
		lines = append(lines, "type "+name+" "+spell(object.Type().Underlying()))
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if f := method.Obj(); f.Exported() {
			receiver := "(*" + name + ")"
			if types.NewMethodSet(object.Type()).Lookup(nil, f.Name()) != nil {
				receiver = name
			}
			lines = append(lines, "method "+receiver+"."+f.Name()+" "+spell(f.Type()))
		}
	}
	return lines
}

func unnamed(list *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range list.Variables() {
		vars = append(vars, types.NewParam(0, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}
