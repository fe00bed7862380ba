//go:build !motepack

// Package cores gives mote's inner loops the whole processor: all its cores,
// and its vector instructions. Neither changes a result.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Count returns the number of threads that Run uses, which is GOMAXPROCS.
func Count() int { return runtime.GOMAXPROCS(0) }

// A Job is work in parts that do not depend on each other.
type Job interface {
	// Part does one of them. Several may run at once.
	Part(i int)
}

// crew is the helper goroutines and the one job that they share.
var crew struct {
	busy    sync.Mutex
	helpers int
	job     Job
	parts   int
	next    atomic.Int64
	working sync.WaitGroup
}

var wake = make(chan struct{})

// Run does parts 0 to parts-1 of a job on all cores, each taking the next as it
// comes free, and returns when all are done. While the cores are busy with
// another job, the caller does them all itself.
//
// Waking a core takes some microseconds, so it is for work of a hundred or
// more. It allocates nothing after its first use, if job is a pointer to
// something that is already on the heap.
func Run(parts int, job Job) {
	helpers := min(Count(), parts) - 1
	if helpers < 1 || !crew.busy.TryLock() {
		for i := range parts {
			job.Part(i)
		}
		return
	}
	defer finish()
	for ; crew.helpers < helpers; crew.helpers++ {
		go help()
	}
	crew.job, crew.parts = job, parts
	crew.next.Store(0)
	crew.working.Add(helpers)
	for range helpers {
		wake <- struct{}{}
	}
	work()
}

func finish() {
	crew.working.Wait()
	crew.job = nil
	crew.busy.Unlock()
}

func help() {
	for range wake {
		work()
		crew.working.Done()
	}
}

func work() {
	for {
		i := int(crew.next.Add(1)) - 1
		if i >= crew.parts {
			return
		}
		crew.job.Part(i)
	}
}
