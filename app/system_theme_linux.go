package app

import (
	"github.com/rymdport/portal/settings/appearance"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// systemMode asks the desktop for its theme, which can be slow. Fyne asks only
// for an app with no theme of its own, and otherwise takes it to be dark.
func systemMode() kit.Mode {
	if scheme, err := appearance.GetColorScheme(); err == nil && scheme == appearance.Dark {
		return kit.Dark
	}
	return kit.Light
}
