package web

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/course"
	"github.com/mote4k/mote/tools/pack"
)

// enter types a program over the one in the editor.
func (b tab) enter(source string) {
	b.Helper()
	b.do(chromedp.Focus(chromedp.CSS(".cm-content")), chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: source})
	check(b.T, err)
}

// source presses Download.
func (b tab) source() string {
	b.click("#download")
	return string(b.downloaded("main.go"))
}

// inFrame returns a program whose frame is on line 4.
func inFrame(body string, imports ...string) string {
	return program("func frame(c *draw.Canvas) { "+body+" }\nfunc main() { screen.Run(``, frame) }", imports...)
}

func TestEachLessonHasItsTextAndThePixelsOfARender(t *testing.T) {
	b, dir := open(t, pageFile(t, 25, "--lessons")), filepath.Join(clitest.Root, "demos/lessons")
	lessons, err := course.Read(os.DirFS(dir))
	check(t, err)
	lessons = slices.DeleteFunc(lessons, func(l course.Lesson) bool { return strings.Contains(l.Source, "/draw/gpu") }) // as the page does
	for i, lesson := range lessons {
		b.run(lesson.Name, func(b tab) {
			b.click(fmt.Sprintf("#lessons :nth-child(%d)", i+1))
			b.awaitText("#title", lesson.Title)
			b.awaitText(".exercise", "Exercise.")
			b.sameAsRender(50, filepath.Join(dir, lesson.Name))
		})
	}
	last := lessons[len(lessons)-1]
	b.click("#solution")
	b.sameAsRender(50, filepath.Join(dir, last.Name, "solution"))
	if b.click("#mine"); b.source() != last.Source {
		t.Error("the solution has replaced the student's program")
	}
	b.click("#lessons :last-child")
	b.sameAsRender(50, "playground")
}

func TestEditsRunAndMistakesAreExplained(t *testing.T) {
	b := open(t, pageFile(t, 25, "--lessons"))
	runs := func(b tab) {
		b.Helper()
		b.enter(inFrame(`c.Clear(0xff0000); fmt.Println(map[string]int{"`+b.Name()+`": rand.Intn(1)})`, "fmt", "math/rand"))
		b.awaitText("#console", "map["+b.Name()+":0]")
		b.await(`step() > 1 && !text("#mistakes") && $("#picture").getContext("2d").getImageData(0, 0, 1, 1).data.join() === "255,0,0,255"`)
	}
	runs(b)

	b.run("compile error", func(b tab) {
		b.enter(inFrame(`_ = "é"; c.Clear(purple)`))
		b.awaitText("#mistakes", "Line 4: undefined: purple")
		if marked := b.text(".cm-lintRange"); marked != "purple" {
			b.Errorf("%q is marked", marked)
		}
		b.await(fmt.Sprint("step() > 10 + ", eval[int](b, "step()")))
	})
	for _, c := range []struct{ name, source, want string }{
		{"package", inFrame(`http.Get("")`, "net/http"), "Line 3: this page has no package net/http"},
		{"no main", "package main\n", "needs a func main"},
		{"panic", inFrame("\nc.Pix[c.W*c.H] = 0"), "Line 5: panic: runtime error: index out of range [230400]"},
		{"panic in the engine", inFrame("c = nil\n\nc.Fade(1)"), "Line 6: panic: runtime error: invalid memory address"},
		{"loop", inFrame("for {}"), "endless loop"},
		{"loop that prints", inFrame(`for { println("<b>again") }`), "endless loop"},
		{"recursion", inFrame("deep(1) }\nfunc deep(n int) int { return deep(n+1) + 1"), "Line 5: Stopped: deep calls itself"},
		{"memory", inFrame("var all [][]byte; for { all = append(all, make([]byte, 32<<20)) }"), "512 MB of memory"},
		{"all memory at once", inFrame("c.Pix = make([]draw.Color, 1<<29)"), "512 MB of memory"},
	} {
		b.run(c.name, func(b tab) {
			b.enter(c.source)
			if c.want == "endless loop" {
				b.await(`text("#counter") === "" && (globalThis.impatient = true)`)
			}
			b.awaitText("#mistakes", c.want)
			b.await("!(globalThis.impatient = false)")
			runs(b)
		})
	}
}

func TestWorkIsKeptSharedAndReset(t *testing.T) {
	address := pageFile(t, 25, "--lessons")
	b := open(t, address+"#lesson=2-gravity")
	original := b.source()
	const markup = `<img src=x onerror=alert(1)></pre>`
	theirs, mine := inFrame("c.Clear(0xff) }\nfunc init() { println(`"+markup+"é`)"), inFrame("c.Clear(0xff00)")
	b.enter(theirs)
	link := b.sharedLink()
	b.enter(mine)

	b.visit(link)
	b.awaitText("#status", "Waiting for you")
	if b.source() != theirs || eval[bool](b, `step() > 0 || text("#console") !== ""`) {
		t.Error("the link's program is not there, or has run unasked")
	}
	b.click("#release")
	b.awaitText("#console", markup+"é")
	if eval[int](b, `$("#console").children.length`) != 0 {
		t.Error("what it printed became markup")
	}

	b.click("#lessons :nth-child(2)")
	b.reload()
	if got := b.source(); got != mine {
		t.Errorf("after a link and a reload, the editor holds\n%s", got)
	} else if runtime.GOOS == "linux" && runtime.GOARCH == "amd64" {
		output(t, pack.Command, "packed", write(t, "main.go", got), "--effort=0")
	}
	b.click("#reset")
	b.awaitText(".cm-content", "Lesson 2")
	if b.reload(); b.source() != original {
		t.Error("a reset does not last")
	}
	b.visit(link[:len(link)-9])
	b.awaitLog("link is damaged")
}

func TestATeachersLessonsStayText(t *testing.T) {
	const markup = "</script><!--<script>alert(1)</script>{{script}}"
	source := inFrame("c.Clear(0xff) /*" + markup + "*/")
	dir := write(t, "1-blue/main.go", source, "1-blue/lesson.md", "# "+markup+"\n\n"+markup+" ![x](x.png) [a](javascript:alert(1)) *so*\n")
	b := open(t, serve(t, "--lessons", dir))
	b.sameAsRender(2, filepath.Join(dir, "1-blue"))
	if b.text("#title") != "1. "+markup || !strings.HasPrefix(b.text("#text"), markup) || b.source() != source {
		t.Errorf("the page has %q and %q", b.text("#title"), b.text("#text"))
	}
	if got := eval[string](b, `[...document.querySelectorAll("#text *")].map((e) => e.localName).join()`); got != "p,em" {
		t.Errorf("its elements are %s", got)
	}
}
