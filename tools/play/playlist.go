package play

import (
	"slices"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// A playlist is what the arrow keys move through: the built-ins, or the
// effects of one file.
type playlist struct {
	flags   *scene.Flags
	arg     string   // what a command line calls the first
	gallery []string // nil unless it is the built-ins
	at      int
	source  *scene.Source
}

func newPlaylist(env *cli.Env, flags *scene.Flags, args []string) (list playlist, err error) {
	list.flags = flags
	if len(args) == 0 {
		if err := flags.Refuse("the gallery", scene.EffectFlags...); err != nil {
			return list, err
		}
		list.gallery = scene.Gallery()
		list.arg = list.gallery[0]
		return list.moved(0)
	}
	list.arg = args[0]
	if list.source, err = flags.Load(env, args[0]); err == nil && list.source.File != nil {
		list.at = slices.Index(list.source.File.Effects, list.source.Effect)
	}
	return list, err
}

func (l playlist) len() int {
	if l.gallery == nil && l.source.File != nil {
		return len(l.source.File.Effects)
	}
	return max(len(l.gallery), 1)
}

// moved returns the playlist so many places on, round and round.
func (l playlist) moved(by int) (_ playlist, err error) {
	l.at = ((l.at+by)%l.len() + l.len()) % l.len()
	switch {
	case l.gallery != nil:
		l.source, err = l.flags.BuiltIn(l.gallery[l.at])
	case l.source.File != nil:
		l.source, err = l.flags.Pick(l.source, l.source.File.Effects[l.at])
	}
	return l, err
}

// reloaded returns the playlist of the file as it now is, at the effect of the
// same name, or else at the same place.
func (l playlist) reloaded() (playlist, error) {
	file, err := l.flags.Reread(l.source.Path)
	if err != nil {
		return l, err
	}
	same := func(e *fx.Effect) bool { return e.Name == l.source.Name }
	l.at = min(l.at, len(file.Effects)-1)
	if i := slices.IndexFunc(file.Effects, same); i >= 0 && !same(file.Effects[l.at]) {
		l.at = i
	}
	l.source = &scene.Source{File: file, Path: l.source.Path}
	return l.moved(0)
}
