package cores

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mote4k/mote/tools/alloctest"
)

// A tally counts how often each part was done.
type tally struct{ done []int }

func (t *tally) Part(i int) { t.done[i]++ }

func checkOnce(t *testing.T, parts int) {
	job := &tally{make([]int, parts)}
	Run(parts, job)
	if i := slices.IndexFunc(job.done, func(n int) bool { return n != 1 }); i >= 0 {
		t.Errorf("part %d of %d was done %d times", i, parts, job.done[i])
	}
}

func TestEachPartIsDoneOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(Count())
	for _, threads := range []int{1, 2, 7, 3} {
		runtime.GOMAXPROCS(threads)
		for _, parts := range []int{0, 1, 2, 5, 1000} {
			checkOnce(t, parts)
		}
	}
}

func TestSeveralCallersAtOnce(t *testing.T) {
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			for range 50 {
				checkOnce(t, 100)
			}
		})
	}
	callers.Wait()
}

// Each part of a meeting waits for the other, so it ends only if they overlap.
type meeting struct{ present sync.WaitGroup }

func (m *meeting) Part(int) {
	m.present.Done()
	m.present.Wait()
}

func TestPartsOverlap(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var m meeting
	m.present.Add(2)
	Run(2, &m)
}

func TestRunAllocatesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	job := &tally{make([]int, 64)}
	Run(64, job)
	if err := alloctest.None(200, func() { Run(64, job) }); err != nil {
		t.Error(err)
	}
}

func TestAVX2IsOnlyClaimedWhereLinuxSeesIt(t *testing.T) {
	info, err := os.ReadFile("/proc/cpuinfo")
	if err != nil {
		t.Skip(err)
	}
	if AVX2 && !strings.Contains(string(info), " avx2") {
		t.Error("AVX2 is on, but is not among the processor's flags")
	}
}
