package panel

import (
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
)

// pull drags a handle by some pixels, and returns the length of one in the world.
func (u *user) pull(path string, by image.Point) (pixel float32) {
	u.t.Helper()
	u.frame()
	u.Preview.Settle()
	r := u.find("preview")
	world, _ := u.Preview.World(r.Dx(), r.Dy())
	for _, h := range u.handles(world.Source, 15*world.PixelSize) {
		if at := world.Pixel(h.at).Add(r.Min); h.path == path {
			u.mouse(screen.MouseDown, screen.LeftButton, at)
			u.mouse(screen.MouseMove, 0, at.Add(by.Div(2)))
			u.mouse(screen.MouseMove, 0, at.Add(by))
			u.mouse(screen.MouseUp, screen.LeftButton, at.Add(by))
			return world.PixelSize
		}
	}
	u.t.Fatalf("there is no handle for %s", path)
	return 0
}

func TestHandlesMoveWhatTheyShow(t *testing.T) {
	u := newUser(t, "")
	u.Report(doc.Set(u.Doc, "emitter.0.launch", fx.Launch{Speed: fx.Exactly(100), Angle: fx.Around(90, 10)}))
	u.Report(doc.Set(u.Doc, "emitter.0.field", []fx.Field{{Place: fx.Vec{X: 40, Y: 30}, Radius: 20, Attract: 1}}))
	u.Report(doc.Set(u.Doc, "view.floor", float32(-5)))
	near := func(what string, got, want, pixel float32) {
		t.Helper()
		if fmath.Abs(got-want) > 2*pixel+fmath.Abs(want)/100 {
			t.Errorf("%s is %g, not %g", what, got, want)
		}
	}
	box := u.emitter().Place.Box
	pixel := u.pull("emitter.0.place.box", image.Pt(40, 10))
	near("the box's x", u.emitter().Place.Box.X, box.X+40*pixel, pixel)
	near("its y", u.emitter().Place.Box.Y, box.Y+10*pixel, pixel)
	u.press("ctrl+z")
	expect(t, "the box after one undo", u.emitter().Place.Box, box)

	pixel = u.pull("emitter.0.field.0.place", image.Pt(-20, -30))
	near("the field's x", u.emitter().Fields[0].Place.X, 40-20*pixel, pixel)
	near("its y", u.emitter().Fields[0].Place.Y, 30+30*pixel, pixel)
	pixel = u.pull("emitter.0.field.0.radius", image.Pt(30, 0))
	near("its radius", u.emitter().Fields[0].Radius, 20+30*pixel, pixel)
	pixel = u.pull("view.floor", image.Pt(0, 12))
	near("the floor", *u.Doc.Effect().View.Floor, -5-12*pixel, pixel)

	// The tip lies half a second up, so as far again to the left is 135°, and √2 as fast.
	u.pull("emitter.0.launch.speed", image.Pt(-int(50/pixel), 0))
	near("the aim", u.emitter().Launch.Angle.Min, 125, 1)
	near("the speed", u.emitter().Launch.Speed.Max, 141, 2*pixel)
}

func TestChildrenAreListedUnderParentsAndTravelWithThem(t *testing.T) {
	u := newUser(t, "sparks") // sparks, their crackle, and a core
	text, err := u.Doc.EncodeEmitter(0)
	if err != nil {
		t.Fatal(err)
	}
	u.clipboard = string(text)
	u.press("ctrl+shift+v")
	expect(t, "the list", doc.Family(u.Doc.Effect()), []doc.Member{
		{Index: 0, Name: "sparks"}, {Index: 1, Depth: 1, Name: "crackle"}, {Index: 2, Name: "core"},
		{Index: 3, Name: "sparks2"}, {Index: 4, Depth: 1, Name: "crackle2"},
	})
}

func TestChoosingOnTrailGivesATrail(t *testing.T) {
	u := newUser(t, "")
	u.Report(u.Doc.Add("emitter.0.child"))
	u.Report(doc.Set(u.Doc, "emitter.0.child.0.on", fx.EventTrail))
	in := fx.New(u.Doc.Effect(), 1)
	in.Seek(20) // before any parent dies
	if parents, trail := in.Pools()[0].Len(), in.Pools()[1].Len(); trail < 2*parents {
		t.Errorf("%d particles leave a trail of %d", parents, trail)
	}
}

func TestChoosingOnHitLetsTheParentCollide(t *testing.T) {
	u := newUser(t, "")
	u.click("Children tab", "emitter.0.child", "emitter.0.child.0.on", "menu/hit")
	if u.emitter().Collision == nil {
		t.Fatal("the parent can hit nothing")
	}
	u.Report(doc.Set(u.Doc, "emitter.0.collision.kill", true))
	u.click("emitter.0.child.0.on", "menu/death", "emitter.0.child.0.on", "menu/hit")
	expect(t, "its own collision is kept", u.emitter().Collision.Kill, true)
}

func TestChoosingAStreakGivesItALength(t *testing.T) {
	const shape = "emitter.0.draw.shape"
	u := newUser(t, "")
	for _, name := range []string{"streak", "line", "fan"} {
		u.click("Sprite tab", shape, "menu/"+name)
		expect(t, name+" is stretched", u.emitter().Draw.Stretch > 0, true)
		u.click("Undo")
	}
	u.Report(doc.Set(u.Doc, "emitter.0.draw.length", float32(8)))
	u.click(shape, "menu/streak", "emitter.0.draw.length/reset")
	expect(t, "the stretch of one that had a length", u.emitter().Draw.Stretch, 0)
}

func TestTheSpritePickerListsOnlyImages(t *testing.T) {
	u := newUser(t, "")
	os.WriteFile("notes.png", []byte("not an image"), 0o666)
	file, _ := os.Create("dot.dat")
	png.Encode(file, picture.Transparent(draw.NewSprite(8, draw.Glow)))
	file.Close()
	u.BrowseImages()
	expect(t, "the entries", u.Prompt.Entries(), []string{"../", "dot.dat"})
	u.frame()
	u.click("entry/dot.dat", "entry/dot.dat")
	expect(t, "the sprite", u.emitter().Draw.Sprite.File, "dot.dat")
}

func TestResettingAnImageFileSaysThatTheImageStays(t *testing.T) {
	const reset = "emitter.0.draw.sprite.file/reset"
	u := newUser(t, "")
	file, _ := os.Create("dot.png")
	png.Encode(file, picture.Transparent(draw.NewSprite(8, draw.Glow)))
	file.Close()
	u.Report(u.Doc.UseImage(0, "dot.png"))
	u.click("Sprite tab")
	u.mouse(screen.MouseMove, 0, u.find(reset).Min)
	expect(t, "the hint", u.ui.Hint, "Keep the image inside the effect, in place of its file.")
	u.click(reset)
	sprite := u.emitter().Draw.Sprite
	expect(t, "it is inside", sprite.File == "" && len(sprite.Data) > 0, true)
}
