package gd

import (
	"archive/zip"
	"bytes"
	"crypto/aes"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// A wrapping is one way in which the XML around levels is stored.
type wrapping struct {
	name string
	is   func(*codec.Input) bool
	open func(*codec.Input) (io.Reader, error)
}

var wrappings = []wrapping{
	{"zip", isZip, openZip},                    // a .gmd2
	{"packed level", isDeflated, openDeflated}, // a .lvl
	{"saved game", isSave, openSave},           // CCLocalLevels.dat and CCGameManager.dat
	{"saved game", isAppleSave, openAppleSave}, // the same on macOS and iOS
}

func wrappingOf(in *codec.Input) *wrapping {
	for i, w := range wrappings {
		if w.is(in) {
			return &wrappings[i]
		}
	}
	return nil
}

// unwrap returns the XML, which may be no larger than a file of it could be.
func (w *wrapping) unwrap(in *codec.Input) (string, error) {
	var xml strings.Builder
	r, err := w.open(in)
	if err == nil {
		over := codec.OverLimit(codec.MaxFileSize, "bytes in a file, once unpacked")
		_, err = io.Copy(&xml, codec.Limit(r, new(codec.MaxFileSize), over))
	}
	if err != nil {
		return "", in.Errorf(0, w.name, "%v", unpackFault(err))
	}
	return xml.String(), nil
}

const zipEntry = "level.data"

func isZip(in *codec.Input) bool {
	return bytes.HasPrefix(in.Data, []byte("PK\x03\x04")) &&
		(bytes.Contains(in.Data, []byte(zipEntry)) || bytes.Contains(in.Data, []byte("level.meta")))
}

func openZip(in *codec.Input) (io.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(in.Data), int64(len(in.Data)))
	if err != nil {
		return nil, errors.New("it is cut short or damaged")
	}
	for _, file := range archive.File {
		if path.Base(file.Name) == zipEntry {
			r, err := file.Open()
			if err != nil {
				return nil, err
			}
			return codec.Inflate(r)
		}
	}
	return nil, errors.New("it has no " + zipEntry)
}

// gameXML matches the short tags with which the game writes a dictionary.
var gameXML = regexp.MustCompile(`<k>(kCEK|k\d+|LLM_01)</k>|<plist [^>]*gjver=`)

func isDeflated(in *codec.Input) bool {
	if !bytes.HasPrefix(in.Data, []byte("\x1f\x8b")) && !bytes.HasPrefix(in.Data, []byte("\x78")) {
		return false
	}
	r, err := openDeflated(in)
	if err != nil {
		return false
	}
	start, _ := io.ReadAll(io.LimitReader(r, 256)) // a fault is named when all is read
	return bytes.HasPrefix(start, []byte("<")) && gameXML.Match(start)
}

func openDeflated(in *codec.Input) (io.Reader, error) { return codec.Inflate(bytes.NewReader(in.Data)) }

// A save is base64 of gzip, with each character then changed by saveMask.
const saveMask = 11

func unmask(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return -1
		}
		return r ^ saveMask
	}, text)
}

func isSave(in *codec.Input) bool {
	return strings.HasPrefix(strings.TrimSpace(in.Text), unmask("H4sI"))
}

func openSave(in *codec.Input) (io.Reader, error) {
	// The size is limited by unwrap.
	return codec.Unpack(unmask(strings.TrimSpace(in.Text)), codec.MaxUnpacked)
}

// appleKey is the same in every copy of the game, which uses it on each block alone.
const appleKey = "ipu9TUv54yv]isFMh5@;t.5w34E2Ry@{"

// decrypt returns the whole blocks of data.
func decrypt(data []byte) []byte {
	cipher, _ := aes.NewCipher([]byte(appleKey)) // the key has a valid length
	plain := make([]byte, len(data)/aes.BlockSize*aes.BlockSize)
	for i := 0; i < len(plain); i += aes.BlockSize {
		cipher.Decrypt(plain[i:], data[i:])
	}
	return plain
}

func isAppleSave(in *codec.Input) bool {
	return bytes.HasPrefix(decrypt(in.Data[:min(len(in.Data), aes.BlockSize)]), []byte("<?xml"))
}

func openAppleSave(in *codec.Input) (io.Reader, error) { return bytes.NewReader(decrypt(in.Data)), nil }
