package wat

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
)

type function struct {
	callable                map[string]*node
	variables               map[string]int // of the function being read
	labels                  []string       // from the innermost
	params, results, locals vector
	code                    []byte
}

// read adds the body of n. If it is inlined, its arguments are on the stack.
func (f *function) read(n *node, inlined bool) error {
	defer func(outer map[string]int) { f.variables = outer }(f.variables)
	f.variables = map[string]int{}
	var body []*node
	var takeArguments []byte
	for _, item := range n.items[min(1, len(n.items)):] {
		kind, typed := types[item.at(max(len(item.items)-1, 0))]
		index := len(f.params) + len(f.locals)
		switch {
		case item.word == "export", item.word == "result" && inlined:
		case item.word != "param" && item.word != "result" && item.word != "local":
			body = append(body, item)
		case !typed:
			return item.errorf("want a type")
		case item.word == "result":
			f.results = append(f.results, []byte{kind})
		case item.word == "param" && !inlined:
			f.variables[item.at(0)], f.params = index, append(f.params, []byte{kind})
		default:
			f.variables[item.at(0)], f.locals = index, append(f.locals, []byte{1, kind})
			if item.word == "param" {
				takeArguments = slices.Concat([]byte{scalar["local.set"]}, unsigned(index), takeArguments)
			}
		}
	}
	f.code = append(f.code, takeArguments...)
	return f.emit(body...)
}

// emit writes each instruction after those that are folded into it.
func (f *function) emit(list ...*node) (err error) {
	for _, n := range list {
		switch n.word {
		case "if": // its opcode is written by its "then", after the condition
			err = f.emit(n.items...)
		case "loop", "then":
			err = f.block(n)
		case "call":
			err = f.call(n)
		default:
			err = f.plain(n)
		}
		if err != nil {
			break
		}
	}
	return err
}

func (f *function) call(n *node) error {
	name := n.at(0)
	callee := f.callable[name]
	if callee == nil {
		return n.errorf("%q is not declared above, or calls itself", name)
	}
	if err := f.emit(n.items[1:]...); err != nil {
		return err
	}
	delete(f.callable, name)
	defer func() { f.callable[name] = callee }()
	return f.read(callee, true)
}

func (f *function) plain(n *node) error {
	opcode, known := encode(n.word)
	if !known {
		return n.errorf("no such instruction")
	}
	immediate, words, err := f.immediate(n)
	if err == nil {
		err = f.emit(n.items[words:]...)
	}
	f.code = append(append(f.code, opcode...), immediate...)
	return err
}

func (f *function) block(n *node) error {
	label, body := "", n.items
	if strings.HasPrefix(n.at(0), "$") {
		label, body = n.at(0), body[1:]
	}
	f.code, f.labels = append(f.code, scalar[n.word], noResult), slices.Insert(f.labels, 0, label)
	err := f.emit(body...)
	f.code, f.labels = append(f.code, end), f.labels[1:]
	return err
}

// immediate returns what follows an opcode, and how many words that took.
func (f *function) immediate(n *node) (data []byte, words int, err error) {
	index := func(i int, declared bool) ([]byte, int, error) {
		if declared && len(n.items) > 0 {
			return unsigned(i), 1, nil
		}
		return nil, 0, n.errorf("%q is not declared", n.at(0))
	}
	numbers := func(from, to int, write func([]byte, int64) []byte) (data []byte, words int, err error) {
		for i := from; i < to; i++ {
			number, err := strconv.ParseInt(n.at(i), 0, 32)
			if err != nil {
				return nil, 0, n.errorf("want a whole number, not %q", n.at(i))
			}
			data = write(data, number)
		}
		return data, to, nil
	}
	lane := func(data []byte, n int64) []byte { return append(data, byte(n)) }
	switch n.word {
	case "local.get", "local.set", "local.tee":
		i, declared := f.variables[n.at(0)]
		return index(i, declared)
	case "br_if":
		i := slices.Index(f.labels, n.at(0))
		return index(i, i >= 0)
	case "i32.const":
		return numbers(0, 1, appendSigned)
	case "f32.const":
		number, err := strconv.ParseFloat(n.at(0), 32)
		if err != nil {
			return nil, 0, n.errorf("want a number, not %q", n.at(0))
		}
		return binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(number))), 1, nil
	case "v128.const":
		if n.at(0) != "i32x4" {
			return nil, 0, n.errorf("want i32x4")
		}
		return numbers(1, 5, func(data []byte, n int64) []byte { return binary.LittleEndian.AppendUint32(data, uint32(n)) })
	case "i8x16.shuffle":
		return numbers(0, 16, lane)
	case "i32x4.extract_lane":
		return numbers(0, 1, lane)
	case "v128.load", "v128.store":
		return []byte{4, 0}, 0, nil // the natural alignment, and no offset
	case "v128.load8x8_u":
		return []byte{3, 0}, 0, nil
	}
	return nil, 0, nil
}

// appendSigned writes LEB128, which unlike a Go varint extends the sign.
func appendSigned(data []byte, n int64) []byte {
	for ; n < -64 || n >= 64; n >>= 7 {
		data = append(data, byte(n)|0x80)
	}
	return append(data, byte(n)&0x7f)
}
