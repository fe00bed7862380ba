package load

import (
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// A Symbol is a function or a variable, as the compiler made it.
type Symbol struct {
	Name       string
	Code       bool
	ReadOnly   bool
	NoPointers bool
	StandsIn   bool // for a symbol of the runtime or the standard library
	Size       int
	Data       []byte // may be shorter than Size; the rest is zero
	Relocs     []Reloc
	Spills     int    // of a function: where among its ArgBytes it spills those in registers, at the latest
	ArgBytes   int    // of a function: what its callers reserve on the stack
	Frame      int    // of a function: what it reserves itself
	Declared   Line   // of a function
	Lines      []Line // of a function: one for each instruction, in order

	regrown bool // while it is read: the call that grows its stack has gone by
}

// A Reloc is a place in a symbol that refers to another. One of size zero is
// a note to the linker.
type Reloc struct {
	Off, Size int
	Kind      string // such as R_CALL
	Target    string
	Add       int64
}

// A Line says where an instruction came from.
type Line struct {
	Off   int
	File  string
	Line  int
	Local string // the variable on the stack that it names, if any
}

// LineAt returns the line of the instruction that holds the byte at off.
func (s *Symbol) LineAt(off int) Line {
	i := sort.Search(len(s.Lines), func(i int) bool { return s.Lines[i].Off > off })
	if i == 0 {
		return Line{}
	}
	return s.Lines[i-1]
}

var (
	symbolLine = regexp.MustCompile(`^(.*) (S[A-Z_]+)(?: [a-z]+)* size=(\d+)(?: args=(0x[0-9a-f]+) locals=(0x[0-9a-f]+))?`)
	relocLine  = regexp.MustCompile(`^\trel (\d+)\+(\d+) t=(\S+) (.*)\+(-?\d+)$`)
	ownPlace   = regexp.MustCompile(`(:\d+)\[.*`)
	reload     = regexp.MustCompile(`\t(\d+)\(SP\), `)
	local      = regexp.MustCompile(`([^\s$]*[.:][^\s]*?)(?:[+-]\d+)?\((?:SP|FP)\)`)
)

// parseListing reads what the compiler prints when given -S.
func parseListing(text string) ([]*Symbol, error) {
	var symbols []*Symbol
	s, standIns := new(Symbol), false
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		var err error
		switch {
		case strings.HasPrefix(line, "\trel "):
			err = s.addReloc(line)
		case strings.HasPrefix(line, "\t0x") && strings.Contains(line[1:], "\t"):
			err = s.addLine(line)
		case strings.HasPrefix(line, "\t0x"):
			err = s.addBytes(line)
		case strings.HasPrefix(line, "# "): // the package of what follows
			standIns = strings.HasSuffix(line, "/"+StandIns)
		default:
			s = new(Symbol)
			if m := symbolLine.FindStringSubmatch(line); m != nil {
				s.Name, s.Size, s.ArgBytes, s.Frame = m[1], number(m[3]), number(m[4]), number(m[5])
				s.Spills = s.ArgBytes
				s.Code, s.ReadOnly = strings.HasPrefix(m[2], "STEXT"), strings.HasPrefix(m[2], "SRODATA")
				s.NoPointers, s.StandsIn = strings.HasPrefix(m[2], "SNOPTR"), standIns && !strings.Contains(line, " dupok ")
				symbols = append(symbols, s)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read this line of the compiler's listing: %q: %w", line, err)
		}
	}
	return slices.DeleteFunc(symbols, func(s *Symbol) bool { return s.Name == "" }), nil
}

// besideListing returns whatever else the go command printed, such as that a disk is full.
func besideListing(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		return line == "" || line[0] == '\t' || line[0] == '#' || symbolLine.MatchString(line)
	}), "\n")
}

// number converts digits that a pattern has matched, or gives 0 for none.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 0, 64)
	return int(n)
}

var errShape = errors.New("unknown shape")

// addReloc reads a line such as "rel 22+4 t=R_PCREL main.z+16".
func (s *Symbol) addReloc(line string) error {
	m := relocLine.FindStringSubmatch(line)
	if m == nil {
		return errShape
	}
	s.Relocs = append(s.Relocs, Reloc{number(m[1]), number(m[2]), m[3], m[4], int64(number(m[5]))})
	return nil
}

// addLine reads a line such as "0x0004 00004 (/a/main.go:5)	MOVQ	AX, main.x+8(SP)".
func (s *Symbol) addLine(line string) error {
	head, text, ok := strings.Cut(line[1:], ")\t")
	fields := strings.SplitN(head, " ", 3)
	if !ok || len(fields) < 3 {
		return errShape
	}
	l := Line{Off: number(fields[0])}
	if strings.HasSuffix(fields[2], "]") { // after a line directive, the overlay's own name follows
		fields[2] = ownPlace.ReplaceAllString(fields[2], "$1")
	}
	if colon := strings.LastIndexByte(fields[2], ':'); colon > 0 {
		l.File, l.Line = filepath.FromSlash(fields[2][1:colon]), number(fields[2][colon+1:])
	}
	if strings.Contains(text, "P)") {
		if m := local.FindStringSubmatch(text); m != nil {
			l.Local = m[1]
		}
	}
	if strings.HasPrefix(text, "TEXT\t") {
		if s.Declared = l; strings.Contains(text, "ABIWRAPPER") {
			s.Name = "" // glue to assembly, under the same name as the real function
		}
	}
	// Once its stack has grown, a function reloads its register arguments.
	if s.regrown = s.regrown || strings.HasPrefix(text, "CALL\truntime.morestack"); s.regrown {
		if m := reload.FindStringSubmatch(text); m != nil {
			s.Spills = min(s.Spills, number(m[1])-8)
		}
	}
	// Directives take no room, so the last line at an offset is the instruction.
	if n := len(s.Lines); n > 0 && s.Lines[n-1].Off == l.Off {
		s.Lines = s.Lines[:n-1]
	}
	s.Lines = append(s.Lines, l)
	return nil
}

// addBytes reads a line of a hex dump: an offset, 16 columns, and their text.
func (s *Symbol) addBytes(line string) (err error) {
	const width = 16*3 - 1
	_, columns, _ := strings.Cut(line, " ")
	if len(columns) < width {
		return errShape
	}
	s.Data, err = hex.AppendDecode(s.Data, []byte(strings.ReplaceAll(columns[:width], " ", "")))
	return err
}
