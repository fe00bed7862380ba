package alloctest

import (
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mote4k/mote/psys/cores"
)

var kept []byte

func TestOneAllocationInAThousandCallsIsFound(t *testing.T) {
	for _, size := range []int{1, 100, 1 << 20} {
		calls := 0
		err := None(1000, func() {
			if calls++; calls == 700 {
				kept = make([]byte, size)
			}
		})
		if err == nil || !strings.HasPrefix(err.Error(), "1 allocations") || !strings.Contains(err.Error(), "alloctest_test.go") {
			t.Errorf("of %d bytes: got %v", size, err)
		}
	}
	if err := None(1, func() {}); err != nil {
		t.Errorf("an earlier one is counted again: %v", err)
	}
}

func allocateAt(depth int) {
	if depth == 0 {
		kept = make([]byte, 100)
		return
	}
	allocateAt(depth - 1)
}

func TestADeepAllocationIsFound(t *testing.T) {
	if None(1, func() { allocateAt(100) }) == nil {
		t.Error("nothing was found")
	}
}

// Each part of a meeting waits for the rest, so each has its own goroutine.
type meeting struct {
	present sync.WaitGroup
	then    func(part int)
}

func (m *meeting) Part(i int) {
	m.present.Done()
	m.present.Wait()
	m.then(i)
}

func meet(parts int, then func(part int)) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(parts))
	m := &meeting{then: then}
	return None(1, func() { m.present.Add(parts); cores.Run(parts, m) })
}

func TestAnAllocationOnAnotherCoreIsFound(t *testing.T) {
	err := meet(2, func(part int) {
		if part == 1 { // the caller does the first
			allocateAt(0)
		}
	})
	if err == nil {
		t.Error("nothing was found")
	}
}

func TestStartingWaitingAndSleepingAreNotCounted(t *testing.T) {
	if err := meet(64, func(int) { time.Sleep(time.Millisecond) }); err != nil {
		t.Error(err)
	}
}
