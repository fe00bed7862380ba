// Package webtest drives mote's pages in headless Chromium, for tests and benchmarks.
package webtest

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"
)

// Start returns the first tab of a browser with an empty profile.
func Start(ctx context.Context) (tab context.Context, stop func(), err error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, nil, errors.New("there is no chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1366, 768),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // or it will not start
	}
	ctx, free := chromedp.NewExecAllocator(ctx, options...)
	tab, closeTab := chromedp.NewContext(ctx)
	stop = func() {
		chromedp.Cancel(tab) // politely, so that it lets go of its profile
		closeTab()
		free()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, err
	}
	return tab, stop, nil
}

// FileURL returns the address of an absolute path.
func FileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// helpers are in scope for every expression.
const helpers = `const $ = (selector) => document.querySelector(selector);
	const text = (selector) => $(selector)?.textContent ?? "";
	const step = () => Number(/step (\d+)/.exec(text("#counter"))?.[1] ?? 0);
	const until = async (done) => { while (!done()) await new Promise((wake) => setTimeout(wake, 4)); };`

// Eval returns the value of a JavaScript expression. It may await, and use $(selector),
// text(selector), step() for the step that is shown, and until(func).
func Eval[T any](tab context.Context, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(tab, 3*time.Minute)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T]("(async () => {"+helpers+"return ("+expression+") ?? null})()", chromedp.EvalAwaitPromise))
}
