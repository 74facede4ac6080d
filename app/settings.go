package app

import (
	"maps"
	"slices"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// settings is what carries over from one launch to the next, besides the groups.
type settings struct {
	// Group, Tab, Page and Character are where the user last was.
	Group     string      `json:"group,omitempty"`
	Tab       ui.TabName  `json:"tab,omitempty"`
	Page      ui.PageName `json:"page,omitempty"`
	Character engine.ID   `json:"character,omitempty"`
	Paper     page.Paper  `json:"paper,omitempty"`
	Theme     kit.Mode    `json:"theme,omitempty"`
	TextSize  textSize    `json:"text_size,omitempty"`
	Window    windowSize  `json:"window,omitzero"`
	// Printed tells, for each character, which state of their sheet was last printed.
	Printed map[engine.ID]string `json:"printed,omitempty"`
	// Folder is where a file was last opened from or exported to.
	Folder string `json:"folder,omitempty"`
}

var (
	modes  = []kit.Mode{kit.Light, kit.Dark, kit.FollowSystem}
	papers = []page.Paper{page.Letter, page.A4}
)

// loadSettings uses a file of our own, since Fyne's preferences are not written atomically.
func loadSettings(home store.Home) *library.Settings[settings] {
	loaded := library.LoadSettings[settings](home)
	loaded.Value.mend()
	return loaded
}

// mend forgets any choice that the window could not have made.
func (r *settings) mend() {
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

func (a *app) printMarks() ui.PrintMarks {
	return ui.PrintMarks{
		Get: func(id engine.ID) string { return a.settings.Value.Printed[id] },
		Set: func(id engine.ID, mark string) {
			a.settings.Change(func(s *settings) {
				printed := map[engine.ID]string{}
				maps.Copy(printed, s.Printed)
				printed[id], s.Printed = mark, printed
				if mark == "" {
					delete(printed, id)
				}
			})
		},
	}
}

// remember notes where the user is, for the next launch.
func (a *app) remember(shown *groupScreens) {
	place, path := *shown.place, shown.group.Path()
	a.noteWindow()
	a.settings.Change(func(s *settings) { s.Group, s.Tab, s.Page, s.Character = path, place.Tab, place.Page, place.Selected })
}

func (a *app) showSettings() {
	dialogs.Settings(a.Window, dialogs.Setting{
		Name: "Theme", About: "Sheets are always black on white.", Options: []string{"Light", "Dark", "Same as the system"},
		Chosen: func() int { return slices.Index(modes, a.settings.Value.Theme) },
		Choose: func(i int) {
			a.settings.Change(func(s *settings) { s.Theme = modes[i] })
			a.applyTheme(a.theme.Hue)
			a.followSystem()
		},
	}, dialogs.Setting{
		Name: "Text size", About: "Scales the whole window, and leaves printing as it is.", Options: engine.Map(textSizes, textSize.String),
		Chosen: func() int { return slices.Index(textSizes, a.text) },
		Choose: func(i int) { a.setTextSize(textSizes[i]) },
	}, dialogs.Setting{
		Name: "Paper", About: "For every preview and PDF.", Options: []string{"Letter", "A4"},
		Chosen: func() int { return max(slices.Index(papers, a.host.Paper()), 0) },
		Choose: func(i int) {
			a.host.SetPaper(papers[i])
			a.refresh()
		},
	})
}
