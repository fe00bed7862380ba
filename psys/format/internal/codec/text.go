package codec

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// tidy undoes what editors, terminals and web pages do to plain text.
var tidy = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n",
	"\u00a0", " ", // no-break space
	"\ufeff", "", // byte order mark
	"\u200b", "", // zero-width space
)

// Decode returns data as UTF-8 in which only \n ends a line, however it was
// saved: UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order
// mark, and with any system's line ends.
func Decode(data []byte) string {
	if enc := encodingOf(data); enc != nil {
		// These decoders replace what they cannot read, and never fail.
		data, _ = enc.NewDecoder().Bytes(data)
	}
	// DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
	return unfenced(tidy.Replace(string(bytes.TrimRight(data, "\x00\x1a"))))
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

// encodingOf guesses how data was saved. It returns nil for UTF-8.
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
	case utf8.Valid(data):
		return nil
	case starts("\xef\xbb\xbf"):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
