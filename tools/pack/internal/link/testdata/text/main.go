// Strings that are made as the program runs.
package main

import (
	"bytes"
	"strconv"
	"strings"
)

var words = []string{"", "a", "ab", "b", "héllo, 世界", "\xff\xfe", "a rather long text, of more than thirty-two bytes"}

func say(s string) {
	hash := uint64(len(s))
	for i := range len(s) {
		hash = hash*131 + uint64(s[i])
	}
	report(hash)
}

func main() {
	var buffer bytes.Buffer
	for _, a := range words {
		for _, b := range words {
			say(a + b)
			say(a + "-" + b)
			say(a + b + a + b)
			say(a + "(" + b + ")" + a)
			say(a + b + a + b + a + b + a)
			say(string([]byte(a + b)))
			say(string([]byte(a + "+" + b)))
			say(min(a, b) + max(a, b))
			report(strings.Compare(a, b) + 3*bytes.Compare([]byte(b), []byte(a)))
			report(strings.Index(a, b) + 100*strings.Count(a, b) + 10000*bytes.Index([]byte(a), []byte(b)))
			report(strings.IndexByte(a+b, 'b') + 100*bytes.IndexByte([]byte(a), 'l') + 10000*bytes.Count([]byte(a), []byte(b)))
			say(strings.Trim(a, b) + strings.NewReplacer(b, "?", "é", "e").Replace(a))
			report(strings.IndexAny(a, b) + 100*bytes.LastIndexAny([]byte(a), b))
			buffer.WriteString(a + b)
		}
		// Each of the first runes ends in the same byte as the last, which defeats the quick search.
		far := strings.Repeat("ĩ", 40) + a
		report(strings.IndexRune(far, 'é') + 1000*bytes.IndexRune([]byte(far), 'é'))
		say(buffer.String())
		copied := []byte(a)
		before := string(copied)
		clear(copied)
		say(before)
		say(string([]rune(a)))
		report(len([]rune(a)))
		say(strings.ToUpper(a))
		say(strings.Join(strings.Split(a, " "), "_") + strings.Repeat(a, 3))
	}
	var text strings.Builder
	for _, n := range []int64{-1, 0, 65, 0x4e16, 0xd800, 0x110000, 1<<32 + 65} {
		say(string(rune(n)))
		text.WriteString(strconv.Itoa(int(n)))
		text.WriteByte(' ')
	}
	say(text.String())
	n, err := strconv.Atoi(text.String()[:2])
	if err == nil {
		report(n)
	}
}
