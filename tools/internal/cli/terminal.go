package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
	"unicode"

	"golang.org/x/term"
)

// Printable spells out the characters of s that would drive a terminal or
// reorder its text. New lines and tabs stay.
func Printable(s string) string {
	var out strings.Builder
	for _, r := range s {
		if r == '\n' || r == '\t' || !unicode.IsControl(r) && !unicode.Is(unicode.Bidi_Control, r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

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
