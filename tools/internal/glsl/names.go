package glsl

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// A namer gives each symbol the first name that is free. Functions so use the same
// few letters, and each type its own, which a compressor soon learns.
type namer struct{ taken []string }

const globalLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// localLetters has those that a type takes first. All then go on to spareLetters.
var localLetters = map[*glType]string{floatType: "ftlao", vec2Type: "pqrs", vec3Type: "vecmn", intType: "ijk", uintType: "uw"}

const spareLetters = "dbghxyzkwsrnmoaljqcetfpviu"

func (n *namer) of(sym *symbol) string {
	letters := localLetters[sym.typ] + spareLetters
	if sym.global {
		letters = globalLetters
	}
	for i := 0; sym.name == ""; i++ {
		name := string(letters[i%len(letters)])
		if i >= len(letters) {
			name += strconv.Itoa(i / len(letters))
		}
		if !slices.Contains(n.taken, name) {
			sym.name, n.taken = name, append(n.taken, name)
		}
	}
	return sym.name
}

// scope returns what frees the local names that are given out before it is called.
func (n *namer) scope() (leave func()) {
	outer := slices.Clone(n.taken)
	return func() {
		n.taken = slices.DeleteFunc(n.taken, func(name string) bool {
			return name == strings.ToLower(name) && !slices.Contains(outer, name)
		})
	}
}

// origins says which function and line each position is in.
func (t *translator) origins(positions []token.Pos) []Origin {
	origins := make([]Origin, len(positions))
	for _, object := range t.used {
		f := object.(*types.Func)
		decl, prefix := t.bodies[f], t.src.PackageOf(t.src.Fset.Position(f.Pos()).Filename).Prefix()
		name := f.Name()
		if decl.Recv != nil {
			name = types.ExprString(ast.Unparen(decl.Recv.List[0].Type)) + "." + name
		}
		for i, pos := range positions {
			if decl.Pos() <= pos && pos < decl.End() {
				at := t.src.Fset.Position(pos)
				origins[i] = Origin{prefix, prefix + "." + name, at.Filename, at.Line}
			}
		}
	}
	return origins
}
