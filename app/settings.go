package app

import (
	"maps"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// remembered is what carries over from one launch to the next, besides the groups.
type remembered struct {
	// Group, Tab, Page and Character are where the user last was.
	Group     string      `json:"group,omitempty"`
	Tab       ui.TabName  `json:"tab,omitempty"`
	Page      ui.PageName `json:"page,omitempty"`
	Character engine.ID   `json:"character,omitempty"`
	Paper     page.Paper  `json:"paper,omitempty"`
	Theme     kit.Mode    `json:"theme,omitempty"`
	TextSize  textSize    `json:"text_size,omitempty"`
	Window    windowSize  `json:"window,omitzero"`
	// Elsewhere lists the group files that are edited outside the home folder.
	Elsewhere []string `json:"elsewhere,omitempty"`
	// Rescued lists the copies made of groups that could not be saved on quitting, until the user has been told.
	Rescued []string `json:"rescued,omitempty"`
	// Printed tells, for each character, which state of their sheet was last printed.
	Printed map[engine.ID]string `json:"printed,omitempty"`
	// Folder is where a file was last opened from or exported to.
	Folder string `json:"folder,omitempty"`
}

// settings keeps what is remembered in a file of our own: Fyne's preferences are not written atomically.
type settings struct {
	remembered
	saver *store.Saver
}

// loadSettings starts afresh if the file is missing or damaged, since nothing in it is precious.
func loadSettings(home store.Home) *settings {
	path := filepath.Join(home.Folder, "settings.json")
	s := &settings{saver: store.NewSaver(path, nil, store.Care{})}
	if data, err := store.Read(path); err == nil {
		if document, err := jsonfile.Parse(data); err == nil {
			s.remembered, _, _ = jsonfile.Decode[remembered](document)
		}
	}
	s.mend()
	return s
}

// mend forgets any choice that the window could not have made.
func (r *remembered) mend() {
	if !r.Window.sane() {
		r.Window = windowSize{}
	}
	if !slices.Contains(textSizes, r.TextSize) || !r.window().holds(r.TextSize) {
		r.TextSize = 0
	}
	if !slices.Contains(modes, r.Theme) {
		r.Theme = kit.Light
	}
	if !slices.Contains(papers, r.Paper) {
		r.Paper = ""
	}
}

func (s *settings) change(edit func(*remembered)) {
	changed := s.remembered
	if edit(&changed); !reflect.DeepEqual(changed, s.remembered) {
		s.remembered = changed
		s.saver.Save(func() ([]byte, error) { return jsonfile.Write(changed) })
	}
}

func (s *settings) marks() ui.PrintMarks {
	return ui.PrintMarks{
		Get: func(id engine.ID) string { return s.Printed[id] },
		Set: func(id engine.ID, mark string) {
			s.change(func(r *remembered) {
				// The saver may still be encoding the old map.
				printed := map[engine.ID]string{}
				maps.Copy(printed, r.Printed)
				printed[id], r.Printed = mark, printed
			})
		},
	}
}

// remember notes where the user is, for the next launch.
func (a *app) remember(t table) {
	place, path := t.place(), t.file().path
	a.noteWindow()
	a.settings.change(func(s *remembered) {
		s.Group, s.Tab, s.Page, s.Character = path, place.Tab, place.Page, place.Selected
		if filepath.Dir(path) != a.home.Folder && !slices.Contains(s.Elsewhere, path) {
			s.Elsewhere = engine.With(s.Elsewhere, path)
		}
	})
}
