package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/browser"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/render"
)

var screenshot = flag.String("screenshot", "", "save a picture of the class page in this `file`")

func needBrowser(t *testing.T) {
	if os.Getenv("MOTE_LONG") == "" {
		t.Skip("runs with MOTE_LONG=1")
	}
	clitest.Need(t, "chromium", "npm")
}

// output returns the file that a command writes.
func output(t testing.TB, c cli.Command, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if result := clitest.Run(c, append(args, "-o", path)...); result.Status != 0 {
		t.Fatalf("%s %v: %+v", c.Name, args, result)
	}
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// built holds the pages that tests share, by their arguments.
var built = map[string][]byte{}

// pageFile returns the address of a page on disk, which must be within a size.
func pageFile(t *testing.T, mebibytes int, args ...string) string {
	t.Helper()
	needBrowser(t)
	key := strings.Join(args, " ")
	if built[key] == nil {
		built[key] = output(t, Command, "page.html", args...)
	}
	if t.Logf("%s: %d bytes", key, len(built[key])); len(built[key]) > mebibytes<<20 {
		t.Errorf("that is over %d MiB", mebibytes)
	}
	return fileURL(t, built[key])
}

// serve returns the address of a page on a server, which must be asked for nothing else.
func serve(t *testing.T, args ...string) string {
	needBrowser(t)
	html := output(t, Command, "page.html", args...)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			t.Errorf("the page asked for %s", r.URL)
		}
		w.Write(html)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// A tab is a page in a browser of its own. An exception in it fails the test.
type tab struct {
	*testing.T
	browser, ctx context.Context
	scripts      []string
	downloads    string

	mutex   *sync.Mutex
	console *strings.Builder // what was logged, and what dialogs said
}

// patience stops the page's watchdog, which a busy machine would set off, until
// a test sets impatient.
const patience = `{
	const real = setInterval;
	setInterval = (look, period) => real(() => (period !== 250 || globalThis.impatient) && look(), period);
}`

// open starts a browser. Each of the scripts runs before a page's own.
func open(t *testing.T, address string, scripts ...string) tab {
	b := tab{T: t, scripts: append(scripts, patience), downloads: t.TempDir(), mutex: &sync.Mutex{}, console: &strings.Builder{}}
	ctx, stop := startChromium(t)
	t.Cleanup(stop)
	b.browser = ctx
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	check(t, err)
	b.visit(address)
	return b
}

func (b tab) listener(ctx context.Context) func(event any) {
	return func(event any) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			b.Errorf("the page threw %+v", event.ExceptionDetails.Exception)
		case *runtime.EventConsoleAPICalled:
			fmt.Fprintln(b.console, event.Args[0].Value)
		case *cdpage.EventJavascriptDialogOpening:
			fmt.Fprintln(b.console, event.Message)
			go chromedp.Call(ctx, cdpage.HandleJavaScriptDialog, cdpage.HandleJavaScriptDialogParams{Accept: true})
		}
	}
}

func (b tab) run(name string, test func(tab)) {
	b.Run(name, func(t *testing.T) { b.T = t; test(b) })
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	check(b.T, chromedp.Do(b.ctx, actions...))
}

func eval[T any](b tab, expression string) T {
	b.Helper()
	value, err := evaluate[T](b.ctx, expression)
	if err != nil {
		says, _ := evaluate[string](b.ctx, `["#status", "#notice", "#counter", "#mistakes", "#report"].map(text).join("\n")`)
		b.Fatalf("%.200s: %v; the page says:\n%s", expression, err, says)
	}
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func (b tab) await(condition string) {
	b.Helper()
	eval[bool](b, "await until(() => "+condition+"), true")
}

func (b tab) awaitText(selector, part string) {
	b.Helper()
	b.await("text(" + quote(selector) + ").includes(" + quote(part) + ")")
}

func (b tab) text(selector string) string { return eval[string](b, "text("+quote(selector)+")") }

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) logged() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.console.String()
}

func (b tab) awaitLog(part string) {
	b.Helper()
	clitest.Await(b.T, part, func() bool { return strings.Contains(b.logged(), part) })
}

