package preview

import (
	"context"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/job"
)

// Thumbs are small live pictures of several effects. They appear one by one.
type Thumbs struct {
	effects []*fx.Effect
	framing *player.Framing
	thumbs  []thumb
	next    job.Job[*stage.Stage]
	turn    int
}

type thumb struct {
	stage   *stage.Stage // nil if the effect cannot be shown
	picture *draw.Canvas
	owed    int // steps
}

// What thumbnails may cost.
const (
	thumbPool   = 8000 // particles of one emitter
	thumbBudget = 7 * time.Millisecond
	mostOwed    = 6
	longestWait = 80 // steps between firings, so that a one-shot is seldom blank
)

// NewThumbs returns thumbnails in one framing or, if that is nil, each in its own.
func NewThumbs(effects []*fx.Effect, framing *player.Framing) *Thumbs {
	return &Thumbs{effects: effects, framing: framing}
}

// Picture returns the ith thumbnail, or nil if there is none yet.
func (t *Thumbs) Picture(i int) *draw.Canvas {
	if i >= len(t.thumbs) {
		return nil
	}
	return t.thumbs[i].picture
}

// Ready reports whether every thumbnail has been set up.
func (t *Thumbs) Ready() bool { return len(t.thumbs) == len(t.effects) }

// Update moves time on, and redraws as many pictures, of w × h, as a frame has time for.
func (t *Thumbs) Update(steps, w, h int) {
	if s, ready := t.next.Poll(); ready {
		t.thumbs = append(t.thumbs, thumb{stage: s})
	}
	if !t.next.Busy() && !t.Ready() {
		effect, framing := t.effects[len(t.thumbs)], t.framing
		t.next.Start(func(context.Context) *stage.Stage { return thumbStage(effect, framing) })
	}
	for i := range t.thumbs {
		t.thumbs[i].owed = min(t.thumbs[i].owed+steps, mostOwed)
	}
	for began, n := time.Now(), 0; n < len(t.thumbs) && time.Since(began) < thumbBudget; n++ {
		t.turn = (t.turn + 1) % len(t.thumbs)
		t.thumbs[t.turn].redraw(w, h)
	}
}

func (t *thumb) redraw(w, h int) {
	if t.stage == nil {
		return
	}
	t.picture = Sized(t.picture, w, h)
	t.stage.Seek(t.stage.Instance.Steps() + t.owed)
	t.stage.Draw(t.picture)
	t.owed = 0
}

func thumbStage(effect *fx.Effect, framing *player.Framing) *stage.Stage {
	effect = param.Clone(effect)
	for i := range effect.Emitters {
		if em := &effect.Emitters[i]; em.Pool > 8*thumbPool {
			share := thumbPool / float32(em.Pool)
			for _, r := range []*fx.Range{&em.Emit.Rate, &em.Emit.Burst} {
				r.Min, r.Max = r.Min*share, r.Max*share
			}
			em.Pool = thumbPool
		}
	}
	s, err := stage.New(effect, stage.Options{Seed: 1})
	if err != nil {
		return nil
	}
	if framing != nil {
		s.Framing = *framing
	}
	s.Script.Refire = min(s.Script.Refire, longestWait)
	s.Seek(min(s.Still, 20*fx.StepsPerSecond))
	return s
}
