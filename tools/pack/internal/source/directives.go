package source

import (
	"go/ast"
	"go/token"
	"go/types"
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
