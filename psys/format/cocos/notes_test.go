package cocos

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

func TestKeysThatOnlyCreatorReads(t *testing.T) {
	steady := dict{keyPool: 30, "particleLifespan": 2, keyRate: 15}
	if _, notes := formattest.Read(t, Format, file(steady, dict{keyPosition: 1})); notes != nil {
		t.Errorf("both engines play it alike, yet the notes are %v", notes)
	}
	formattest.Notes(t, Format, file(steady, dict{keyRate: 70}), "cocos2d-x does not read this key, and emits 15 a second")
	formattest.Notes(t, Format, file(steady, dict{"particleLifespan": 0}), "and fills the pool at once")
	formattest.Notes(t, Format, file(steady, dict{keyPosition: 2}), "cocos2d-x does not read positionType")

	carried := &fx.Effect{Emitters: []fx.Emitter{{Anchor: fx.AnchorSource, Life: fx.Exactly(1), Emit: fx.Emit{Rate: fx.Exactly(9)}}}}
	if _, lost, _ := Format.Write(carried, nil); !strings.Contains(fmt.Sprint(lost), "cocos2d-x does not read positionType") {
		t.Errorf("lost %q", lost)
	}
}

func TestStrayTextBeforeTheXML(t *testing.T) {
	for _, stray := range []string{"x", "\n\nfire.plist:\n", "\x01"} {
		text := stray + file()
		if !Format.Detect(codec.NewInput("", []byte(text))) || !formattest.Same(formattest.First(t, Format, text), formattest.First(t, Format, file())) {
			t.Errorf("%q changes the effect", stray)
		}
		formattest.Notes(t, Format, text, fmt.Sprintf("skipped %q before the XML", strings.TrimSpace(stray)))
	}
}
