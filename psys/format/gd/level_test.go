package gd

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

func packed[W io.WriteCloser](level string, packer func(io.Writer) W) string {
	var data bytes.Buffer
	w := packer(&data)
	io.WriteString(w, level)
	w.Close()
	return base64.URLEncoding.EncodeToString(data.Bytes())
}

func gmd(k4 string) string {
	return `<?xml version="1.0"?><plist version="1.0" gjver="2.0"><dict><k>kCEK</k><i>4</i><k>k2</k><s>Sparks</s>` +
		"\n<k>k4</k><s>" + k4 + "</s><k>k13</k><t /></dict></plist>"
}

func object(fields set, more string) string {
	return "1,2065,2,145,3,15,145," + text(fields) + more + ";"
}

var level = "kS38,1_40_2_125|,kA13,0;1,1,2,2065,3,145;" + object(set{1: 2}, ",32,2") + object(set{1: 2}, "") +
	object(set{1: 3}, ",123,1") + "1,2065,145,1a2;" + object(set{1: 4, 2: -1, 5: 2}, ",211,1")

func TestLevels(t *testing.T) {
	for name, file := range map[string]string{
		"gmd":           gmd(packed(level, gzip.NewWriter)),
		"gmd with zlib": gmd(packed(level, zlib.NewWriter)),
		"gmd, unpacked": gmd(level),
		"packed":        packed(level, gzip.NewWriter) + "\n",
		"plain":         level,
	} {
		if !detect(codec.NewInput("", []byte(file))) {
			t.Errorf("%s: not detected", name)
		}
		effects, _ := formattest.Read(t, Format, file)
		var names []string
		for _, e := range effects {
			names = append(names, e.Name)
		}
		if got := strings.Join(names, " "); got != "object-2 object-4 object-6" {
			t.Fatalf("%s: holds %s", name, got)
		}
		if looping, waiting := formattest.After(effects[0], 100), formattest.After(effects[1], 100); len(looping) != 2 || len(waiting) != 0 {
			t.Errorf("%s: only an object with no trigger should repeat", name)
		}
		if len(formattest.After(effects[2], 1)) == 0 {
			t.Errorf("%s: a quick start should be under way", name)
		}
		for _, note := range []string{"object key 32: ignored: scale", "1 objects that repeat", "object-5: field 3 (Lifetime): the string is cut short"} {
			formattest.Notes(t, Format, file, note)
		}
	}
}

func TestBadLevels(t *testing.T) {
	whole := packed(level, gzip.NewWriter)
	for bad, want := range map[string]string{
		gmd(whole)[:150]:             "test:2: k4: the level is cut short",
		gmd(whole[:len(whole)/8*4]):  "test:2: level: is cut short",
		gmd("H4sI!!!!"):              "cannot be unpacked",
		gmd("kA13,0;1,1,2,15,3,15;"): "none of its 1 objects is a particle object",
		"<plist></plist>":            "k4: is missing",
		gmd(packed(strings.Repeat("1", maxObjectLength+1), gzip.NewWriter)): "over the limit of 4194304 bytes in one object",
	} {
		formattest.Refuses(t, Format, bad, want)
	}
}
