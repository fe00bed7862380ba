package codec

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	const want = "a=é€\nb\n"
	for name, saved := range map[string]string{
		"plain":              want,
		"BOM":                "\xef\xbb\xbf" + want,
		"CRLF":               "a=é€\r\nb\r\n",
		"CRLF twice":         "a=é€\r\r\nb\r\r\n",
		"bare CR":            "a=é€\rb\r",
		"Ctrl-Z":             want + "\x1a",
		"Windows-1252":       "a=\xe9\x80\nb\n",
		"UTF-16LE":           "\xff\xfea\x00=\x00\xe9\x00\xac\x20\r\x00\n\x00b\x00\n\x00",
		"UTF-16LE, unmarked": "a\x00=\x00\xe9\x00\xac\x20\n\x00b\x00\n\x00",
		"UTF-16BE":           "\xfe\xff\x00a\x00=\x00\xe9\x20\xac\x00\n\x00b\x00\n",
		"UTF-16BE, unmarked": "\x00a\x00=\x00\xe9\x20\xac\x00\n\x00b\x00\n",
	} {
		if got := Decode([]byte(saved)); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestFloat(t *testing.T) {
	for text, want := range map[string]float32{" 1.5\t": 1.5, ".5": 0.5, "-2.": -2, "+1e-05": 1e-5, "1e-99": 0} {
		if got, err := Float(text); got != want || err != nil {
			t.Errorf("Float(%q) = %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"": "not a number", "1x": "not a number", "0x10": "not a number", "1_0": "not a number", "info": "not a number",
		"NaN": "finite", "-inf": "finite", "-1.#IND00": "finite", "1e39": "too large", "1,5": "decimal comma",
	} {
		if _, err := Float(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Float(%q): got %v, want %q", text, err, cause)
		}
	}
}

func TestPrefix(t *testing.T) {
	if v, rest, err := Prefix(" 4e//x"); v != 4 || rest != "e//x" || err != nil {
		t.Errorf("got %v, %q, %v", v, rest, err)
	}
}

func TestMessagesStayText(t *testing.T) {
	err := NewInput("a.txt", nil).Errorf(3, "\x1b[2Jkey", "is\nodd")
	if got, want := err.Error(), `a.txt:3: \x1b[2Jkey: is\nodd`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNotesAreCapped(t *testing.T) {
	in := NewInput("a.txt", nil)
	for line := range 2 * MaxNotes {
		in.Ignoref(line, "", "unknown")
	}
	in.Warnf(1, "", "missing")
	if len(in.Notes) != MaxNotes+2 || !in.Notes[MaxNotes+1].Warning {
		t.Errorf("kept %d notes", len(in.Notes))
	}
}
