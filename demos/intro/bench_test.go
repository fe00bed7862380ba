package intro

import (
	"slices"
	"testing"
	"time"

	"github.com/mote4k/mote/draw"
)

// BenchmarkSlowestFrame plays the whole intro, sound and picture. Of several
// runs each frame keeps its best time, which leaves out other programs' turns.
func BenchmarkSlowestFrame(b *testing.B) {
	c, samples := draw.NewCanvas(640, 360), make([]int16, samplesPerStep)
	times := slices.Repeat([]time.Duration{time.Hour}, Steps)
	for b.Loop() {
		Start(1)
		for i := range times {
			began := time.Now()
			Sound(samples)
			Frame(c)
			times[i] = min(times[i], time.Since(began))
		}
	}
	slowest := slices.Max(times)
	b.ReportMetric(float64(slices.Index(times, slowest)), "slowest-step")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	slices.Sort(times)
	b.ReportMetric(times[Steps/2].Seconds()*1000, "median-ms")
}
