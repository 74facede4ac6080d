package library

import (
	"github.com/tentfold/tentfold/app/internal/store"
)

// storage is the part of an open group that needs none of its game's types: its file, and what keeps that up to date.
type storage struct {
	library  *Library
	path     string
	saver    *store.Saver
	recorder *recorder
	notices  Notices
	// opened is what the file held when it was opened.
	opened []byte
	// historyBehind is set while the history file lacks something that no save is on its way to add.
	historyBehind bool
	// unreadable is what the file held at the last look, if that was not a group.
	unreadable *[]byte
}

func (s *storage) stored() *storage { return s }

// Path implements [Group].
func (s *storage) Path() string { return s.path }

// Flush implements [Group].
func (s *storage) Flush() error { return s.saver.Flush() }

// Flusher implements [Group].
func (s *storage) Flusher() func() error { return s.saver.Flush }

// TakeNotices implements [Group].
func (s *storage) TakeNotices() Notices {
	notices := s.notices
	if notices.LostHistory != nil {
		s.recorder.dropStored()
	}
	s.notices = Notices{}
	return notices
}

// storeHistory brings the history file up to date, without writing the group.
func (s *storage) storeHistory() {
	if !s.historyBehind {
		return
	}
	s.historyBehind = false
	_ = store.Exclusively(s.path, func() error { // at worst the next launch finds the same change again
		s.recorder.store()
		return nil
	})
}

// keep makes path a group's file from now on. It is known to hold text, or nothing yet.
func (l *Library) keep(group Group, path string, text []byte) {
	s := group.stored()
	if l.open[s.path] == group {
		delete(l.open, s.path)
	}
	if path != s.path {
		s.recorder.moveTo(l.Home.HistoryOf(path), path)
	}
	l.open[path], s.path, s.unreadable = group, path, nil
	step, _ := group.Undoable()
	s.saver = store.NewSaver(path, store.Version{Data: text, Label: step.Label}, store.Options{
		Backups: l.Home.BackupsOf(path), Now: l.Now, BeforeWrite: s.recorder.store, Merge: group.reconcile,
		Check: func(data []byte) error {
			_, err := l.games.Read(data)
			return err
		},
		Report: func(status store.Status) {
			if l.OnSaved != nil {
				l.OnSaved(path, status)
			}
		},
	})
}
