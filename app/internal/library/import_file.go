package library

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// ImportInto is an import from start to finish, for a group file that is not open here. A new one takes the rules
// of the first file. Other programs wait meanwhile, answer settles each question, and if anything fails, nothing is changed.
func (l *Library) ImportInto(groupPath string, paths []string, answer func(Question)) *Import {
	im := l.newImport(engine.Step{Label: "Import from the command line"})
	err := store.Exclusively(groupPath, func() error {
		if err := im.openUnsaved(groupPath); err != nil {
			return err
		}
		for _, path := range paths {
			im.Err = errors.Join(im.Err, im.importInto(groupPath, path))
			for question, ok := im.Next(); ok; question, ok = im.Next() {
				answer(question)
			}
		}
		im.commit()
		if im.Err == nil && (len(im.changed) > 0 || Gone(groupPath)) {
			return im.Last.writeNow()
		}
		return nil
	})
	im.Err = errors.Join(im.Err, err)
	return im
}

// openUnsaved makes Last the group at path, if there is one, with no saver.
func (im *Import) openUnsaved(path string) error {
	l := im.library
	read, text, err := l.games.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case read.Kind() != file.Group:
		return fmt.Errorf("%s: this is a %s file, not a group", path, read.Kind())
	}
	im.warn(path, read.Warnings())
	im.Last, err = l.Games.of(read).open(l, read, l.knownAs(path), text)
	return err
}

func (im *Import) importInto(groupPath, path string) error {
	read, ok := im.read(path)
	if !ok {
		return nil
	}
	if im.Last == nil {
		im.Last = im.library.Games.of(read).empty(im.library, read, im.library.knownAs(groupPath))
	}
	return im.Last.importFile(im, path, read)
}

// writeNow does a saver's work for a caller who already holds the lock: the backup, the history, and the file.
func (g *GroupOf[R, C, T]) writeNow() error {
	if _, err := g.encode(); err != nil {
		return store.Failure("write", g.path, err)
	}
	original := store.Version{Data: g.opened, Label: g.recorder.now.label()}
	g.record(g.encoder(g.Now()))
	version, err := g.recorder.catchUp()
	if err == nil && original.Data != nil {
		err = g.library.Home.BackupsOf(g.path).Add(original, g.library.Now())
	}
	if err != nil {
		return err
	}
	// A group that has only just been made has nothing to go back to, and the home folder is left alone.
	if original.Data != nil {
		g.recorder.store()
	}
	return store.Replace(g.path, version.Data, store.Private)
}
