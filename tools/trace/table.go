package trace

import (
	"bufio"
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
)

const header = "step,emitter,age,x,y,z,size,angle,r,g,b,a"

// A table writes particles as CSV.
type table struct {
	w        *bufio.Writer
	emitters []string // as cells
	step     int
	err      error
}

func newTable(w io.Writer, emitters []string) *table {
	t := &table{w: bufio.NewWriterSize(w, 1<<16)}
	for i, name := range emitters {
		t.emitters = append(t.emitters, cell(cmp.Or(name, strconv.Itoa(i))))
	}
	_, t.err = t.w.WriteString(header + "\n")
	return t
}

// cell returns a name as text that neither a terminal nor a spreadsheet obeys.
func cell(name string) string {
	name = strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(cli.Printable(name))
	if strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 {
		name = "'" + name
	}
	if strings.ContainsAny(name, `,;"`) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

func (t *table) row(p *fx.Particle) {
	drawn := func(channel float32) float32 { return min(max(channel, 0), 1) }
	line := strconv.AppendInt(t.w.AvailableBuffer(), int64(t.step), 10)
	line = append(append(line, ','), t.emitters[p.Emitter]...)
	for _, v := range [...]float32{
		p.Age, p.Pos.X, p.Pos.Y, p.Pos.Z, p.Size, p.Angle,
		drawn(p.Color.R), drawn(p.Color.G), drawn(p.Color.B), drawn(p.Alpha),
	} {
		if v == 0 {
			v = 0 // and not -0
		}
		line = strconv.AppendFloat(append(line, ','), float64(v), 'f', -1, 32)
	}
	_, t.err = t.w.Write(append(line, '\n'))
}

func (t *table) flush() error { return t.w.Flush() }