func (b tab) downloaded(name string) (data []byte) {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	clitest.Await(b.T, name, func() bool { data, _ = os.ReadFile(path); return len(data) > 0 })
	check(b.T, os.Remove(path))
	return data
}

// sharedLink presses Share.
func (b tab) sharedLink() string {
	b.click("#share")
	b.await(`$("#sharing").open`)
	return eval[string](b, `$("#sharing").close(), $("#link").value`)
}

// visit closes the tab, and opens an address in a new one.
func (b *tab) visit(address string) {
	b.Helper()
	if b.ctx != nil {
		check(b.T, chromedp.Cancel(b.ctx))
	}
	ctx, closeTab := chromedp.NewContext(b.browser)
	b.Cleanup(closeTab)
	b.ctx = ctx
	check(b.T, chromedp.Listen(ctx, b.listener(ctx)))
	for _, script := range b.scripts {
		_, err := chromedp.Call(ctx, cdpage.AddScriptToEvaluateOnNewDocument, cdpage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		check(b.T, err)
	}
	b.do(chromedp.EmulateViewport(1366, 768), chromedp.Navigate(address))
}

// reload waits for the new page by a mark on the old, since chromedp takes a
// page's own change of its address for the end of a load.
func (b tab) reload() {
	b.Helper()
	b.await("document.body.dataset.old = true")
	b.do(chromedp.Reload(), chromedp.WaitReady(chromedp.CSS("body:not([data-old])")))
	b.await(`document.readyState === "complete"`)
}

// sameAsRender pauses and restarts what is playing, takes single steps, and
// compares the canvas with what "mote render" draws.
func (b tab) sameAsRender(steps int, args ...string) {
	b.Helper()
	b.await("step() > 0")
	got := eval[string](b, `await (async () => {
		if ($("#pause").ariaPressed !== "true") $("#pause").click();
		$("#restart").click();
		for (let n = 0; await until(() => step() > n), (n = step()) < `+strconv.Itoa(steps)+`; ) $("#step").click();
		const canvas = $("#picture"), pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
		return [...new Uint8Array(await crypto.subtle.digest("SHA-256", pixels))].map((byte) => byte.toString(16).padStart(2, 0)).join("");
	})()`)
	picture, err := png.Decode(bytes.NewReader(output(b.T, render.Command, "want.png", append(args, "--from", strconv.Itoa(steps-1))...)))
	check(b.T, err)
	pixels := image.NewRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
	if want := fmt.Sprintf("%x", sha256.Sum256(pixels.Pix)); got != want {
		b.Errorf("%v: step %d has the hash %s, and natively %s", args, steps, got, want)
	}
}

func TestPagesFitALaptopAndAPhoneAndAreLabelled(t *testing.T) {
	for name, address := range map[string]string{
		"player": pageFile(t, 1, "fountain"),
		"viewer": pageFile(t, 4, "--viewer"),
		"class":  pageFile(t, 25, "--lessons") + "#lesson=6-sprites",
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, address)
			b.await("step() > 0")
			if !eval[bool](b, "document.documentElement.scrollHeight === innerHeight") {
				t.Error("it scrolls on a laptop")
			}
			if name == "class" && *screenshot != "" {
				b.await("step() > 170")
				picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
				check(t, err)
				check(t, os.WriteFile(*screenshot, picture, 0o666))
			}
			for _, size := range [][2]int64{{1366, 768}, {360, 740}} {
				b.do(chromedp.EmulateViewport(size[0], size[1]))
				b.await(`((box) => box.width >= 320 && box.left >= 0 && box.right <= innerWidth)($("#picture").getBoundingClientRect())`)
				if !eval[bool](b, "document.documentElement.scrollWidth <= innerWidth") {
					t.Errorf("it is wider than %d", size[0])
				}
			}
			tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
			check(t, err)
			for _, node := range tree.Nodes {
				if !node.Ignored && strings.Contains(`"button" "textbox" "listbox" "image" "log" "navigation"`, string(node.Role.Value)) && len(node.Name.Value) <= len(`""`) {
					t.Errorf("a %s has no name", node.Role.Value)
				}
			}
		})
	}
}
