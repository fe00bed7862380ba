//go:build !cgo && !motepack

package opengl

import "syscall"

func callC(function word, a [10]word) word {
	result, _, _ := syscall.SyscallN(function, a[:]...)
	return result
}
