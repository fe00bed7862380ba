package codec

import (
	"bufio"
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode returns data as UTF-8 in which only \n ends a line, however it was
// saved: UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order
// mark, and with any system's line ends.
func Decode(data []byte) string {
	most := len(data)
	if !utf8.Valid(data) {
		most *= 3 // as for Windows-1252's euro sign
	}
	var text strings.Builder
	text.Grow(most) // so that a large file is copied only once
	copyPlain(&text, bufio.NewReader(encodingOf(data).NewDecoder().Reader(bytes.NewReader(data))))
	// DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
	return unfenced(strings.TrimRight(text.String(), "\x00\x1a"))
}

// copyPlain copies text, undoing what editors, terminals and web pages do to it.
func copyPlain(out *strings.Builder, in *bufio.Reader) {
	for r, _, err := in.ReadRune(); err == nil; r, _, err = in.ReadRune() {
		switch r {
		case '\r':
			if next, _ := in.Peek(2); !bytes.HasPrefix(next, []byte("\n")) && string(next) != "\r\n" {
				out.WriteByte('\n')
			}
		case '\u00a0': // no-break space
			out.WriteByte(' ')
		case '\ufeff', '\u200b': // byte order mark, zero-width space
		default:
			out.WriteRune(r)
		}
	}
}

// fences are the marks with which forums and chats set code apart.
var fences = []struct {
	open  *regexp.Regexp
	close string
}{
	{regexp.MustCompile(`^\s*(?i:\[code(=\w+)?\])`), "[/code]"},
	{regexp.MustCompile("^\\s*```([a-zA-Z]*\n)?"), "```"},
}

// unfenced returns text less a fence around all of it. Lines keep their numbers.
func unfenced(text string) string {
	whole := strings.TrimRight(text, " \t\n")
	for _, fence := range fences {
		open, end := fence.open.FindString(whole), len(whole)-len(fence.close)
		if open != "" && end >= len(open) && strings.EqualFold(whole[end:], fence.close) {
			return strings.Repeat("\n", strings.Count(open, "\n")) + whole[len(open):end]
		}
	}
	return text
}

// encodingOf guesses how data was saved.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// With no mark, UTF-16 shows in the zero half of each ASCII character.
	halfZero := func(first int) bool {
		return len(data) >= 4 && data[first] == 0 && data[first+2] == 0 && data[1-first] != 0 && data[3-first] != 0
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), halfZero(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), halfZero(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case starts("\xef\xbb\xbf"), utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
