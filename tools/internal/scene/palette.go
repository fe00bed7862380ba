package scene

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
)

const maxPaletteFile = 1 << 20

var paletteNames = fx.PaletteNone.Names()[1:]

// WithPalette adds the flags of a command that draws.
func (f *Flags) WithPalette() *Flags {
	f.set.StringVar(&f.palette, "palette", "", "show only the colours of `NAME` ("+strings.Join(paletteNames, ", ")+"), or of a .hex, .gpl or .png file")
	f.set.BoolVar(&f.Options.Dither, "dither", false, "mix the palette's colours in an ordered pattern")
	return f
}

// loadPalette reads what --palette names, once.
func (f *Flags) loadPalette() (err error) {
	if f.palette == "" || f.Options.Palette != nil {
		return nil
	}
	if i := slices.Index(paletteNames, strings.ToLower(f.palette)); i >= 0 {
		f.Options.Palette = stage.PaletteOf(fx.Palette(i + 1))
		return nil
	}
	info, err := os.Stat(f.palette)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: no such palette or file%s; there are %s", f.palette, spell.Hint(f.palette, paletteNames), strings.Join(paletteNames, ", "))
	} else if err == nil && (!info.Mode().IsRegular() || info.Size() > maxPaletteFile) {
		return fmt.Errorf("%s: a palette is a file of at most %d bytes", f.palette, maxPaletteFile)
	}
	data, err := os.ReadFile(f.palette)
	if err == nil {
		f.paletteFile = f.palette
		f.Options.Palette, err = parsePalette(f.palette, data)
	}
	return err
}

// parsePalette returns a file's different colours, in its order.
func parsePalette(name string, data []byte) (palette draw.Palette, err error) {
	var colors []draw.Color
	if image, err := picture.Decode(data); err == nil {
		colors = slices.DeleteFunc(image.Pix, func(c draw.Color) bool { return c < draw.Black })
	} else if bytes.HasPrefix(data, []byte("\x89PNG")) {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if colors, err = parseColors(name, data); err != nil {
		return nil, err
	}
	for _, color := range colors {
		if !slices.Contains(palette, color.Light()) {
			palette = append(palette, color.Light())
		}
		if len(palette) > fx.MaxPalette {
			return nil, fmt.Errorf("%s: has over %d colours", name, fx.MaxPalette)
		}
	}
	if palette == nil {
		return nil, fmt.Errorf("%s: has no solid colour", name)
	}
	return palette, nil
}

// parseColors reads GIMP's format, or lines of six hexadecimal digits.
func parseColors(name string, data []byte) (colors []draw.Color, err error) {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	isGIMP := strings.HasPrefix(strings.TrimSpace(text), "GIMP Palette")
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || line[0] == ';' || words[0] == "#":
		case !isGIMP:
			digits := strings.TrimPrefix(strings.TrimSpace(line), "#")
			color, err := strconv.ParseUint(digits, 16, 32)
			if err != nil || len(digits) != 6 {
				return nil, fmt.Errorf("%s:%d: %.40q is not a colour of six hexadecimal digits, such as ff8000", name, i+1, line)
			}
			colors = append(colors, draw.Color(color))
		case words[0] != "GIMP" && words[0][0] != '#' && !strings.Contains(words[0], ":"):
			var color draw.Color
			for _, word := range append(words, "", "")[:3] {
				level, err := strconv.ParseUint(word, 10, 8)
				if err != nil {
					return nil, fmt.Errorf("%s:%d: %.40q is not three numbers from 0 to 255", name, i+1, line)
				}
				color = color<<8 | draw.Color(level)
			}
			colors = append(colors, color)
		}
	}
	return colors, nil
}

// checkDither refuses a dither that would do nothing.
func (s *Source) checkDither() error {
	if !s.Options.Dither || s.Options.Palette != nil {
		return nil
	}
	if s.Effect != nil {
		if r := s.Effect.View.Retro; r != nil && (r.Palette != fx.PaletteNone || len(r.Colors) > 0) {
			return nil
		}
	}
	return cli.Usagef("--dither needs a --palette")
}

// Prepare makes the source's program ready to build. One that is not an effect's
// gains a file that sets the palette, if there is one.
func (s *Source) Prepare(ctx context.Context, env *cli.Env, text gobuild.Source) (*gobuild.Program, error) {
	p, err := gobuild.Prepare(ctx, env.Engine, text)
	if err != nil || s.Effect != nil || s.Options.Palette == nil {
		return p, err
	}
	files, _, _ := p.Go(ctx, "list", "-e", "-deps", "-f={{.ImportPath}}{{range .GoFiles}} {{$.ImportPath}}/{{.}}{{end}}", p.Package)
	uses := func(path string) bool { return slices.Contains(strings.Fields(string(files)), gobuild.Module+path) }
	if uses("/draw/gpu") {
		return nil, cli.Usagef("--palette does not apply to what OpenGL draws, though mote render takes it")
	}
	if uses("/draw/screen") && !uses("/draw/screen/palette.go") {
		env.Warnf("warning: the project's copy of the engine has no palettes, so mote's own engine is used")
		if p, err = gobuild.Prepare(ctx, env.Engine, gobuild.Borrowing(s.Folder)); err != nil {
			return nil, err
		}
	}
	p.Overlay[filepath.Join(p.Dir, p.Package, "mote_palette.go")] = fmt.Appendf(nil,
		"package main\n\nimport (\n\t%q\n\t%q\n)\n\nfunc init() { screen.UsePalette(%#v, %t) }\n",
		gobuild.Module+"/draw", gobuild.Module+"/draw/screen", s.Options.Palette, s.Options.Dither)
	return p, nil
}
