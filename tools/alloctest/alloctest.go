// Package alloctest checks that code allocates nothing. Only tests import it.
//
// testing.AllocsPerRun counts the whole process, in which the runtime allocates
// for itself at times that no test controls. So this reads the memory profile,
// which says who made each object.
package alloctest

import (
	"fmt"
	"runtime"
	"slices"
)

const module = "github.com/mote4k/mote/"

// workers are the callers of the code under test. Other goroutines, such as a
// finalizer's, run when they please.
var workers = []string{module + "tools/alloctest.None", module + "psys/cores.help"}

// upkeep is where objects are made on a worker's stack, but not for its work.
var upkeep = []string{
	"runtime.acquireSudog", // a goroutine waits
	"time.Sleep",
	"runtime.newproc1", // a goroutine starts
	"runtime.allocm",   // a thread starts
	"runtime.buildTypeAssertCache",
	"runtime.buildInterfaceSwitchCache",
	module + "tools/alloctest.profile", // the first object after any change of rate is recorded
}

// None calls f the given number of times, and reports a place where it
// allocated, itself or through cores.Run. It is not for parallel tests.
func None(calls int, f func()) error {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	before := profile()
	runtime.MemProfileRate = 1
	for range calls {
		f()
	}
	for stack, objects := range profile() {
		if made := objects - before[stack]; made > 0 {
			if trace, tested := describe(stack); tested {
				return fmt.Errorf("%d allocations in %d calls, at%s", made, calls, trace)
			}
		}
	}
	return nil
}

type stack = [len(runtime.MemProfileRecord{}.Stack0)]uintptr

// profile stops the recording, and returns how many objects each stack has made.
func profile() map[stack]int64 {
	runtime.MemProfileRate = 0
	runtime.GC() // the profile is as old as the last collection
	var records []runtime.MemProfileRecord
	n, fits := runtime.MemProfile(nil, true)
	for !fits {
		records = make([]runtime.MemProfileRecord, n)
		n, fits = runtime.MemProfile(records, true)
	}
	objects := map[stack]int64{}
	for _, r := range records[:n] {
		objects[r.Stack0] += r.AllocObjects
	}
	return objects
}

// describe lists the calls in s, and reports whether they are the tested code's.
func describe(s stack) (trace string, tested bool) {
	tested = s[len(s)-1] != 0 // too deep to show whose it is
	frames := runtime.CallersFrames((&runtime.MemProfileRecord{Stack0: s}).Stack())
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); slices.Contains(upkeep, frame.Function) {
			return "", false
		}
		tested = tested || slices.Contains(workers, frame.Function)
		trace += fmt.Sprintf("\n\t%s:%d", frame.File, frame.Line)
	}
	return trace, tested
}
