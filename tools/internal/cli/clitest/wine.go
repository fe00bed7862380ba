package clitest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Go asks Windows for random numbers through a library that Wine 8 lacks.
const randomLibrary = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }`

// Wine gives a long test a Windows of its own, with no display, and stops its server afterwards.
func Wine(t *testing.T) {
	NeedLong(t)
	Need(t, "wine", "wineserver")
	t.Setenv("WINEPREFIX", t.TempDir())
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=")
	t.Setenv("DISPLAY", "")
	t.Cleanup(StopWine)
	if err := exec.Command("wine", "wineboot", "-i").Run(); err != nil {
		t.Fatal("wineboot: ", err)
	}
	StopWine() // as its desktop keeps the display that it began with
}

// StopWine ends all that runs under the test's [Wine].
func StopWine() {
	exec.Command("wineserver", "-k").Run() // which fails if there is none
	exec.Command("wineserver", "-w").Run()
}

// WineForGo is like [Wine], for ordinary builds.
func WineForGo(t *testing.T) {
	Need(t, "x86_64-w64-mingw32-gcc")
	Wine(t)
	library := filepath.Join(os.Getenv("WINEPREFIX"), "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err == nil {
		return
	}
	cc := exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-xc", "-", "-ladvapi32")
	cc.Stdin = strings.NewReader(randomLibrary)
	if out, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}
