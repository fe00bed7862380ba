package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// A Linkname is a function that a directive binds to a symbol of another name.
type Linkname struct {
	Symbol    string
	Signature *types.Signature
	Package   *Package
	Position  token.Position
}

// Linknames returns every //go:linkname of a function.
func (p *Program) Linknames() (all []Linkname) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			for _, group := range file.Comments {
				for _, args := range directives(group, "linkname") {
					if f, ok := pkg.Types.Scope().Lookup(args[0]).(*types.Func); ok && len(args) == 2 {
						all = append(all, Linkname{args[1], f.Signature(), pkg, p.Fset.Position(f.Pos())})
					}
				}
			}
		}
	}
	return all
}

// directives returns the arguments of each //go:name among some comments.
func directives(group *ast.CommentGroup, name string) (all [][]string) {
	if group == nil {
		return nil
	}
	for _, comment := range group.List {
		directive, ok := ast.ParseDirective(comment.Slash, strings.TrimSpace(comment.Text))
		if !ok || directive.Tool != "go" || directive.Name != name {
			continue
		}
		var words []string
		args, _ := directive.ParseArgs() // the compiler has the message for a bad one
		for _, arg := range args {
			words = append(words, arg.Arg)
		}
		if words != nil {
			all = append(all, words)
		}
	}
	return all
}

// An Embed is a variable that //go:embed fills.
type Embed struct {
	Package  *Package
	Variable string
	Files    []string // from the package's folder, with slashes
}

// Embeds returns every variable that holds a file.
func (p *Program) Embeds() (all []Embed) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			// A directive is for the next variable, even across blank lines.
			comments := file.Comments
			for node := range ast.Preorder(file) {
				spec, ok := node.(*ast.ValueSpec)
				if !ok {
					continue
				}
				var patterns []string
				for ; len(comments) > 0 && comments[0].Pos() < spec.Pos(); comments = comments[1:] {
					patterns = append(patterns, slices.Concat(directives(comments[0], "embed")...)...)
				}
				if files := matching(pkg.EmbedFiles, patterns); len(files) > 0 {
					all = append(all, Embed{pkg, spec.Names[0].Name, files})
				}
			}
		}
	}
	return all
}

// matching returns the files that a pattern names, or whose folder it names.
func matching(files, patterns []string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		for ; file != "."; file = path.Dir(file) {
			for _, pattern := range patterns {
				if ok, _ := path.Match(strings.TrimPrefix(pattern, "all:"), file); ok {
					return false
				}
			}
		}
		return true
	})
}
