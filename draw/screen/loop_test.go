package screen

import (
	"os"
	"os/exec"
	"testing"
)

// A build has one host, so the loop is built once more with a simulated one,
// whose time owes nothing to how busy this machine is.
func TestLoopOnASimulatedHost(t *testing.T) {
	const host = "simulated_test.go"
	if _, err := os.ReadFile(host); err != nil { // which also tells the cache of tests
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "go", "test", "-v", "show.go", "loop.go", "pace.go", "exact_off.go", "bare_off.go", "palette.go", "input.go", "host.go", "opengl_off.go", host)
	out, err := command.CombinedOutput()
	if t.Logf("%s", out); err != nil {
		t.Error(err)
	}
}
