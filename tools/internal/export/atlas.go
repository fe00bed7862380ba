package export

import (
	"fmt"
	"path/filepath"
	"strings"
)

// AtlasPath returns the name of the atlas that goes with a sheet.
func AtlasPath(sheetPath string) string {
	return strings.TrimSuffix(sheetPath, filepath.Ext(sheetPath)) + ".json"
}

type extent struct {
	W int `json:"w"`
	H int `json:"h"`
}

type rectangle struct {
	X int `json:"x"`
	Y int `json:"y"`
	extent
}

type atlasFrame struct {
	Frame            rectangle `json:"frame"`
	Rotated          bool      `json:"rotated"`
	Trimmed          bool      `json:"trimmed"`
	SpriteSourceSize rectangle `json:"spriteSourceSize"`
	SourceSize       extent    `json:"sourceSize"`
	Pivot            Point     `json:"pivot"`
	Anchor           Point     `json:"anchor"` // the pivot, under the name that PixiJS reads
}

type atlas struct {
	Frames     map[string]atlasFrame `json:"frames"`
	Animations map[string][]string   `json:"animations"`
	Meta       struct {
		App       string `json:"app"`
		Image     string `json:"image"`
		Format    string `json:"format"`
		Size      extent `json:"size"`
		Scale     string `json:"scale"`
		FrameRate int    `json:"frameRate"`
	} `json:"meta"`
}

func newAtlas(image string, clip Clip, grid Grid) atlas {
	a := atlas{Frames: map[string]atlasFrame{}, Animations: map[string][]string{}}
	a.Meta.App, a.Meta.Image, a.Meta.Format = "mote", image, "RGBA8888"
	a.Meta.Size, a.Meta.Scale, a.Meta.FrameRate = grid.size(clip), "1", clip.FPS
	stem, cell := strings.TrimSuffix(image, filepath.Ext(image)), extent{clip.W, clip.H}
	for i := range clip.Count {
		name := fmt.Sprintf("%s_%04d", stem, i)
		a.Frames[name] = atlasFrame{
			Frame:            grid.place(clip, i),
			SpriteSourceSize: rectangle{extent: cell},
			SourceSize:       cell,
			Pivot:            clip.Pivot,
			Anchor:           clip.Pivot,
		}
		a.Animations[stem] = append(a.Animations[stem], name)
	}
	return a
}
