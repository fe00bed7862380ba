// Package packtest measures and runs packed programs, for tests on Linux.
package packtest
