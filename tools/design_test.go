package tools

import (
	"go/ast"
	"go/doc"
	"regexp"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestImportsRunOneWay(t *testing.T) {
	const sdl = `github.com/veandco/`
	rules := []struct{ packages, mayNotImport, unless string }{
		{`^psys$`, `.`, `^$`},
		{`^psys/fx`, `^(draw|demos|psys/format|os|io|image)`, `^$`},
		{`^psys/`, `^(draw|demos)`, `^$`},
		{`^draw`, `^(demos|psys/format)`, `^$`},
		{`^(psys|draw|demos)`, `^tools`, `^$`},
		{`.`, sdl, `^(draw/screen|demos/hosts/|tools/bench)`}, // the last two stand for other people's programs
		// Only what opens a window, or builds and checks programs that do.
		{`^tools`, `^draw/screen`, `^tools/(play|edit|pack|new/template|web/(playground|viewer))\b`},
	}
	for _, p := range load(t, packages.NeedImports, "./...") {
		for imported := range p.Imports {
			from, to := shortPath(p.PkgPath), shortPath(imported)
			for _, rule := range rules {
				if matches(rule.packages, from) && matches(rule.mayNotImport, to) && !matches(rule.unless, from+" "+to) {
					t.Errorf("%s imports %s", from, to)
				}
			}
		}
	}
}

func matches(pattern, s string) bool { return regexp.MustCompile(pattern).MatchString(s) }

func TestEveryExportedNameIsDocumented(t *testing.T) {
	for _, p := range load(t, packages.NeedFiles|packages.NeedSyntax, engine...) {
		docs, err := doc.NewFromFiles(p.Fset, p.Syntax, p.PkgPath)
		if err != nil {
			t.Fatal(err)
		}
		need := func(name, comment string) {
			if comment == "" && isPublic(p) {
				t.Errorf("%s: %s has no doc comment", shortPath(p.PkgPath), name)
			}
		}
		need("the package", docs.Doc)
		funcs, values := docs.Funcs, append(docs.Consts, docs.Vars...)
		for _, typ := range docs.Types {
			need(typ.Name, typ.Doc)
			funcs = append(append(funcs, typ.Funcs...), typ.Methods...)
			values = append(append(values, typ.Consts...), typ.Vars...)
		}
		for _, f := range funcs {
			need(f.Name, f.Doc)
		}
		for _, group := range values {
			for _, spec := range group.Decl.Specs {
				value := spec.(*ast.ValueSpec)
				need(value.Names[0].Name, group.Doc+value.Doc.Text()+value.Comment.Text())
			}
		}
	}
}
