//go:build unix

package main

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

func median(samples []sample) sample {
	if len(samples) == 0 {
		return sample{}
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.cost, b.cost) })
	return samples[len(samples)/2]
}

// A clock returns the time since some fixed moment.
type clock func() time.Duration

// cpuTime is the clock of the C peers: the time for which this thread has run.
func cpuTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // it fails only on a bad argument
	return time.Duration(used.Nano())
}

var started = time.Now()

// wallTime is the clock for work that several cores share.
func wallTime() time.Duration { return time.Since(started) }

// timed returns a trial that repeats work on so many threads. The work returns
// the number of live particles, and the cost is in nanoseconds for each.
func timed(threads int, now clock, work func() (live int)) trial {
	return func(length time.Duration) (sample, error) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		work() // the other contender has had the caches
		var runs, particles int
		start, end := now(), wallTime()+length
		for runs == 0 || wallTime() < end {
			// Look at the clock rarely enough for that to cost nothing.
			for range 1 + runs/16 {
				particles += work()
				runs++
			}
		}
		return sample{float64(now()-start) / float64(particles), float64(particles) / float64(runs)}, nil
	}
}
