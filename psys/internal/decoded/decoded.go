// Package decoded hands an image from the loader, which decodes it to find any
// fault, to the painter, which would decode it again: between them, an effect
// carries only the file's bytes.
package decoded

import (
	"hash/maphash"
	"image"
	"runtime"
	"sync"
)

var (
	images sync.Map // by the hash of a file's content
	seed   = maphash.MakeSeed()
)

// Keep holds the image that data decodes to, until it is taken or data is garbage.
func Keep(data []byte, img image.Image) {
	key := maphash.Bytes(seed, data)
	images.Store(key, img)
	runtime.AddCleanup(&data[0], func(key uint64) { images.Delete(key) }, key)
}

// Take returns the image that was kept for data, or nil. The caller then owns it.
func Take(data []byte) image.Image {
	kept, _ := images.LoadAndDelete(maphash.Bytes(seed, data))
	img, _ := kept.(image.Image)
	return img
}
