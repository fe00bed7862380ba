package trace

import (
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// ball is one particle, which leaves at 30 pixels a second on each axis.
const ball = `point_velocity_min=30
point_velocity_max=30
point_weight=0
point_scale=2
point_scalefactor=1
point_alpha=1
point_red=1
point_redfactor=1
point_green=0.5
point_bluefactor=-1
emitter_particles_per_burst=1
`

// rows runs the command, and returns the lines of CSV below the header.
func rows(t *testing.T, stdin string, args ...string) [][]string {
	t.Helper()
	got := clitest.Pipe(stdin, Command, args...)
	lines, err := csv.NewReader(strings.NewReader(got.Stdout)).ReadAll()
	if got.Status != 0 || err != nil || strings.Join(lines[0], ",") != "step,emitter,age,x,y,z,size,angle,r,g,b,a" {
		t.Fatalf("%v: %+v", err, got)
	}
	return lines[1:]
}

func column(rows [][]string, name string) (numbers []float64) {
	for _, row := range rows {
		n, _ := strconv.ParseFloat(row[slices.Index(strings.Split(header, ","), name)], 64)
		numbers = append(numbers, n)
	}
	return numbers
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

func TestColumns(t *testing.T) {
	got := rows(t, ball, "-", "--steps", "15")
	for name, want := range map[string]float64{
		"step": 15, "emitter": 0, "age": 0.25, "x": 7.5, "y": 7.5, "z": 0, "size": 2.25, "angle": 180,
		"r": 1, "g": 0.5, "b": 0, "a": 0.75, // red and blue have left the range that can be drawn
	} {
		if !slices.EqualFunc(column(got, name), []float64{want}, near) {
			t.Errorf("%s is %v, want %v", name, column(got, name), want)
		}
	}
}

func TestStepsAndFiring(t *testing.T) {
	for args, ages := range map[string][]float64{ // in steps
		"--steps 7 --every 3":   {3, 6},
		"--steps 61":            nil,
		"--steps 6 --fire once": {6},
		"--steps 6 --fire hold": {6, 4, 2}, // the gate of 20 ms refuses every other one
		"--steps 15 --fire 0.1": {15, 9, 3},
	} {
		got := column(rows(t, ball, strings.Fields("- "+args)...), "age")
		if !slices.EqualFunc(got, ages, func(age, steps float64) bool { return near(60*age, steps) }) {
			t.Errorf("%s gives the ages %v, want %v steps", args, got, ages)
		}
	}
}

func TestTheSeedDecides(t *testing.T) {
	for _, name := range []string{"fire", "fountain"} {
		trace := func(seed string) []float64 { return column(rows(t, "", name, "--steps", "20", "--seed", seed), "x") }
		if first := trace("7"); !slices.Equal(first, trace("7")) || slices.Equal(first, trace("8")) {
			t.Errorf("%s does not follow its seed", name)
		}
	}
}

func TestADemoGivesAParabola(t *testing.T) {
	got := rows(t, "", "fountain", "--steps", "12", "--every", "1")
	var heights []float64 // of the first particle, which stays the oldest
	for _, row := range slices.CompactFunc(got, func(a, b []string) bool { return a[0] == b[0] }) {
		heights = append(heights, column([][]string{row}, "y")...)
	}
	bend := func(i int) float64 { return heights[i] - 2*heights[i+1] + heights[i+2] }
	if last := len(heights) - 3; last < 5 || near(bend(0), 0) || !near(bend(0), bend(last)) {
		t.Errorf("the heights %v have no steady acceleration", heights)
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{ // as TOML spells them
		`a,\"b\";c`:    `a,"b";c`,
		`=SUM(A1)`:     `'=SUM(A1)`,
		` @cmd`:        `' @cmd`,
		`two\r\nlines`: `two\r\nlines`,
		`\u001b[2J`:    `\x1b[2J`,
		`火花`:           `火花`,
	} {
		got := rows(t, "version = 1\n[[emitter]]\nemit.burst = 1\nname = \""+name+"\"", "-", "--steps", "1")
		if len(got) != 1 || got[0][1] != want {
			t.Errorf("%s gives %q, want the cell %q", name, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		args    string
		status  int
		message string
	}{
		{"fire --steps -1", 2, "--steps must be from 0"},
		{"fire --steps 5184001", 2, "limit of 5184000"},
		{"fire --every 0", 2, "at least 1"},
		{"fire --steps 5 --every 6", 2, "more than --steps"},
		{"fountain --fire hold", 2, "does not apply"},
		{"fier", 1, `did you mean "fire"`},
		{".", 1, "is a folder"},
		{"-", 1, "stdin: is empty"},
	} {
		got := clitest.Run(Command, strings.Fields(c.args)...)
		if got.Status != c.status || got.Stdout != "" || !strings.Contains(got.Stderr, c.message) {
			t.Errorf("%s: got %+v, want status %d and %q", c.args, got, c.status, c.message)
		}
	}
}
