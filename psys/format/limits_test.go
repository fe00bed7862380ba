package format_test

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/internal/formattest"
)

// numbered repeats a pattern n times, with a different number in each.
func numbered(pattern string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, pattern, i)
	}
	return text.String()
}

// allocated returns the bytes that reading a file takes from the heap, and its error.
func allocated(text string) (uint64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := format.ReadFrom("sample", strings.NewReader(text), "")
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}

func TestLimitsAreNamedBeforeMemoryIsSpent(t *testing.T) {
	const toml, pex = "version = 1\n", "<particleEmitterConfig>"
	repeat := strings.Repeat
	largestImage := base64.StdEncoding.EncodeToString(blankPNG(4096, 4096))
	for _, c := range []struct{ text, limit string }{
		{repeat("x", 32<<20+1), "33554432 bytes in a file"},
		{repeat("\x80", 11<<20), "33554432 bytes in a file"}, // a euro sign is three in UTF-8
		{"r_part a\n{\ndie" + repeat(" 1", 2<<20), "4194304 bytes in a file of the format fte"},
		{numbered("r_part e%d\n{\n}\n", 20001), "20000 blocks"},
		{numbered("r_part e%d\n{\ncount 1\ntexture absent%[1]d.png\n}\n", 1025), "1024 images"},
		{numbered("1,2065,145,%d"+sparkString+";", 20001), "20000 effects"},
		{"2000000000" + sparkString[2:], "4194304 particles"},
		{numbered("smoke%d\n{\nmode time\n}\n", 257), "256 emitters"},
		{"smoke0\n{\nmode time\n" + repeat("x {\n", 64), "64 nested"},
		{"smoke0\n{\n" + repeat("x\n", 2<<20-9), "200000 tags"},
		{pex + "<a" + repeat(` b=""`, 1<<19) + "/>", "65536 XML tags"},
		{pex + repeat("<a>", 99), "64 levels"},
		{toml + repeat("[[emitter]]\n", 20000), "256 emitters"},
		{toml + "emitter = [" + repeat("{},", 20000) + "]", "256 emitters"},
		{toml + repeat("[[emitter]]\ndraw.sprite.data = '"+largestImage+"'\n", 5), "67108864 pixels"},
		{toml + "a = " + repeat("[", 99), "64 levels"},
		{toml + "[[emitter]]\nemit.burst = 1e9", "4194304"},
	} {
		if n, err := allocated(c.text); err == nil || !strings.Contains(err.Error(), "limit of "+c.limit) || n > 160<<20 {
			t.Errorf("%.30q takes %d MB and gives %v, want the limit of %s", c.text, n>>20, err, c.limit)
		}
	}
}

func TestJunkIsCheapToRead(t *testing.T) {
	const size = 4<<20 - 99
	for _, text := range []string{
		strings.Repeat("\x80", size), // three bytes each, once decoded
		"r_part a\n{\ncount " + strings.Repeat(",", size) + "\n}",
	} {
		if n, _ := allocated(text); n > 8*size {
			t.Errorf("%.30q takes %d MB", text, n>>20)
		}
	}
}

func TestNoFileIsWrittenPastALimit(t *testing.T) {
	fields := strings.Split(sparkString, "a")
	fields[18], fields[29], fields[64] = "99999", "1000000000", "1" // a plist must add the start size to the end
	file := read(t, strings.Join(fields, "a"))
	if _, _, err := format.Encode(file.Effects[0], "cocos", "out", file); err == nil || !strings.Contains(err.Error(), "cannot be written as cocos") {
		t.Errorf("got %v", err)
	}
}

func TestMemoryGrowsInProportion(t *testing.T) {
	for start, part := range map[string]string{
		"point_scale=1\n":          "' %d\n",
		"kA13,0;":                  "1,2065,145,%d" + sparkString + ";",
		"r_part a\n{\n}\n":         "r_part e%d\n{\ncount 9\ndie 1\nassoc a\n}\n",
		"username x\n":             "smoke%d\n{\nmode time\n}\n",
		"version = 1\nname = ''\n": "[[emitter]]\nemit.rate = %d\n",
	} {
		small, _ := allocated(start + numbered(part, 25))
		if large, err := allocated(start + numbered(part, 250)); err != nil || large > 20*small {
			t.Errorf("ten times %q takes %d bytes, not %d: %v", part, large, small, err)
		}
	}
}

// BenchmarkRead reads copies of the largest public test file, and levels.
func BenchmarkRead(b *testing.B) {
	script := strings.ReplaceAll(formattest.Text(b, formattest.Corpus(b, "fte", "qss-qssm13.cfg")), "%", "%%")
	script = regexp.MustCompile(`(?m)^\s*(r_part|assoc|emit|cliptype|inwater)[ \t]+"?\+?`).ReplaceAllString(script, "${0}copy%[1]d")
	for _, times := range []int{1, 10, 100} {
		for name, text := range map[string]string{
			"script": numbered(script+"\n", times),
			"level":  numbered("1,2065,145,%d"+sparkString+";", 200*times),
		} {
			b.Run(fmt.Sprint(name, "/", times), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := format.Read("sample", []byte(text), ""); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(len(text)), "bytes")
			})
		}
	}
}
