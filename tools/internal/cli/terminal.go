package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/term"

	"github.com/mote4k/mote/psys/format/spell"
)

// Printable makes text safe for a terminal. New lines, tabs and the joiners of
// scripts and emoji stay.
func Printable(s string) string { return spell.Printable(s, "\n\t\u200c\u200d") }

// Interruptible returns a context that Ctrl-C or a hang-up cancels, so that a
// command can tidy up. An action that returns the context's error exits with
// status 130.
func Interruptible() (ctx context.Context, stop func()) {
	const hangUp = syscall.Signal(1) // SIGHUP, which a browser has no name for
	ctx, hangUps := context.Background(), func() {}
	if !signal.Ignored(hangUp) { // as it is under nohup
		// These are caught to the end, as the terminal and the shell each send one.
		ctx, hangUps = signal.NotifyContext(ctx, hangUp)
	}
	ctx, interrupts := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, interrupts) // a second Ctrl-C ends the program at once
	return ctx, func() {
		interrupts()
		hangUps()
	}
}

func interrupted(err error) bool { return errors.Is(err, context.Canceled) }

// Progress returns a function to call as long work goes on, and one to call
// at its end. If standard error is a terminal, a bar appears there once the
// work has taken half a second. A library for that would bring in net/http, and
// with it a megabyte.
func (e *Env) Progress(label string) (update func(done, total int), finish func()) {
	file, ok := e.Stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return func(int, int) {}, func() {}
	}
	const width = 40
	var mu sync.Mutex
	next := time.Now().Add(time.Second / 2)
	update = func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); now.After(next) && total > 0 {
			next, done = now.Add(time.Second/10), min(done, total)
			fmt.Fprintf(file, "\r%s %3d%% |%-*s|", label, 100*done/total, width, strings.Repeat("█", width*done/total))
		}
	}
	return update, func() { fmt.Fprintf(file, "\r%*s\r", len(label)+len(" 100% ||")+width, "") }
}
