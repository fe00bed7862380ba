//go:build unix

package panel

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/mote4k/mote/demos/effects"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkFrame times all of a frame but showing it, with the Look tab open.
// Its cpu-ms are summed over the cores, and hold on a busy machine too.
func BenchmarkFrame(b *testing.B) {
	for _, name := range effects.Names() {
		b.Run(name, func(b *testing.B) {
			u := newUser(b, name)
			u.click("Look tab")
			u.Preview.Seek(u.Preview.Lap())
			u.Preview.Settle()
			now := time.Now() // which stands still, so that nothing is packed
			for range 60 {    // in which the preview chooses its detail
				u.Frame(now, 1, u.w, u.h)
			}
			var times []time.Duration
			cpu := cpuTime()
			for b.Loop() {
				began := time.Now()
				u.Frame(now, 1, u.w, u.h)
				times = append(times, time.Since(began))
			}
			if slices.Sort(times); u.Preview.Halved() {
				b.ReportMetric(1, "halved")
			}
			b.ReportMetric((cpuTime()-cpu).Seconds()*1000/float64(len(times)), "cpu-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
