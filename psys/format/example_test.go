package format_test

import (
	"fmt"
	"log"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

func ExampleLoad() {
	effect, err := format.Load("testdata/sparks.txt")
	if err != nil {
		log.Fatal(err)
	}
	sparks := fx.New(effect, 1)
	sparks.Seek(30)
	fmt.Println(effect.Name, "has", sparks.Live(), "particles after half a second")
	// Output: sparks has 9 particles after half a second
}

func ExampleRead() {
	file, err := format.Read("ember.txt", []byte("point_scale=1\npoint_alpha=1\npoint_rde=1\nimage=ember.tga\n"), "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Format, file.Effects[0].Name)
	for _, note := range file.Notes {
		fmt.Println(note)
	}
	// Output:
	// blitz ember
	// ember.txt:3: point_rde: ignored: unknown key (did you mean "point_red"?)
	// ember.txt:4: image "ember.tga": not found; a stand-in is drawn
}

func ExampleEncode() {
	effect := &fx.Effect{Emitters: []fx.Emitter{{
		Emit:   fx.Emit{Rate: fx.Exactly(30)},
		Forces: fx.Forces{MaxSpeed: 50},
	}}}
	data, lost, err := format.Encode(effect, "gd", "dots.txt", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.14s…\n%s\n", data, lost[0])
	// Output:
	// 2048a-1a1a0a30…
	// forces.max_speed: the format has nothing like it
}
