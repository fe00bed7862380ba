package decoded

import (
	"hash/maphash"
	"image"
	"runtime"
	"testing"
	"time"
)

func TestAnImageGoesWithItsData(t *testing.T) {
	const size = 100
	Keep(make([]byte, size), image.Black)
	key := maphash.Bytes(seed, make([]byte, size))
	for range 1000 {
		runtime.GC()
		if _, kept := images.Load(key); !kept {
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Error("the image outlives its data")
}
