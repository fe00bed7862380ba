package web

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/web/webtest"
)

// BenchmarkClassPage times a new browser's first picture, and that of each of
// its first edits, from the key press. It needs an idle machine.
func BenchmarkClassPage(b *testing.B) {
	path := filepath.Join(b.TempDir(), "class.html")
	if result := clitest.Run(Command, "--lessons", "-o", path); result.Status != 0 {
		b.Fatalf("%+v", result)
	}
	const timing = `await (async () => {
		await until(() => step() > 0);
		const times = [performance.now()];
		$(".cm-content").focus();
		while (times.length < 6) {
			await until(() => step() > 120);
			const start = performance.now();
			document.execCommand("insertText", false, " ");
			await until(() => step() > 0 && step() < 120);
			times.push(performance.now() - start);
		}
		return times;
	})()`
	for _, lesson := range []string{"1-dot", "6-sprites"} {
		b.Run(lesson, func(b *testing.B) {
			var sums [6]float64
			for b.Loop() {
				tab, stop, err := webtest.Start(b.Context())
				check(b, err)
				check(b, chromedp.Do(tab, chromedp.Navigate(webtest.FileURL(path)+"#lesson="+lesson)))
				times, err := webtest.Eval[[]float64](tab, timing)
				stop()
				check(b, err)
				for i, milliseconds := range times {
					sums[i] += milliseconds / 1000
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(sums[0]/float64(b.N), "s/picture")
			for i := 1; i < len(sums); i++ {
				b.ReportMetric(sums[i]/float64(b.N), fmt.Sprint("s/edit", i))
			}
		})
	}
}
