// Package job does slow work beside a frame loop, which asks for the result
// without waiting.
package job

import "context"

// A Job runs one function at a time. The zero value is idle.
type Job[T any] struct {
	result chan T
	cancel context.CancelFunc
}

// Start runs work in the background, in place of any that is under way.
func (j *Job[T]) Start(work func(context.Context) T) {
	j.Drop()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan T, 1)
	j.result, j.cancel = result, cancel
	go func() { result <- work(ctx) }()
}

// Busy reports whether there is work whose result has not been taken.
func (j *Job[T]) Busy() bool { return j.result != nil }

// Poll takes the result, if it is ready.
func (j *Job[T]) Poll() (result T, ready bool) {
	if len(j.result) == 0 {
		return result, false
	}
	return j.Wait()
}

// Wait takes the result once it is ready, unless the job is idle.
func (j *Job[T]) Wait() (result T, ok bool) {
	if !j.Busy() {
		return result, false
	}
	defer j.Drop()
	return <-j.result, true
}

// Cancel asks the work to end soon. It still gives a result.
func (j *Job[T]) Cancel() {
	if j.Busy() {
		j.cancel()
	}
}

// Drop cancels the work, and forgets it.
func (j *Job[T]) Drop() {
	j.Cancel()
	j.result = nil
}
