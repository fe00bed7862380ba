//go:build !motepack

// A packed program has no channels, and may import this package for AVX2.

// Package cores gives mote's inner loops the whole processor: all its cores,
// and its vector instructions. Neither changes a result.
package cores

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Count returns the number of threads that Run uses, which is GOMAXPROCS.
func Count() int { return runtime.GOMAXPROCS(0) }

// A Job is work in parts that do not depend on each other.
type Job interface {
	// Part does one of them. Several may run at once.
	Part(i int)
}

// patience is how long a thread spins before it sleeps. Waking one takes a
// tenth of a millisecond or more, and the jobs of a frame follow sooner.
const patience = 300 * time.Microsecond

// crew is the helper goroutines and the one job that they share.
var crew struct {
	busy       sync.Mutex
	helpers    int
	job        Job
	untaken    atomic.Int64
	unfinished atomic.Int64
	last       atomic.Int64 // the lowest part that a helper has taken
}

var wake = make(chan struct{}, math.MaxInt32)

// Run does parts 0 to parts-1 of a job on all cores, each taking the next as it
// comes free, and returns when all are done. While the cores are busy with
// another job, the caller does them all itself.
//
// It is for work of a hundred microseconds or more. It allocates nothing after
// its first use, if job is a pointer to something that is already on the heap.
func Run(parts int, job Job) {
	helpers := min(Count(), parts) - 1
	if helpers < 1 || !crew.busy.TryLock() {
		for i := range parts {
			job.Part(i)
		}
		return
	}
	defer finish()
	crew.job = job
	crew.last.Store(int64(parts))
	crew.unfinished.Store(int64(parts))
	crew.untaken.Store(int64(parts))
	for range helpers - len(wake) {
		wake <- struct{}{}
	}
	for ; crew.helpers < helpers; crew.helpers++ {
		go help()
	}
	// The caller works from the front and the helpers from the back, so a part
	// tends to stay with the core that has it in its cache.
	for i := 0; take(); i++ {
		do(i)
	}
}

func finish() {
	crew.unfinished.Add(-crew.untaken.Swap(0)) // after a panic
	for began := time.Now(); crew.unfinished.Load() > 0; {
		if time.Since(began) > 4*patience {
			time.Sleep(patience)
		}
	}
	crew.job = nil
	crew.busy.Unlock()
}

func help() {
	for {
		for idleSince := time.Now(); time.Since(idleSince) < patience; {
			if take() {
				do(int(crew.last.Add(-1)))
				idleSince = time.Now()
			}
		}
		<-wake
	}
}

// take claims one part, and reports whether any was left.
func take() bool {
	left := crew.untaken.Load()
	for left > 0 && !crew.untaken.CompareAndSwap(left, left-1) {
		left = crew.untaken.Load()
	}
	return left > 0
}

func do(part int) {
	defer crew.unfinished.Add(-1)
	crew.job.Part(part)
}
