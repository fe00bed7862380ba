//go:build linux && cgo

package glsl

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

func prepare(t testing.TB, source gobuild.Source) *gobuild.Program {
	t.Helper()
	p, err := gobuild.Prepare(t.Context(), clitest.Engine(), source)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func translate(t testing.TB, p *gobuild.Program) *Shaders {
	t.Helper()
	s, err := Of(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// validate has the reference compiler check each stage. A layer's number is a
// constant, so one layer's text holds all the others'.
func validate(t *testing.T, s *Shaders) {
	clitest.Need(t, "glslangValidator")
	text := bytes.Clone(bytes.TrimSuffix(s.Text, []byte{0}))
	for i, stage := range []string{"frag", "vert"} {
		if s.StageAt != 0 {
			text[s.StageAt] = byte('0' + i)
		} else if i > 0 {
			return
		}
		validator := exec.Command("glslangValidator", "--stdin", "-S", stage)
		validator.Stdin = bytes.NewReader(text)
		if out, err := validator.CombinedOutput(); err != nil {
			t.Errorf("%s: %.2000s", stage, out)
		}
	}
}

// runOnDisplay builds a program as it stands, and returns what it prints.
func runOnDisplay(t testing.TB, p *gobuild.Program, env ...string) (string, error) {
	display, _ := clitest.StartDisplay(t, 24)
	file := filepath.Join(t.TempDir(), "program")
	if err := p.Build(t.Context(), file); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), file)
	command.Env = append(command.Environ(), append(env, "DISPLAY="+display)...)
	out, err := command.CombinedOutput()
	return string(out), err
}

func TestOpenGLDrawsWhatGoDoes(t *testing.T) {
	t.Parallel()
	seeds := 4
	if os.Getenv("MOTE_LONG") != "" {
		seeds = 40
	}
	files := gobuild.Generated{"seeds.go": generated(seeds)}
	for _, name := range []string{"main.go", "traps.go"} {
		files[name], _ = os.ReadFile(filepath.Join("testdata/compare", name))
	}
	p := prepare(t, files)
	s := translate(t, p)
	t.Run("glslang", func(t *testing.T) { validate(t, s) })
	p.Overlay[s.Path()] = s.forThisBuild()
	out, err := runOnDisplay(t, p)
	if strings.Contains(out, "there is no OpenGL") {
		t.Skip(out)
	} else if err != nil || strings.Count(out, "\n") < 10+seeds {
		t.Fatalf("%v\n%s", err, out)
	}
	for line := range strings.Lines(out) {
		var name string
		var wrong, varied int
		if fmt.Sscan(line, &name, &wrong, &varied); wrong > 0 || varied < 5 {
			t.Errorf("%s: %d channels in a million differ, and %d%% of the picture is not plain", name, wrong, varied)
		}
	}
}

// Mesa is told to draw nothing, which leaves what a real GPU would leave to the processor.
func BenchmarkProcessorTimeOfAFrame(b *testing.B) {
	p := prepare(b, gobuild.Folder("testdata/cost"))
	s := translate(b, p)
	p.Overlay[s.Path()] = s.forThisBuild()
	var ms float64
	for b.Loop() {
		out, err := runOnDisplay(b, p, "GALLIUM_NOOP=1")
		if _, unread := fmt.Sscan(out, &ms); err != nil || unread != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms, "ms/frame")
}

func TestTheShadersInTheTreeAreValidAndTranslated(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"demos/odyssey", "demos/lessons/10-gpu", "demos/lessons/10-gpu/solution", "tools/new/template/gpu"} {
		s := translate(t, prepare(t, gobuild.Folder(filepath.Join(clitest.Root, dir))))
		if kept, _ := os.ReadFile(s.Path()); !bytes.Equal(kept, s.File()) {
			t.Errorf("run mote shaders %s", dir)
		}
		validate(t, s)
	}
}

const oneShader = `package main

import ("github.com/mote4k/mote/draw/gpu"; "github.com/mote4k/mote/psys/fmath")

var _, global, list = fmath.Sin, float32(0), []float32{1}

func shader(at gpu.Vec2, time float32) gpu.Vec3 {
	%s
	return gpu.Vec3{}
}

func main() { gpu.Show{Steps: 2, Draw: func() { gpu.Pixels(shader) }}.Run() }
`

func TestWhatCannotBeTranslatedIsRefusedAtItsLine(t *testing.T) {
	t.Parallel()
	for statement, says := range map[string]string{
		"time = float32(100 >> uint32(time) + uint32(0))": "shift by anything but a constant",
		"time = float32(uint32(time) >> 33)":              "shift by anything but a constant",
		"time = fmath.Sin(time)":                          "radians",
		"x := 0.5; time = float32(x)":                     "float64",
		"global = 1":                                      "change the package's variable",
		"time = list[0]":                                  "an array",
		"time = shader(at, 1).X":                          "recurse",
		"f := func() {}; f()":                             "a function as a value",
		"p := &time; *p = 1":                              "pointer",
	} {
		_, err := Of(t.Context(), prepare(t, gobuild.Main(fmt.Sprintf(oneShader, statement))))
		if text := fmt.Sprint(err); !strings.Contains(text, "main.go:8: ") || !strings.Contains(text, says) || !strings.Contains(text, "instead: ") {
			t.Errorf("%s: %v", statement, err)
		}
	}
}

func TestAProgramSaysWhyItCannotDraw(t *testing.T) {
	t.Parallel()
	for says, spoil := range map[string]func(p *gobuild.Program, s *Shaders) []string{
		"shader has changed since shaders_gen.go was written": func(p *gobuild.Program, s *Shaders) []string {
			os.WriteFile(filepath.Join(p.Dir, "main.go"), fmt.Appendf(nil, oneShader, "time++"), 0o666)
			return nil
		},
		"the OpenGL driver rejects a shader": func(p *gobuild.Program, s *Shaders) []string {
			s.Text = bytes.Replace(s.Text, []byte("void main"), []byte("void mian"), 1)
			return nil
		},
		"shaders need OpenGL 4.3": func(*gobuild.Program, *Shaders) []string { return []string{"MESA_GL_VERSION_OVERRIDE=3.1"} },
	} {
		dir := t.TempDir()
		os.WriteFile(filepath.Join(dir, "main.go"), fmt.Appendf(nil, oneShader, ""), 0o666)
		p := prepare(t, gobuild.Folder(dir))
		s := translate(t, p)
		env := spoil(p, s)
		os.WriteFile(s.Path(), s.File(), 0o666)
		if out, err := runOnDisplay(t, p, env...); strings.Contains(out, "there is no OpenGL") {
			t.Skip(out)
		} else if fmt.Sprint(err) != "exit status 1" || !strings.Contains(out, says) {
			t.Errorf("%v: %s\nwant %q", err, out, says)
		}
	}
}
