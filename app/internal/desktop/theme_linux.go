package desktop

import "github.com/rymdport/portal/settings/appearance"

// Theme asks the desktop whether it is dark, which can be slow. Fyne asks only
// for an app with no theme of its own, and otherwise takes it to be dark.
func Theme() (dark, known bool) {
	scheme, err := appearance.GetColorScheme()
	return err == nil && scheme == appearance.Dark, true
}
