// Package probe runs a packed file with no display, sound device or clock, one
// step at a time.
//
// A target slips a small library, the probe, in front of the system's. Each of
// its functions only sends its number and arguments here, and then takes orders:
// to send or receive some memory, and last to return a value. So the file that
// runs is the very one that is written, and nothing depends on real time.
package probe

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A Rig is a target's side of a probe.
type Rig struct {
	// Fakes returns the probe's functions, for one run.
	Fakes func() []Fake
	// Command puts a probe with functions of those names in dir, and returns what
	// runs the file there with it. The probe reads orders and writes calls.
	Command func(ctx context.Context, file, dir string, names []string, orders, calls *os.File) (*exec.Cmd, error)
}

// A Fake stands in for a C function. One with no Answer just returns 0.
type Fake struct {
	Name   string
	Answer func(p *Process, args *Args) (result uint64)
}

// Do returns the Answer that does something, and returns 0.
func Do(act func(*Process, *Args)) func(*Process, *Args) uint64 {
	return func(p *Process, args *Args) uint64 {
		act(p, args)
		return 0
	}
}

// Args are a call's integer arguments, and whatever lies behind them.
type Args [16]uint64

type call struct {
	Number uint64
	Args   Args
}

type order struct{ Kind, Address, Size uint64 } // the result, in place of an address

const (
	toReceive = iota
	toSend
	toReturn
)

// Constants are what a probe's listing needs to know of the exchange.
func Constants() map[string]int {
	return map[string]int{"ARGS_SIZE": binary.Size(Args{}), "ORDER_SIZE": binary.Size(order{}), "TO_SEND": toSend, "TO_RETURN": toReturn}
}

// Stubs returns the lines that begin each function: they go to the label ask,
// with the function's number in eax. A function's label is "fake_" and its name.
func Stubs(names []string) string {
	var text strings.Builder
	for i, name := range names {
		fmt.Fprintf(&text, "fake_%s: push %d\npop rax\njmp ask\n", name, i)
	}
	return text.String()
}

// patience is how long a program may go without a call, on however busy a machine.
const patience = 5 * time.Minute

// A Process is a packed file that runs with a probe.
type Process struct {
	host
	fakes         []Fake
	command       *exec.Cmd
	orders, calls *os.File
	err           error // the first of the exchange
}

// Start runs a file. It may write in dir. If adjust is not nil, it may change the command first.
func (r *Rig) Start(ctx context.Context, file, dir string, adjust func(*exec.Cmd)) (_ *Process, err error) {
	p := &Process{fakes: r.Fakes()}
	var names []string
	for _, fake := range p.fakes {
		names = append(names, fake.Name)
	}
	var orders, calls, complaints *os.File
	defer func() {
		orders.Close()
		calls.Close()
		if complaints.Close(); err != nil {
			p.orders.Close()
			p.calls.Close()
		}
	}()
	if orders, p.orders, err = os.Pipe(); err != nil {
		return nil, err
	}
	if p.calls, calls, err = os.Pipe(); err != nil {
		return nil, err
	}
	// A file, since whatever the program leaves running would hold a pipe open.
	if complaints, err = os.CreateTemp(dir, "stderr-"); err != nil {
		return nil, err
	}
	if p.command, err = r.Command(ctx, file, dir, names, orders, calls); err != nil {
		return nil, err
	}
	if p.command.Dir, p.command.Stderr = dir, complaints; adjust != nil {
		adjust(p.command)
	}
	return p, p.command.Start()
}

// Stop ends the program, if it is still running.
func (p *Process) Stop() {
	p.command.Process.Kill()
	p.command.Wait()
	p.orders.Close()
	p.calls.Close()
}

// Used returns the processor's time that the program's first thread has had, where Linux tells.
func (p *Process) Used() (used time.Duration) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/schedstat", p.command.Process.Pid))
	fmt.Sscan(string(text), &used)
	return used
}

// Next runs the program until it shows a picture. The step is valid until the
// next call. The error is io.EOF if the program ends with status 0.
func (p *Process) Next() (*Step, error) {
	p.step.Sound, p.shown = p.step.Sound[:0], false
	for p.turns = 0; !p.shown && p.err == nil; {
		var c call
		p.calls.SetReadDeadline(time.Now().Add(patience))
		if p.err = binary.Read(p.calls, binary.LittleEndian, &c); p.err != nil {
			break
		}
		if c.Number >= uint64(len(p.fakes)) {
			return nil, errors.New("wrote into the probe's pipe")
		}
		var result uint64
		if answer := p.fakes[c.Number].Answer; answer != nil {
			result = answer(p, &c.Args)
		}
		p.send(order{toReturn, result, 0})
	}
	switch {
	case p.err == nil:
		return &p.step, nil
	case errors.Is(p.err, os.ErrDeadlineExceeded):
		return nil, fmt.Errorf("hung for %v", patience)
	case errors.Is(p.err, errStuck), errors.Is(p.err, errHuge):
		return nil, p.err
	case p.command.Wait() == nil:
		return nil, io.EOF
	}
	complaints, _ := os.ReadFile(p.command.Stderr.(*os.File).Name())
	return nil, errors.New(strings.TrimSpace(fmt.Sprintf("failed (%v)\n%.500s", p.command.ProcessState, complaints)))
}

func (p *Process) send(data any) {
	if p.err == nil {
		p.err = binary.Write(p.orders, binary.LittleEndian, data)
	}
}

func (p *Process) fetch(address uint64, to []byte) {
	if p.send(order{toSend, address, uint64(len(to))}); p.err == nil {
		_, p.err = io.ReadFull(p.calls, to)
	}
}

// Read fills what data points to from the program's memory.
func (p *Process) Read(address uint64, data any) {
	raw := make([]byte, binary.Size(data))
	p.fetch(address, raw)
	binary.Decode(raw, binary.LittleEndian, data)
}

// Write puts a little data in the program's memory.
func (p *Process) Write(address uint64, data any) {
	raw, _ := binary.Append(nil, binary.LittleEndian, order{toReceive, address, uint64(binary.Size(data))})
	raw, _ = binary.Append(raw, binary.LittleEndian, data)
	p.send(raw) // at once, so that one read gets it all
}
