package cocos

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"strconv"

	"howett.net/plist"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

func isBinary(in *codec.Input) bool { return bytes.HasPrefix(in.Data, []byte("bplist0")) }

var errDamaged = errors.New("it is damaged or cut short")

// readBinary returns the entries of a binary plist, in the order of their keys.
func readBinary(in *codec.Input) ([]entry, error) {
	values, err := decodeBinary(in.Data)
	if err != nil {
		return nil, in.Errorf(0, "binary plist", "%v", err)
	}
	var entries []entry
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, entry{key: key, text: values[key].text, nested: values[key].nested})
	}
	return entries, nil
}

func decodeBinary(data []byte) (values map[string]scalar, err error) {
	defer func() {
		// Both the library and checkSizes index the data by offsets found in it.
		if recover() != nil {
			err = errDamaged
		}
	}()
	if err := checkSizes(data); err != nil {
		return nil, err
	}
	_, err = plist.Unmarshal(data, &values)
	return values, err
}

// checkSizes refuses a file whose objects together claim more than it holds. The
// library checks each alone, so those that overlap could exhaust memory.
func checkSizes(data []byte) error {
	trailer := data[len(data)-32:]
	width := uint64(trailer[6])
	count := binary.BigEndian.Uint64(trailer[8:])
	table := data[binary.BigEndian.Uint64(trailer[24:]):]
	if count > uint64(len(table)) {
		return errDamaged
	}
	if count > maxEntries {
		return codec.OverLimit(maxEntries, "keys and values")
	}
	bytesLeft, itemsLeft := uint64(len(data)), uint64(16*maxEntries)
	for i := range count {
		object := data[bigEndian(table[i*width:][:width]):]
		left := &bytesLeft
		switch object[0] >> 4 {
		case 0x4, 0x5, 0x6: // data and strings
		case 0xa, 0xd: // arrays and dictionaries
			left = &itemsLeft
		default:
			continue
		}
		length := uint64(object[0] & 15)
		if length == 15 { // the length follows, as an integer object
			length = bigEndian(object[2:][:1<<(object[1]&15)])
		}
		if length > *left {
			return errDamaged
		}
		*left -= length
	}
	return nil
}

func bigEndian(b []byte) (n uint64) {
	for _, digit := range b {
		n = n<<8 | uint64(digit)
	}
	return n
}

// A scalar is a value as an XML plist would spell it. It never descends into a
// container, whose parts may be shared so as to multiply without end.
type scalar struct {
	text   string
	nested bool
}

// UnmarshalPlist implements [plist.Unmarshaler].
func (s *scalar) UnmarshalPlist(as func(any) error) error {
	var (
		whole int64
		real  float64
		truth bool
		data  []byte
	)
	switch {
	case as(&s.text) == nil:
	case as(&whole) == nil:
		s.text = strconv.FormatInt(whole, 10)
	case as(&real) == nil:
		s.text = strconv.FormatFloat(real, 'g', -1, 64)
	case as(&truth) == nil:
		s.text = strconv.FormatBool(truth)
	case as(&data) == nil:
		s.text = base64.StdEncoding.EncodeToString(data)
	default:
		s.nested = true
	}
	return nil
}
