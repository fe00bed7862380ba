//go:build !linux

package verify

import (
	"errors"
	"os"
)

type requests struct{ *os.File }

func newRequests() (_ *requests, theirEnd *os.File, err error) {
	return nil, nil, errors.ErrUnsupported
}

func (r *requests) interrupt() {}
