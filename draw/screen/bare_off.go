//go:build !motebare

package screen

const bare = false
