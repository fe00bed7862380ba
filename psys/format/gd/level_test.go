package gd

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"crypto/aes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

func packed[W io.WriteCloser](level string, packer func(io.Writer) W) string {
	return base64.URLEncoding.EncodeToString([]byte(deflated(level, packer)))
}

func deflated[W io.WriteCloser](level string, packer func(io.Writer) W) string {
	var data bytes.Buffer
	w := packer(&data)
	io.WriteString(w, level)
	w.Close()
	return data.String()
}

func zipped(namesAndContents ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(namesAndContents); i += 2 {
		w, _ := archive.Create(namesAndContents[i])
		io.WriteString(w, namesAndContents[i+1])
	}
	archive.Close()
	return data.String()
}

func save(xml string) string {
	data := []byte(packed(xml, gzip.NewWriter))
	for i := range data {
		data[i] ^= 11
	}
	return string(data)
}

func appleSave(xml string) string {
	key, _ := hex.DecodeString("69707539545576353479765d6973464d6835403b742e3577333445325279407b")
	cipher, _ := aes.NewCipher(key)
	padding := 16 - len(xml)%16
	data := append([]byte(xml), bytes.Repeat([]byte{byte(padding)}, padding)...)
	for i := 0; i < len(data); i += 16 {
		cipher.Encrypt(data[i:], data[i:])
	}
	return string(data)
}

// localLevels returns a save's XML, in which each level is named by its place.
func localLevels(levels ...string) string {
	xml := []byte(`<?xml version="1.0"?><plist version="1.0" gjver="2.0"><dict><k>LLM_01</k><d><k>_isArr</k><t />`)
	for i, k4 := range levels {
		xml = fmt.Appendf(xml, "<k>k_%d</k><d><k>kCEK</k><i>4</i><k>k2</k><s>Try %d</s><k>k4</k><s>%s</s></d>", i, i+1, k4)
	}
	return string(xml) + "</d></dict></plist>"
}

func gmd(k4 string) string {
	return `<?xml version="1.0"?><plist version="1.0" gjver="2.0"><dict><k>kCEK</k><i>4</i><k>k2</k><s>Sparks</s>` +
		"\n<k>k4</k><s>" + k4 + "</s><k>k13</k><t /></dict></plist>"
}

func object(fields set, more string) string {
	return "1,2065,2,145,3,15,145," + text(fields) + more + ";"
}

var sparks = "kS38,1_40_2_125|,kA13,0;1,1,2,2065,3,145;" + object(set{1: 2}, ",32,2") + object(set{1: 2}, "") +
	object(set{1: 3}, ",123,1") + "1,2065,145,1a2;" + object(set{1: 4, 2: -1, 5: 2}, ",211,1")

func TestLevels(t *testing.T) {
	for name, file := range map[string]string{
		"gmd":               gmd(packed(sparks, gzip.NewWriter)),
		"gmd with zlib":     gmd(packed(sparks, zlib.NewWriter)),
		"gmd, unpacked":     gmd(sparks),
		"packed":            packed(sparks, gzip.NewWriter) + "\n",
		"gmd2":              zipped("level.meta", "{}", "level.data", gmd(packed(sparks, gzip.NewWriter))),
		"lvl":               deflated("<k>kCEK</k><i>4</i><k>k4</k><s>"+packed(sparks, gzip.NewWriter)+"</s>", gzip.NewWriter),
		"lvl with zlib":     deflated(gmd(sparks), zlib.NewWriter),
		"save":              save(gmd(packed(sparks, gzip.NewWriter))) + "\x00\x00\x00",
		"save with junk":    save(gmd(sparks)) + "\x0b\xcd\xcdA",
		"save of macOS":     appleSave(gmd(packed(sparks, gzip.NewWriter))),
		"packed, then junk": packed(sparks, gzip.NewWriter) + "\x00\xcd<k>;",
		"gmd, then junk":    gmd(packed(sparks, gzip.NewWriter)+"\x00\xcdA") + "\x00\xfd",
		"junk inside":       packed(strings.TrimSuffix(sparks, ";")+"\x00;1,2065,145,1a;", gzip.NewWriter),
		"plain, then junk":  sparks + "\x00;1,2065,145,1a;",
		"plain":             sparks,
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
	whole := packed(sparks, gzip.NewWriter)
	for bad, want := range map[string]string{
		gmd(whole)[:150]:                       "test:2: level: is cut short",
		gmd(whole[:len(whole)/8*4]):            "test:2: level: is cut short",
		gmd("H4sI!!!!"):                        `cannot be unpacked: '!' after "H4sI" is not base64`,
		zipped("level.meta", "{}"):             "zip: cannot be unpacked: it has no level.data",
		zipped("level.data", gmd(whole))[:200]: "zip: cannot be unpacked: it is cut short",
		save(gmd(whole))[:200]:                 "saved game: is cut short",
		save(localLevels()):                    "holds no level",
		localLevels("1,1;", "", "1,1;1,8;"):    "none of the 3 objects in its 3 levels",
		localLevels("1,1;", whole[:99]):        `level 2 "Try 2": is cut short`,
		gmd("kA13,0;1,1,2,15,3,15;"):           "none of its 1 objects is a particle object",
		"<plist></plist>":                      "k4: is missing",
		gmd(packed(strings.Repeat("1", maxObjectLength+1), gzip.NewWriter)): "over the limit of 4194304 bytes in one object",
	} {
		formattest.Refuses(t, Format, bad, want)
	}
}

func TestSeveralLevels(t *testing.T) {
	broken := packed(object(set{1: 9}, ""), gzip.NewWriter)[:40]
	file := save(localLevels(object(set{1: 2}, ""), "kA13,0;1,1;", broken, packed("1,1;"+object(set{1: 3}, "")+object(set{1: 2}, ""), gzip.NewWriter)))
	effects, _ := formattest.Read(t, Format, file)
	var got []string
	for _, e := range effects {
		got = append(got, fmt.Sprint(e.Name, " ", e.About, " ", e.Emitters[0].Pool))
	}
	if got := strings.Join(got, "; "); got != `object-1 in level 1 "Try 1" 2; level-4-object-2 in level 4 "Try 4" 3` {
		t.Errorf("holds %s", got)
	}
	formattest.Notes(t, Format, file, `level 3 "Try 3": is cut short; the rest of it is skipped`)
	formattest.Notes(t, Format, strings.TrimSuffix(localLevels(sparks, ""), "</dict></plist>"), "cut short after its level 2")
}

func TestLimitsHoldForWhatIsUnpacked(t *testing.T) {
	large := gmd(sparks) + strings.Repeat(" ", codec.MaxFileSize)
	for _, file := range []string{zipped("level.data", large), deflated(large, gzip.NewWriter), save(large)} {
		formattest.Refuses(t, Format, file, "over the limit of 33554432 bytes in a file, once unpacked")
	}
	// Each of these is within the limit, and all of them are not.
	megabyte := packed(strings.Repeat("1", 1<<20), gzip.NewWriter)
	formattest.Refuses(t, Format, localLevels(slices.Repeat([]string{megabyte}, 129)...), `level 129 "Try 129": over the limit of 134217728`)
	formattest.Refuses(t, Format, localLevels(make([]string, 20001)...), "over the limit of 20000 levels")
}
