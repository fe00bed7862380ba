package web

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// startChromium returns the first tab of a headless browser with an empty profile.
func startChromium(t testing.TB) (tab context.Context, stop func()) {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("needs chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1366, 768),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // or it will not start
	}
	ctx, free := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(ctx)
	stop = func() {
		chromedp.Cancel(tab) // politely, so that it lets go of its profile
		closeTab()
		free()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		t.Fatal(err)
	}
	return tab, stop
}

// fileURL returns the address of a page that it saves.
func fileURL(t testing.TB, html []byte) string {
	path := filepath.Join(write(t, "page.html", string(html)), "page.html")
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// helpers are in scope for every expression.
const helpers = `const $ = (selector) => document.querySelector(selector);
	const text = (selector) => $(selector)?.textContent ?? "";
	const step = () => Number(/step (\d+)/.exec(text("#counter"))?.[1] ?? 0);
	const until = async (done) => { while (!done()) await new Promise((wake) => setTimeout(wake, 4)); };`

// evaluate returns the value of a JavaScript expression, which may await and use the helpers.
func evaluate[T any](tab context.Context, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(tab, 3*time.Minute)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T]("(async () => {"+helpers+"return ("+expression+") ?? null})()", chromedp.EvalAwaitPromise))
}
