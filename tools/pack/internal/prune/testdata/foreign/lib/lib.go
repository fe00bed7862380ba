// Package lib is reached by linknames and by a dot.
package lib

import _ "unsafe"

var Counter = 1

var hidden = 2

func Hidden() int { return hidden }

func scaled(unread, n int) int { return 3 * n }

type Size struct{ W, H int }

func Unit() Size { return Size{1, 1} }
