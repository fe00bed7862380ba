package session

import (
	"errors"
	"strings"

	"github.com/mote4k/mote/psys/format"
)

// CopyEmitter puts an emitter and its children on the clipboard.
func (s *Session) CopyEmitter(i int) error {
	text, err := s.Doc.EncodeEmitter(i)
	if err == nil {
		err = s.host.SetClipboard(string(text))
	}
	if err == nil {
		s.Sayf("Copied. Ctrl+Shift+V adds it to any effect.")
	}
	return err
}

// PasteEmitters adds those of the effect on the clipboard, in any format.
func (s *Session) PasteEmitters() error {
	text := s.Clipboard()
	if strings.TrimSpace(text) == "" {
		return errors.New("there is no text on the clipboard")
	}
	file, err := format.Read("pasted", []byte(text), "")
	if err != nil {
		return err
	}
	from, err := file.Effect("")
	if err == nil {
		err = s.Doc.AddEmitters(from)
	}
	if err == nil && from.Space != s.Doc.Effect().Space {
		s.Sayf("Pasted from an effect with other axes: check which way it points.")
	}
	return err
}
