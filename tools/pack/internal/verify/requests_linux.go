package verify

import (
	"os"
	"syscall"
)

// requests are the ordinary build's standard input. Its show ends at the end of
// that file, and another may follow. So they are packets: an empty one reads as
// an end, and closes nothing.
type requests struct{ *os.File }

func newRequests() (_ *requests, theirEnd *os.File, err error) {
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_SEQPACKET|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	return &requests{os.NewFile(uintptr(ends[0]), "requests")}, os.NewFile(uintptr(ends[1]), "requests"), nil
}

func (r *requests) interrupt() { r.Write(nil) }
