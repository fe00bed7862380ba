package codec

import (
	"bufio"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unpack returns a reader of the bytes that text stands for: base64 in either
// alphabet, with any blanks or padding, of data that may be packed with gzip
// or zlib. Anything may follow the end of packed data. The reader fails once it
// has given more than limit bytes.
func Unpack(text string, limit int) (io.Reader, error) {
	r, err := Inflate(fromBase64(text))
	if err != nil {
		return nil, err
	}
	return Limit(r, &limit, OverLimit(limit, "unpacked bytes")), nil
}

// Inflate undoes gzip or zlib, and passes on anything else as it is.
func Inflate(r io.Reader) (io.Reader, error) {
	raw := bufio.NewReader(r)
	switch magic, err := raw.Peek(2); {
	case err != nil:
		return nil, err
	case string(magic) == "\x1f\x8b":
		z, err := gzip.NewReader(raw)
		if err != nil {
			return nil, err
		}
		z.Multistream(false) // some writers pad the stream with zeros
		return z, nil
	case magic[0] == 0x78 && (0x7800+int(magic[1]))%31 == 0:
		return zlib.NewReader(raw)
	}
	return raw, nil
}

// fromBase64 returns a reader that fails only on reaching what is not base64.
func fromBase64(text string) io.Reader {
	digits, end := make([]byte, 0, len(text)), io.EOF
	for i, r := range text {
		switch {
		case r == '-':
			digits = append(digits, '+')
		case r == '_':
			digits = append(digits, '/')
		case r == '+' || r == '/' || r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			digits = append(digits, byte(r))
		case r != '=' && !unicode.IsSpace(r):
			end = fmt.Errorf("%q after %q is not base64", r, strings.ToValidUTF8(text[max(i-12, 0):i], ""))
		}
		if end != io.EOF {
			break
		}
	}
	data, _ := base64.RawStdEncoding.AppendDecode(nil, digits) // at worst, a last digit makes no byte
	return &failingReader{data, end}
}

// A failingReader gives some bytes, and then an error.
type failingReader struct {
	data []byte
	err  error
}

func (r *failingReader) Read(p []byte) (int, error) {
	if len(r.data) == 0 {
		return 0, r.err
	}
	n := copy(p, r.data)
	r.data = r.data[n:]
	return n, nil
}

// Limit is like [io.LimitReader], but fails with over where that would seem to
// end. Several readers may share what is left.
func Limit(r io.Reader, left *int, over error) io.Reader { return &limited{r, left, over} }

type limited struct {
	r    io.Reader
	left *int
	over error
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	if *l.left -= n; *l.left < 0 {
		return 0, l.over
	}
	return n, err
}
