package load

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const listing = `# program
main.f STEXT size=5 args=0x18 locals=0x10 funcid=0x0 align=0x0
	0x0000 00000 (/a b/main.go:7)	TEXT	main.f(SB), ABIInternal, $16-24
	0x0000 00000 (/a b/main.go:7)	FUNCDATA	$0, gclocals(SB)
	0x0000 00000 (/a b/main.go:8[/tmp/0.go:9])	MOVQ	AX, main.x+8(SP)
	0x0002 00002 (/a b/main.go:7)	CALL	runtime.morestack_noctxt(SB)
	0x0004 00004 (/a b/main.go:7)	MOVQ	24(SP), AX
	0x0000 01 02 03 04 05                                   .....
	rel 1+4 t=R_PCREL go:string."a + b"+-2
main.v SNOPTRBSS size=64
`

func TestListing(t *testing.T) {
	const file = "/a b/main.go"
	want := []*Symbol{{
		Name: "main.f", Code: true, Size: 5, Data: []byte{1, 2, 3, 4, 5}, ArgBytes: 24, Spills: 16, Frame: 16, regrown: true,
		Relocs:   []Reloc{{1, 4, "R_PCREL", `go:string."a + b"`, -2}},
		Declared: Line{0, file, 7, ""},
		Lines:    []Line{{0, file, 8, "main.x"}, {2, file, 7, ""}, {4, file, 7, ""}},
	}, {Name: "main.v", Size: 64, NoPointers: true}}
	if got, err := parseListing(listing); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", *got[0], err, *want[0])
	}
	if _, err := parseListing(listing + "\trel of another shape\n"); err == nil {
		t.Error("a line of an unknown shape was accepted")
	}
}

func TestPlacesOnAnySystem(t *testing.T) {
	for place, file := range map[string]string{
		`C:/a b/main.go:8[C:/a b/main.go:9]`: "C:/a b/main.go",
		`C:/a/main.go:8[D:\temp\0.go:9]`:     "C:/a/main.go",
		`/a[1]/main.go:8[/a[1]/main.go:9]`:   "/a[1]/main.go",
		`/a:1[b]/main.go:8`:                  "/a:1[b]/main.go",
	} {
		var s Symbol
		want := Line{File: filepath.FromSlash(file), Line: 8}
		if err := s.addLine("\t0x0000 00000 (" + place + ")\tRET"); err != nil || s.Lines[0] != want {
			t.Errorf("%s: got %+v, %v", place, s.Lines, err)
		}
	}
}

func TestAFailureIsNotBuriedInTheListing(t *testing.T) {
	const cause = "compile: writing output: no space left on device"
	if got := besideListing(listing + cause + "\n" + listing); got != cause {
		t.Errorf("got %q", got)
	}
}

func TestAnUntestedGoIsRefused(t *testing.T) {
	for version, ok := range map[string]bool{"go1.26.0": true, "go1.26.8 X:nodwarf5": true, "go1.27.1": false, "devel": false} {
		err := checkVersion(version)
		if (err == nil) != ok || !ok && !strings.Contains(err.Error(), "GOTOOLCHAIN") {
			t.Errorf("%s: %v", version, err)
		}
	}
}
