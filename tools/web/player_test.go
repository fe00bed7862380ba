package web

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/render"
)

// program returns a main.go with these imports beside draw and screen.
func program(body string, imports ...string) string {
	text := "package main\n\n"
	for _, path := range append(imports, gobuild.Module+"/draw", gobuild.Module+"/draw/screen") {
		text += "import " + quote(path) + "; "
	}
	return text + "\n" + body + "\n" // so the body starts on line 4
}

func TestAPageHasThePixelsOfARender(t *testing.T) {
	open(t, pageFile(t, 1, "fountain")).sameAsRender(60, "fountain")
	open(t, serve(t, "fire", "--seed=3")).sameAsRender(40, "fire", "--seed=3")
}

func TestAnyDisplayGetsSixtyStepsASecond(t *testing.T) {
	b := open(t, pageFile(t, 1, "fountain"), `
		requestAnimationFrame = (callback) => (globalThis.refresh = callback);
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			globalThis.told = (globalThis.told ?? 1) + (message.beats ?? 0);
			post.call(this, message);
		};`)
	b.await("step() === 1")
	for _, rate := range []float64{30, 50, 59.94, 60, 75, 120, 144} {
		// Two seconds of refreshes, each up to half a millisecond out.
		steps := eval[[]int](b, fmt.Sprintf(`await (async () => {
			const steps = [];
			for (let i = 0; i < 2 * %g; i++) {
				const before = step();
				refresh((globalThis.now = (globalThis.now ?? 0) + 1000 / %[1]g) + (i %% 3) / 4);
				await until(() => step() === told);
				steps.push(step() - before);
			}
			return steps;
		})()`, rate))
		sum := 0
		for _, n := range steps {
			sum += n
		}
		if sum < 118 || sum > 122 || slices.Max(steps)-slices.Min(steps) > 1 && rate != 30 || rate == 60 && slices.Min(steps[1:]) != 1 {
			t.Errorf("at %g Hz there are %d steps in two seconds: %v", rate, sum, steps)
		}
	}
}

// recorder notes each buffer that is sent to the speaker.
const recorder = `globalThis.heard = [];
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (when) {
		const { length, numberOfChannels: n } = this.buffer;
		const samples = Array.from({ length: length * n }, (_, i) => 32768 * this.buffer.getChannelData(i % n)[Math.floor(i / n)]);
		heard.push({ At: Math.round(when * 44100), Samples: samples });
		start.call(this, when);
	};`

type buffer struct {
	At      int
	Samples []int16
}

// pieceOf reports whether buffers are a stretch of a WAV file, and not silence.
func pieceOf(wav []byte, heard ...buffer) bool {
	var data []byte
	for _, b := range heard {
		data, _ = binary.Append(data, binary.LittleEndian, b.Samples)
	}
	return bytes.Contains(wav, data) && len(bytes.Trim(data, "\x00")) > 0
}

func TestMusicIsThatOfARenderWithNoGap(t *testing.T) {
	b := open(t, pageFile(t, 2, "intro"), recorder)
	b.sameAsRender(20, "intro")
	if eval[bool](b, `heard.length > 0 || $("#hint").hidden`) {
		t.Error("it does not wait for a click")
	}
	b.click("#picture")
	b.click("#pause")
	b.await("heard.length >= 120")
	heard := eval[[]buffer](b, "heard.slice(0, 120)")
	for i := range heard {
		if heard[i].At != heard[0].At+i*screen.SamplesPerStep {
			t.Fatalf("buffer %d starts %d samples after the first", i, heard[i].At-heard[0].At)
		}
	}
	if !pieceOf(output(t, render.Command, "intro.wav", "intro"), heard...) {
		t.Error("the samples differ")
	}
}

