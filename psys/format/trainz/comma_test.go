package trainz

import (
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/formattest"
)

func TestDecimalCommasAreNamed(t *testing.T) {
	for tags, want := range map[string]string{
		"minsize 0,5":                          "warning",
		"start 0,10;minsize 0,5":               "warning",
		"start 0,10;minsize 0,5;maxsize 2.5":   "warning",
		"start 0,10;lifetime 1,05":             "warning",
		"start 0,1,2,3;minsize 0,5, 0,8":       "warning",
		"conesize 0,2":                         "warning",
		"mode timeofday;start 0,25":            "warning",
		"start 0,10;lifetime 2,5":              "note",
		"start 0,10;rate 0,5":                  "note",
		"start 0,10;lifetime 2,5;maxsize 2.5":  "",
		"start 0,10;minsize 0, 5":              "",
		"start 0,10,20,30;minsize 0,1,2,3":     "",
		"start 0,10;minsize 0.5,1;accel 0,0,1": "",
	} {
		_, notes := formattest.Read(t, Format, "smoke0\n{\n"+strings.ReplaceAll(tags, ";", "\n")+"\n}\n")
		got := ""
		for _, note := range notes {
			if strings.Contains(note.Cause, "a decimal takes a point") {
				got += map[bool]string{true: "warning", false: "note"}[note.Warning]
			}
		}
		if got != want {
			t.Errorf("%s: got %v, want a %q", tags, notes, want)
		}
	}
}
