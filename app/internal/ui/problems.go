package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// ProblemMark tells severities apart by shape as well as by colour.
func ProblemMark(problem engine.Problem) (fyne.Resource, kit.Colour) {
	switch {
	case problem.Agreed:
		return theme.ConfirmIcon(), kit.Muted
	case problem.Severity == engine.Broken:
		return theme.ErrorIcon(), kit.Bad
	case problem.Severity == engine.Warning:
		return theme.WarningIcon(), kit.Caution
	case problem.Severity == engine.Missing:
		return theme.RadioButtonIcon(), kit.Accent
	}
	return theme.InfoIcon(), kit.Muted
}
