//go:build unix

// Bench times mote beside its peers, and prints medians and ratios.
//
// A row is one piece of work done by two contenders. They take turns, so that both
// meet the same noise. To add rows, add a function like particleRows to main.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"
)

// A row is one piece of work, done by mote and by a peer.
type row struct {
	work       string
	unit       string // of a sample's cost
	mote, peer contender
	peerName   string
}

// A contender gets ready for a row's work, or says why it cannot.
type contender func(*workshop) (trial, error)

// A trial does the work for about as long as asked.
type trial func(time.Duration) (sample, error)

// A sample is the result of a trial.
type sample struct {
	cost float64
	live float64 // the mean number of particles that the cost is shared among
}

func main() {
	peers := flag.String("peers", "../shared/bench", "the `folder` that holds the peers' source")
	only := flag.String("only", "", "run the rows whose work matches this `regexp`")
	rounds := flag.Int("rounds", 9, "turns for each side")
	length := flag.Duration("time", 100*time.Millisecond, "the length of a turn")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	if err != nil || *rounds < 1 || flag.NArg() != 0 {
		flag.Usage()
		os.Exit(2)
	}
	rows := slices.DeleteFunc(slices.Concat(particleRows(), fieldRows(), canvasRows(), packedRows()), func(r row) bool { return !wanted.MatchString(r.work) })
	fmt.Printf("%s %s/%s, %d cores; medians of %d turns\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *rounds)
	w := &workshop{peers: *peers, rounds: *rounds, length: *length}
	err = w.report(os.Stdout, rows)
	w.close()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// report runs the rows and prints their table.
func (w *workshop) report(out io.Writer, rows []row) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "work\tunit\tmote\tlive\tbeside\tpeer\tlive\tpeer/mote\t")
	for _, r := range rows {
		mote, peer, absent, err := w.compare(r)
		if err != nil {
			return fmt.Errorf("%s: %w", r.work, err)
		}
		fmt.Fprintf(table, "%s\t%s\t%.2f\t%.0f\t%s\t", r.work, r.unit, mote.cost, mote.live, r.peerName)
		if absent != nil {
			fmt.Fprintf(table, "-\t-\t-\tskipped: %v\n", absent)
			continue
		}
		fmt.Fprintf(table, "%.2f\t%.0f\t%.2f\t\n", peer.cost, peer.live, peer.cost/mote.cost)
	}
	return table.Flush()
}

// compare returns the median sample of each contender, or why the peer is absent.
func (w *workshop) compare(r row) (mote, peer sample, absent, err error) {
	ours, err := r.mote(w)
	if err != nil {
		return mote, peer, nil, err
	}
	trials := []trial{ours}
	theirs, absent := r.peer(w)
	if absent == nil {
		trials = append(trials, theirs)
	}
	runtime.GC() // now, rather than during a turn
	var samples [2][]sample
	for range w.rounds {
		for i, run := range trials {
			s, err := run(w.length)
			if err != nil {
				return mote, peer, nil, err
			}
			samples[i] = append(samples[i], s)
		}
	}
	return median(samples[0]), median(samples[1]), absent, nil
}
