// Package doc is the effect being edited: its history, the edits that can be
// made to it, and the file that it belongs to. It knows nothing of windows.
//
// A document is edited in one of two ways. A BlitzMax, Geometry Dash or cocos2d
// file is a form: its own fields are set in its own text, which gives the
// effect. Anything else is a mote effect, whose parameters are set directly.
package doc

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// maxUndo is how many steps back the history goes.
const maxUndo = 1000

// unsaved is the number of no work.
const unsaved = -1

// A Document is an effect with a history. Its effect is always valid, and is
// replaced, never changed, so other goroutines may go on reading an old one.
type Document struct {
	// Gesture names what the user is doing now. Edits to one parameter within
	// one gesture are one step of the history. At 0 each edit is its own.
	Gesture int

	now        revision
	undo, redo []revision
	works      int // how many have been numbered
	saved      int // the work that the file holds, or unsaved

	file   *format.File // what it was read from, or last saved as
	kind   string       // the file's; see kindOf
	onDisk bool
	disk   []byte   // the file's content when we last looked
	choice string   // which of the file's effects it is
	images []string // the files that the present effect's images are read from
}

// A revision is all that Undo brings back.
type revision struct {
	effect *fx.Effect
	form   *format.Form // what gives the effect, or nil for a mote effect
	home   *format.File // from whose folder the paths of its images start
	work   int          // the same in revisions that would be saved alike

	voices   []Voice
	selected int

	edit    string // what made it
	gesture int
}

// A Voice says whether an emitter is shown. It is not saved.
type Voice struct{ Muted, Solo bool }

// Effect returns the effect as it now stands. It must not be changed.
func (d *Document) Effect() *fx.Effect { return d.now.effect }

// Dirty reports whether there is work that no file holds.
func (d *Document) Dirty() bool { return d.now.work != d.saved }

// Selected returns the index of the emitter being edited, or -1 for the effect's own parameters.
func (d *Document) Selected() int { return min(d.now.selected, len(d.now.voices)-1) }

// Select chooses what to edit; see [Document.Selected].
func (d *Document) Select(emitter int) { d.now.selected = max(min(emitter, len(d.now.voices)-1), -1) }

// Voice returns an emitter's mute and solo switches.
func (d *Document) Voice(emitter int) Voice { return d.now.voices[emitter] }

// SetVoice mutes or solos an emitter.
func (d *Document) SetVoice(emitter int, v Voice) error {
	return d.edit("mute or solo", func(r *revision) error {
		r.voices[emitter] = v
		return nil
	})
}

// Hidden reports, for each emitter, whether mute and solo leave it out.
func (d *Document) Hidden() []bool {
	solos := slices.ContainsFunc(d.now.voices, func(v Voice) bool { return v.Solo })
	hidden := make([]bool, len(d.now.voices))
	for i, v := range d.now.voices {
		hidden[i] = !v.Solo && (solos || v.Muted)
	}
	return hidden
}

// replace makes another effect the present one, as a step of the history. If
// there is a form, the effect is that form's.
func (d *Document) replace(edit string, e *fx.Effect, form *format.Form) error {
	return d.edit(edit, func(r *revision) error {
		if r.effect, r.form, r.home = e, form, d.file; form != nil {
			r.effect = form.File.Effects[0]
		}
		return nil
	})
}

// edit lets change work on a copy, which becomes the present if it is valid.
func (d *Document) edit(name string, change func(*revision) error) error {
	next := d.now
	next.effect, next.voices, next.edit, next.gesture = param.Clone(next.effect), slices.Clone(next.voices), name, d.Gesture
	if err := change(&next); err != nil {
		return err
	}
	if invalid, ok := errors.AsType[*fx.FieldError](next.effect.Validate()); ok {
		return fmt.Errorf("%s: %s", displayPath(param.PathOf(invalid.Path)), invalid.Cause)
	}
	if len(next.voices) != len(next.effect.Emitters) {
		next.voices = make([]Voice, len(next.effect.Emitters))
	}
	if !reflect.DeepEqual(next.effect, d.now.effect) || !sameText(next.form, d.now.form) {
		d.works++
		next.work = d.works
	} else if next.effect = d.now.effect; slices.Equal(next.voices, d.now.voices) {
		return nil
	}
	goesOn := d.Gesture != 0 && d.Gesture == d.now.gesture && name == d.now.edit && d.Dirty()
	if !goesOn {
		d.undo = append(d.undo[max(len(d.undo)-maxUndo+1, 0):], d.now)
	}
	d.now, d.redo = next, nil
	return nil
}

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to take again.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step, and returns its name, or "" if there is none.
func (d *Document) Undo() string {
	if name := d.now.edit; d.moveRevision(&d.undo, &d.redo) {
		return name
	}
	return ""
}

// Redo takes a step again, and returns its name, or "" if there is none.
func (d *Document) Redo() string {
	if d.moveRevision(&d.redo, &d.undo) {
		return d.now.edit
	}
	return ""
}

func (d *Document) moveRevision(from, to *[]revision) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, d.now)
	d.now, *from = (*from)[last], (*from)[:last]
	d.now.gesture = 0
	d.LoadImages() // which may have changed, or moved, since that step
	return true
}
