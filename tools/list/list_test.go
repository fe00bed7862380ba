package list

import (
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/scene"
)

func names(listing string) (names []string) {
	for line := range strings.Lines(listing) {
		names = append(names, strings.Fields(line)[0])
	}
	return names
}

func TestEachBuiltInIsListedOnce(t *testing.T) {
	got := clitest.Run(Command)
	listed := names(got.Stdout)
	if got.Status != 0 || !slices.Equal(listed, scene.BuiltIns()) || !slices.Contains(listed, "starfield") || !slices.Contains(listed, "million") {
		t.Fatalf("%+v", got)
	}
	if slices.Sort(listed); len(slices.Compact(listed)) != len(scene.BuiltIns()) {
		t.Error("two built-ins share a name")
	}
}

func TestEffectsOfAFileAreListedInOrder(t *testing.T) {
	got := clitest.Pipe("r_part zap\n{\ncount 1\n}\nr_part boom\n{\ncount 2\n}\n", Command, "-")
	if !slices.Equal(names(got.Stdout), []string{"zap", "boom"}) || strings.Count(got.Stdout, "3D effect") != 2 {
		t.Errorf("%+v", got)
	}
}

func TestTextFromAFileStaysOnItsLine(t *testing.T) {
	got := clitest.Pipe("version = 1\n"+`name = "a\nb\u001b[2J"`+"\n"+`about = "c\td\re"`+"\n[[emitter]]", Command, "-")
	if got.Status != 0 || strings.Count(got.Stdout, "\n") != 1 || strings.ContainsAny(got.Stdout, "\x1b\t\r") {
		t.Errorf("%+v", got)
	}
}

func TestMistakes(t *testing.T) {
	for line, status := range map[string]int{".": 1, "list.go": 1, "gone.toml": 1, "--format gd": 2, "fire smoke": 2} {
		if got := clitest.Run(Command, strings.Fields(line)...); got.Status != status || got.Stdout != "" || got.Stderr == "" {
			t.Errorf("%s: got %+v, want status %d", line, got, status)
		}
	}
}