func TestAProgramHasItsOwnSizeSoundAndInput(t *testing.T) {
	dir := write(t, "main.go", program(`
		var n int16
		func sound(samples []int16) { for i := range samples { n += 257; samples[i] = n } }
		func frame(c *draw.Canvas) {
			c.Clear(draw.Color(n) & 0xffff)
			if x, y := screen.Pointer(); screen.LeftButton.Held() { println("pressed at", int(x), int(y)) }
			if screen.Key('w').Held() { println("W is down") }
			if screen.Space.Held() { panic("enough") }
		}
		func main() { screen.Show{Width: 100, Height: 50, Frame: frame, Sound: sound}.Run() }`))
	b := open(t, pageFile(t, 1, dir), recorder)
	b.sameAsRender(9, dir)
	b.click("#pause")
	// 13 times its size fits, and so it starts at (33, 59).
	b.do(chromedp.MouseClickXY(33+13*20+6, 59+13*10+6))
	b.awaitLog("pressed at 20 10")
	b.await("heard.length > 0")
	if !pieceOf(output(t, render.Command, "own.wav", dir, "--frames=3600"), eval[buffer](b, "heard[0]")) {
		t.Error("the samples differ")
	}
	b.do(chromedp.KeyEvent("w"))
	b.awaitLog("W is down")
	b.do(chromedp.KeyEvent("f"))
	b.await("document.fullscreenElement")
	b.do(chromedp.KeyEvent(" "))
	b.awaitText("#notice", "panic: enough")
}

// Every page runs its programs in the same kind of worker.
func TestAProgramReachesNeitherStorageNorItsServer(t *testing.T) {
	b := open(t, serve(t, write(t, "main.go", `package main
		import "syscall/js"
		func refused(name string, try func()) {
			defer func() { println(name, recover() != nil) }()
			try()
		}
		func main() {
			self := js.Global()
			refused("localStorage", func() { self.Get("localStorage").Call("key", 0) })
			refused("indexedDB", func() { self.Get("indexedDB").Call("open", "work") })
			refused("request", func() {
				request := self.Get("XMLHttpRequest").New()
				request.Call("open", "GET", self.Get("server").String()+"/probe", false)
				request.Call("send")
			})
		}`)), `const Real = Worker; Worker = function (url) { return new Real(url + encodeURIComponent(";self.server='" + location.origin + "'")) }`)
	b.awaitText("#notice", "The end")
	for _, name := range []string{"localStorage", "indexedDB", "request"} {
		b.awaitLog(name + " true")
	}
}

func TestAProjectWithAnOldEngineBorrowsTheTools(t *testing.T) {
	needBrowser(t)
	dir := write(t, "go.mod", "module old\ngo 1.26.0\nrequire "+gobuild.Module+" v0.0.0\nreplace "+gobuild.Module+" => ./engine\n",
		"engine/go.mod", "module "+gobuild.Module+"\ngo 1.26.0\n",
		"engine/draw/draw.go", "package draw\ntype Canvas struct{}\n",
		"engine/draw/screen/screen.go", "package screen\nimport "+quote(gobuild.Module+"/draw")+"\nfunc Run(string, func(*draw.Canvas)) {}\n",
		"main.go", program(`func main() { screen.Run("old", func(*draw.Canvas) {}) }`))
	path := filepath.Join(dir, "page.html")
	if got := clitest.Run(Command, dir, "-o", path); got.Status != 0 || !strings.Contains(got.Stderr, "copy of the engine") {
		t.Fatalf("got %+v", got)
	}
	html, err := os.ReadFile(path)
	check(t, err)
	open(t, fileURL(t, html)).await("step() > 1")
}

// The page is that of draw's own test, with a TestMain that picks it.
func TestTheSpriteKernelAgreesWithItsTwin(t *testing.T) {
	needBrowser(t)
	env, path := &cli.Env{Engine: clitest.Engine()}, filepath.Join(t.TempDir(), "out")
	target, err := prepare(t.Context(), env, gobuild.Folder(filepath.Join(clitest.Root, "draw")))
	check(t, err)
	target.Overlay[filepath.Join(target.Dir, "main_test.go")] = []byte(`package draw
		import ("os"; "testing")
		func TestMain(m *testing.M) {
			os.Args = append(os.Args, "-test.v", "-test.run=TestStampKernelAgrees", "-rapid.checks=1000", "-rapid.seed=1", "-rapid.nofailfile")
			m.Run()
		}`)
	_, err = target.goOutput(t.Context(), "test", "-c", "-trimpath", "-vet=off", tags, "-o", path)
	check(t, err)
	wasm, err := os.ReadFile(path)
	check(t, err)
	html, err := (&page{kind: "player", target: target, payloads: []payload{{"program", compress(wasm)}}}).html(t.Context(), env)
	check(t, err)
	b := open(t, fileURL(t, html))
	if b.await(`text("#notice")`); !strings.Contains(b.logged(), "--- PASS: TestStampKernelAgrees") {
		t.Error(b.text("#notice"), b.logged())
	}
}
