// Package decoded hands an image from the loader, which decodes it to find any
// fault, to the painter, which would decode it again: between them, an effect
// carries only the file's bytes.
package decoded

import (
	"hash/maphash"
	"image"
	"runtime"
	"sync"
	"weak"
)

var (
	images sync.Map // of *image.Image, by the hash of a file's content
	seed   = maphash.MakeSeed()
)

// Keep holds the image that data decodes to, until it is taken or data is garbage.
func Keep(data []byte, img image.Image) {
	key := maphash.Bytes(seed, data)
	images.Store(key, &img)
	// By then the key may be that of a later copy of data.
	drop := func(own weak.Pointer[image.Image]) { images.CompareAndDelete(key, own.Value()) }
	runtime.AddCleanup(&data[0], drop, weak.Make(&img))
}

// Take returns the image that was kept for data, or nil. The caller then owns it.
func Take(data []byte) image.Image {
	if img, ok := images.LoadAndDelete(maphash.Bytes(seed, data)); ok {
		return *img.(*image.Image)
	}
	return nil
}
