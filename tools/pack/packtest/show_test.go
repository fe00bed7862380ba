//go:build linux && amd64

package packtest

// The hosts of draw/screen, on the real SDL.

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// eachBuild runs a subtest on each of some builds of a program in testdata.
func eachBuild(t *testing.T, program string, flags []string, test func(*testing.T, *File)) {
	t.Parallel()
	for _, flag := range flags {
		t.Run(flag, func(t *testing.T) {
			t.Parallel()
			args := []string{filepath.Join("testdata", program), flag}
			if flag != ordinary {
				args = append(args, "--effort=0")
			}
			test(t, Pack(t, args...))
		})
	}
}

const ordinary, windowed, fullscreen = "--plain", "--fullscreen=false", "--fullscreen"

// eachSDL runs a subtest with the system's SDL2, and with sdl2-compat.
func eachSDL(t *testing.T, test func(t *testing.T, setting string)) {
	t.Run("SDL2", func(t *testing.T) { test(t, "LD_LIBRARY_PATH=") })
	t.Run("sdl2-compat", func(t *testing.T) {
		folder := os.Getenv("MOTE_SDL2_COMPAT")
		if folder == "" {
			t.Skip("set MOTE_SDL2_COMPAT to the folder of its libSDL2-2.0.so.0, as .ci/run does")
		}
		test(t, "LD_LIBRARY_PATH="+folder)
	})
}

func TestAWindowSurvivesAnySizeAndDepthAndReadsInput(t *testing.T) {
	eachBuild(t, "input", []string{ordinary, windowed, fullscreen}, func(t *testing.T, f *File) {
		eachSDL(t, func(t *testing.T, sdl string) {
			for _, depth := range []int{24, 16} {
				t.Run(fmt.Sprint(depth), func(t *testing.T) { workWindow(t, f, sdl, depth) })
			}
		})
	})
}

func workWindow(t *testing.T, f *File, sdl string, depth int) {
	const blue, red, green, yellow, white = 0x0000ff, 0xff0000, 0x00ff00, 0xffff00, 0xffffff
	display, picture := clitest.StartDisplay(t, depth)
	xdotool(t, display, "mousemove 0 0")
	p := f.start(t, sdl, "DISPLAY="+display, "SDL_FRAMEBUFFER_ACCELERATION=0", "SDL_RENDER_DRIVER=software")
	await := func(x, y int, want draw.Color) {
		t.Helper()
		p.await(t, fmt.Sprintf("(%d, %d) was %06x", x, y, want), func() bool {
			if depth == 16 { // in which some of SDL's paths round down
				got := draw.Color(binary.LittleEndian.Uint16(picture()[2*(y*1280+x):]))
				return got>>15<<23|got>>10&1<<15|got>>4&1<<7 == want&0x808080
			}
			return draw.Color(binary.LittleEndian.Uint32(picture()[4*(y*1280+x):])).Light() == want
		})
	}
	await(615, 350, blue)
	_, window, _ := strings.Cut(xdotool(t, display, "mousemove 640 360 getmouselocation"), "window:")
	work := func(commands string) { xdotool(t, display, strings.ReplaceAll(commands, "WINDOW", window)) }
	if f.args[1] != fullscreen {
		work("windowsize WINDOW 1280 640 windowmove WINDOW 0 40")
	}
	// Each pixel of the canvas is now 20 × 20, below a bar of 40.
	await(1275, 675, blue)
	work("windowfocus WINDOW mousemove 1000 600 mousemove 205 145")
	await(210, 150, white)
	for _, held := range []struct {
		device, name string
		color        draw.Color
	}{{"mouse", "3", red}, {"key", "w", green}, {"key", "Up", yellow}} {
		work(held.device + "down " + held.name)
		await(5, 45, held.color)
		work(held.device + "up " + held.name)
		await(5, 45, blue)
	}
	work("key Escape")
	p.awaitCleanEnd(t)
}

func TestAWindowWithAlphaIsOpaque(t *testing.T) {
	const withAlpha = `#include <unistd.h>
		struct surface { char before[32]; unsigned *pixels; } *SDL_CreateRGBSurfaceWithFormat(int, int, int, int, int), *s;
		void *SDL_GetWindowSurface(void *window) { return s = SDL_CreateRGBSurfaceWithFormat(0, 100, 70, 32, 0x16362004); }
		void SDL_UpdateWindowSurface(void *window) { _exit(s->pixels[100*70 - 1] != 0xff0000ff); }`
	eachBuild(t, "input", []string{windowed}, func(t *testing.T, f *File) {
		eachSDL(t, func(t *testing.T, sdl string) {
			f.start(t, sdl, "SDL_VIDEODRIVER=dummy", preload(t, withAlpha)).awaitCleanEnd(t)
		})
	})
}

func TestSwappedPixelsAreShownAndASecondShowStartsClear(t *testing.T) {
	eachBuild(t, "swap-pix", []string{windowed, fullscreen}, func(t *testing.T, f *File) {
		eachSDL(t, func(t *testing.T, sdl string) {
			p := f.record(t, sdl)
			p.awaitCleanEnd(t)
			want := draw.NewCanvas(64, 48)
			for n, level := range []draw.Color{1, 2, 3, 1, 2} {
				bmp, err := os.ReadFile(p.frameFile(n + 1))
				check(t, err)
				want.Clear(level)
				if err := sameFrame(bmp, want); err != nil {
					t.Errorf("frame %d: %v", n+1, err)
				}
			}
		})
	})
}

func TestMusicHasNoGapWhenFramesAreSlow(t *testing.T) {
	eachBuild(t, "slow-music", []string{ordinary, windowed, fullscreen}, func(t *testing.T, f *File) { f.PlayThrough(t) })
}

func TestADropperStartsFromAPathWithASpaceAndLeavesNothing(t *testing.T) {
	eachBuild(t, "slow-music", []string{"--dropper"}, func(t *testing.T, f *File) {
		moved := f.Path + " with * in its name"
		check(t, os.Rename(f.Path, moved))
		if f.Path = moved; f.IsELF() {
			t.Fatal("it is no dropper")
		}
		f.PlayThrough(t)
	})
}

func TestWithNoOpenGLAPackedFileEndsWithStatus1(t *testing.T) {
	eachBuild(t, "../../../internal/glsl/testdata/bare", []string{fullscreen}, func(t *testing.T, f *File) {
		p := f.start(t, "SDL_VIDEODRIVER=dummy")
		if <-p.ended; p.cmd.ProcessState.ExitCode() != 1 {
			t.Errorf("it ended with %v", p.cmd.ProcessState)
		}
	})
}
