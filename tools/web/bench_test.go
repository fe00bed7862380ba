package web

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/tools/convert"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

// measure returns the value of an expression in a new browser.
func measure[T any](b *testing.B, address, expression string) T {
	tab, stop := startChromium(b)
	defer stop()
	check(b, chromedp.Do(tab, chromedp.Navigate(address)))
	value, err := evaluate[T](tab, expression)
	check(b, err)
	return value
}

// stopwatch takes the place of screen.Run, and prints the milliseconds that a
// frame takes on one core once the picture has filled.
const stopwatch = `package main

import ("fmt"; "runtime"; "time"; "` + gobuild.Module + `/draw")

func stopwatch(_ string, frame func(*draw.Canvas)) {
	runtime.GOMAXPROCS(1)
	c := draw.NewCanvas(640, 360)
	for range 180 { frame(c) }
	start := time.Now()
	for range 60 { frame(c) }
	fmt.Print(time.Since(start).Seconds() * 1000 / 60)
}`

// BenchmarkFrame sets the time that a page shows for a frame beside that of the
// same program in a native build.
func BenchmarkFrame(b *testing.B) {
	lesson, err := os.ReadFile(filepath.Join(clitest.Root, "demos/lessons/6-sprites/main.go"))
	check(b, err)
	b.Run("6-sprites", func(b *testing.B) { benchmarkFrame(b, lesson) })
	b.Run("fire", func(b *testing.B) { benchmarkFrame(b, output(b, convert.Command, "main.go", "fire")) })
}

func benchmarkFrame(b *testing.B, source []byte) {
	address, native := fileURL(b, output(b, Command, "page.html", write(b, "main.go", string(source)))), filepath.Join(b.TempDir(), "native")
	p, err := gobuild.Prepare(b.Context(), clitest.Engine(), gobuild.Generated{
		"main.go":      bytes.Replace(source, []byte("screen.Run("), []byte("_ = screen.Run; stopwatch("), 1),
		"stopwatch.go": []byte(stopwatch),
	})
	check(b, err)
	p.Env = append(p.Env, "CGO_ENABLED=0")
	check(b, p.Build(b.Context(), native))

	var inPage, natively float64
	for b.Loop() {
		inPage += measure[float64](b, address, `await until(() => step() >= 240), Number(/(\S+) ms/.exec(text("#counter"))[1])`)
		printed, err := exec.Command(native).Output()
		check(b, err)
		milliseconds, err := strconv.ParseFloat(string(printed), 64)
		check(b, err)
		natively += milliseconds
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(inPage/float64(b.N), "ms/page-frame")
	b.ReportMetric(natively/float64(b.N), "ms/native-frame")
}

// BenchmarkClassPage times a new browser's first picture, and that of each of
// its first edits, from the key press.
func BenchmarkClassPage(b *testing.B) {
	address := fileURL(b, output(b, Command, "class.html", "--lessons"))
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
				for i, milliseconds := range measure[[]float64](b, address+"#lesson="+lesson, timing) {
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
