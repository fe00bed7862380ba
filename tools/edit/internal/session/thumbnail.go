package session

import (
	"os"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
)

// ThumbnailSide is that of an image's picture in a prompt.
const ThumbnailSide = 64

// isImage goes by the start of a file, so that a folder of large ones is quick to list.
func isImage(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > picture.MaxFileSize {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, 1<<17) // a JPEG's size may follow a long comment
	n, _ := file.Read(head)
	_, _, err = picture.Size(head[:n])
	return err == nil
}

// Thumbnail returns a small picture of one of the entries, on grey.
func (p *Prompt) Thumbnail(entry string) *draw.Canvas {
	path := p.listed + entry
	if p.thumbnails[path] == nil {
		small := draw.NewCanvas(ThumbnailSide, ThumbnailSide)
		small.Clear(0xff303440)
		data, _ := os.ReadFile(path) // using it will name any fault
		if image, err := picture.Decode(data); err == nil {
			scale := ThumbnailSide / float32(max(image.W, image.H))
			small.Stamp(&draw.Stamp{Sprite: image, X: ThumbnailSide / 2, Y: ThumbnailSide / 2, W: float32(image.W) * scale, H: float32(image.H) * scale, Tint: draw.White})
		}
		p.thumbnails[path] = small
	}
	return p.thumbnails[path]
}

// OfImages reports whether the prompt lists only folders and images.
func (p *Prompt) OfImages() bool { return p.thumbnails != nil }
