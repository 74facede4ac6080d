package library

import (
	"bytes"
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"github.com/tentfold/tentfold/app/internal/store"
)

// Settings is one part of the settings file, with the keys of the struct T. Several windows share the
// file, so what is written is each change, made again on what the file then holds, and never the whole.
type Settings[T any] struct {
	// Value is as this program last left it. Others' changes reach it at the next launch.
	Value T

	path  string
	saver *store.Saver
	mu    sync.Mutex
	// edits are not on disk yet, and the write under way has the first writing of them.
	edits   []func(*T)
	writing int
}

// LoadSettings starts afresh where the file is missing or damaged, since nothing in it is precious.
func LoadSettings[T any](home store.Home) *Settings[T] {
	s := &Settings[T]{path: filepath.Join(home.Folder, "settings.json")}
	s.saver = store.NewSaver(s.path, store.Version{}, store.Options{Report: s.written})
	s.Value = s.Stored()
	return s
}

// Stored returns what the file holds now, with our changes that are still to be written.
func (s *Settings[T]) Stored() T {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, _ := s.read()
	for _, edit := range s.edits {
		edit(&value)
	}
	return value
}

func (s *Settings[T]) read() (value T, all map[string]json.RawMessage) {
	data, _ := store.Read(s.path)
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	_ = json.Unmarshal(data, &value) // this keeps the values that are of the right type
	_ = json.Unmarshal(data, &all)
	return value, all
}

// Change makes an edit, and has it written soon. The edit is run again later, on another goroutine,
// so it must depend on nothing that changes, do no more the second time, and alter no shared slice or map.
func (s *Settings[T]) Change(edit func(*T)) {
	changed := s.Value
	edit(&changed)
	if !reflect.DeepEqual(changed, s.Value) {
		s.queue(edit)
	}
}

// ChangeNow is [Settings.Change] for an edit that must not wait, or that may undo another window's.
func (s *Settings[T]) ChangeNow(edit func(*T)) {
	s.queue(edit)
	_ = s.saver.Flush() // the saver keeps trying
}

func (s *Settings[T]) queue(edit func(*T)) {
	edit(&s.Value)
	s.mu.Lock()
	s.edits = append(s.edits, edit)
	s.mu.Unlock()
	s.saver.Save(s.encode)
}

// encode runs while other programs wait their turn.
func (s *Settings[T]) encode() (store.Version, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	value, all := s.read()
	for key := range keysOf(value) {
		delete(all, key)
	}
	for _, edit := range s.edits {
		edit(&value)
	}
	s.writing = len(s.edits)
	merged := map[string]json.RawMessage{}
	maps.Copy(merged, all)
	maps.Copy(merged, keysOf(value))
	data, err := json.MarshalIndent(merged, "", "  ")
	return store.Version{Data: append(data, '\n')}, err
}

func keysOf[T any](value T) (keys map[string]json.RawMessage) {
	data, _ := json.Marshal(value) // settings are plain data
	_ = json.Unmarshal(data, &keys)
	return keys
}

func (s *Settings[T]) written(status store.Status) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if status.Err == nil {
		s.edits = slices.Clone(s.edits[s.writing:])
	}
	s.writing = 0
}

// Close makes a last attempt to write the changes. Settings are a convenience, so a failure is not reported.
func (s *Settings[T]) Close() { _ = s.saver.Close() }
