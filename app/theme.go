package app

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// wear applies the theme in a game's colour.
func (a *app) wear(hue kit.Hue) {
	theme := kit.Theme{Hue: hue, Mode: a.settings.Theme}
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
	if a.settings.Theme == kit.FollowSystem {
		a.Background(func() func() {
			mode := a.systemMode()
			return func() {
				a.system = mode
				a.wear(a.theme.Hue)
			}
		})
	}
}
