package codec

import (
	"bufio"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
	"unicode"
)

// Unpack returns a reader of the bytes that text stands for: base64 in either
// alphabet, with any blanks or padding, of data that may be packed with gzip
// or zlib. The reader fails once it has given more than limit bytes.
func Unpack(text string, limit int) (io.Reader, error) {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '-':
			return '+'
		case r == '_':
			return '/'
		case r == '=' || unicode.IsSpace(r):
			return -1
		}
		return r
	}, text)
	raw := bufio.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(text)))
	magic, err := raw.Peek(2)
	if err != nil {
		return nil, err
	}
	var r io.Reader = raw
	switch {
	case string(magic) == "\x1f\x8b":
		var z *gzip.Reader
		if z, err = gzip.NewReader(raw); err == nil {
			z.Multistream(false) // some writers pad the stream with zeros
		}
		r = z
	case magic[0] == 0x78 && (0x7800+int(magic[1]))%31 == 0:
		r, err = zlib.NewReader(raw)
	}
	if err != nil {
		return nil, err
	}
	return &limited{r, limit, OverLimit(limit, "unpacked bytes")}, nil
}

// limited is like [io.LimitedReader], but fails where that would seem to end.
type limited struct {
	r    io.Reader
	left int
	over error
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if l.left -= n; l.left < 0 {
		return 0, l.over
	}
	return n, err
}
