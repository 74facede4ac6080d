package app

import (
	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// applyTheme sets the theme in a game's colour.
func (a *app) applyTheme(hue palette.Hue) {
	theme := kit.Theme{Hue: hue, Mode: a.settings.Value.Theme}
	if theme.Mode == kit.FollowSystem {
		theme.Mode = a.system
	}
	if theme != a.theme {
		a.theme = theme
		a.toolkit.Settings().SetTheme(theme)
	}
}

// followSystem takes up the system's theme, if that is the setting.
func (a *app) followSystem() {
	if a.settings.Value.Theme == kit.FollowSystem {
		a.Background(func() func() {
			mode := a.systemMode()
			return func() {
				a.system = mode
				a.applyTheme(a.theme.Hue)
			}
		})
	}
}

// systemMode says whether the desktop is light or dark, or leaves that to Fyne.
func systemMode() kit.Mode {
	switch dark, known := desktop.Theme(); {
	case !known:
		return kit.FollowSystem
	case dark:
		return kit.Dark
	}
	return kit.Light
}
