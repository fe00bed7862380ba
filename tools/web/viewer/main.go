//go:build js

// Viewer is the Go half of the viewer page. Each run does the one job that
// page/viewer.ts gives it: it plays an effect, or makes a file of it.
package main

import (
	"bytes"
	"context"
	"strings"
	"syscall/js"
	"testing/fstest"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/check"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/scene"
)

// An object is what syscall/js turns into one of JavaScript's.
type object = map[string]any

var job = js.Global().Get("job")

func reply(answer object) { js.Global().Call("reply", answer) }

func main() {
	source, err := open()
	if to := job.Get("format"); err == nil && to.IsUndefined() {
		err = play(source)
	} else if err == nil {
		err = export(source, to.String(), source.Name+job.Get("extension").String())
	}
	if err != nil {
		reply(object{"error": err.Error()})
	}
}

func open() (*scene.Source, error) {
	flags, name := &scene.Flags{Options: stage.Options{Seed: 1}}, job.Get("name").String()
	if job.Get("builtIn").Bool() {
		return flags.BuiltIn(name)
	}
	files := fstest.MapFS{}
	for i := range job.Get("files").Length() {
		path, content := job.Get("files").Index(i).Index(0), job.Get("files").Index(i).Index(1)
		data := make([]byte, content.Length())
		js.CopyBytesToGo(data, content)
		files[path.String()] = &fstest.MapFile{Data: data}
	}
	source, err := flags.OpenFS(files, name)
	if n := job.Get("effect").Int(); err == nil && 1 <= n && n <= len(source.File.Effects) {
		return flags.Pick(source, source.File.Effects[n-1])
	}
	return source, err
}

func play(source *scene.Source) error {
	sc, err := source.Scene()
	if err != nil {
		return err
	}
	var effects, paths []any
	opened := object{"title": source.Name, "about": sc.Summary, "report": "", "effect": 0}
	if file := source.File; file != nil {
		for i, effect := range file.Effects {
			if effects = append(effects, effect.Name); effect == source.Effect {
				opened["effect"] = i + 1
			}
		}
		for _, path := range file.Paths() {
			paths = append(paths, path)
		}
		report := check.Report(file)
		if sc.Stage.Why != "" {
			report += "warning: " + sc.Stage.Why + "\n"
		}
		opened["report"] = report
	}
	opened["effects"], opened["paths"] = effects, paths
	reply(opened)

	show := screen.Show{Width: sc.Width, Height: sc.Height, Steps: sc.Steps, Frame: sc.Frame, Sound: sc.Sound}
	if st := sc.Stage; st != nil {
		show = screen.Show{Step: steer(st), Draw: func(c *draw.Canvas) { st.Draw(c) }}
	} else if sc.Music != nil {
		show = screen.Show{Steps: sc.Steps, Music: sc.Music, Step: sc.Step, Draw: sc.Draw}
	}
	show.Run()
	return nil
}

// steer returns a step in which a drag turns a 3D effect, or moves a flat one.
func steer(st *stage.Stage) func() {
	var lastX, lastY float32
	var held bool
	return func() {
		x, y := screen.Pointer()
		dragged := held && (x != lastX || y != lastY)
		if held = screen.LeftButton.Held(); held && dragged && st.Is3D() {
			st.Orbit((lastX-x)/2, (y-lastY)/2)
		} else if held && dragged {
			st.PointAt(x, y, screen.DefaultWidth, screen.DefaultHeight)
		}
		lastX, lastY = x, y
		st.Step()
	}
}

func export(source *scene.Source, to, name string) (err error) {
	var data []byte
	var notes []string
	prefix := "lost: "
	if to == "gif" {
		prefix = "warning: "
		data, notes, err = gif(source)
	} else {
		data, notes, err = format.Encode(source.Bare().Effect, to, name, source.File)
	}
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, note := range notes {
		text.WriteString(prefix + note + "\n")
	}
	content := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(content, data)
	reply(object{"name": name, "data": content, "notes": text.String()})
	return nil
}

func gif(source *scene.Source) (data []byte, warnings []string, err error) {
	subject, err := source.Subject()
	if err != nil {
		return nil, nil, err
	}
	subject.Length = 0 // of a long demo too, only the first few seconds
	take, err := film.Plan(subject, film.Options{Kind: film.GIF})
	if err != nil {
		return nil, nil, err
	}
	take.Progress = func(done, total int) { reply(object{"share": float64(done) / float64(total)}) }
	var out bytes.Buffer
	err = take.Encode(context.Background(), &out)
	return out.Bytes(), take.Warnings(), err
}
