package search

import "math"

// A model estimates how well code will pack, and can follow a change of one
// instruction in microseconds. For each of several contexts it sums what an
// adaptive coder would spend. That sum depends only on the counts, and not on
// the order in which they came, so a byte can be taken out as it was put in.
type model struct {
	seen, hit [len(contexts)][1 << hashBits]uint16
	journal   []tally // of the counts that have changed, for undo
	cost      int64
}

const (
	hashBits = 16
	oneBit   = 1 << 16
)

// A context picks some of the last four bytes. Prior is the count that every
// byte has in it before any is seen; the weights add up to one.
var contexts = [...]struct {
	mask          uint32
	prior, weight float64
}{
	{0x00000000, 0.3, 0.2},
	{0x000000ff, 0.03, 0.25},
	{0x0000ffff, 0.01, 0.2},
	{0x0000ff00, 0.05, 0.1},
	{0x00ffffff, 0.004, 0.15},
	{0xffffffff, 0.003, 0.1},
}

// A byte costs seen[n] - hit[k] the kth time it follows a context seen n times.
var seen, hit = logarithms(256), logarithms(1)

func logarithms(symbols float64) *[len(contexts)][]int32 {
	var tables [len(contexts)][]int32
	for i, c := range contexts {
		for n := range 1 << 12 {
			tables[i] = append(tables[i], int32(oneBit*c.weight*math.Log2(float64(n)+float64(symbols*c.prior))))
		}
	}
	return &tables
}

// count puts in code that follows some bytes, or with a step of -1 takes it
// out. It returns the bytes that the next code follows.
func (m *model) count(history uint32, code []byte, step int) uint32 {
	const golden = 0x9e3779b1
	add, early := uint16(step), uint16(min(step, 0))
	var sum int32
	for _, b := range code {
		for i := range contexts {
			hash := (history&contexts[i].mask + 1) * golden
			all, same := &m.seen[i][hash>>(32-hashBits)], &m.hit[i][(hash^hash>>15+uint32(b))*golden>>(32-hashBits)]
			sum += seen[i][min(int(*all+early), 1<<12-1)]
			*all += add
			sum -= hit[i][min(int(*same+early), 1<<12-1)]
			*same += add
			m.journal = append(m.journal, tally{all, same, add})
		}
		history = history<<8 | uint32(b)
	}
	m.cost += int64(step) * int64(sum)
	return history
}

type tally struct {
	all, same *uint16
	added     uint16
}

// undo takes back all that is in the journal.
func (m *model) undo(cost int64) {
	for _, t := range m.journal {
		*t.all -= t.added
		*t.same -= t.added
	}
	m.cost = cost
}
