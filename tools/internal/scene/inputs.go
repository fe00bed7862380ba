package scene

import (
	"context"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Inputs returns the files that a source is made of: an effect's file and its
// images, or a program's sources and what they embed; and any palette's.
func (s *Source) Inputs(ctx context.Context, env *cli.Env) (safefile.Inputs, error) {
	inputs, err := s.ownInputs(ctx, env)
	if s.paletteFile != "" {
		inputs = append(inputs, s.paletteFile)
	}
	return inputs, err
}

func (s *Source) ownInputs(ctx context.Context, env *cli.Env) (safefile.Inputs, error) {
	switch {
	case s.Folder != "":
		program, err := gobuild.Prepare(ctx, env.Engine, gobuild.Folder(s.Folder))
		if err != nil {
			return nil, err
		}
		return program.Files(ctx)
	case s.File == nil:
		return nil, nil
	case s.Path == "" && s.File.Name == "stdin":
		return append(s.File.Paths(), "/dev/stdin"), nil // which the shell may have made a file
	}
	return s.File.Paths(), nil
}
