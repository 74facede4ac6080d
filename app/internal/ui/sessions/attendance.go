package sessions

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// AskAttendance opens the list of who is here.
func AskAttendance[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	open.Ask("Who is here?", 560, attendance(open), kit.Action{Label: "Done"})
}

func attendance[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) fyne.CanvasObject {
	characters := open.Group().Active()
	if len(characters) == 0 {
		return kit.Small.Wrapped("This group has no characters yet. Make them on the Characters tab.")
	}
	grid := kit.Grid(2).Gap(2)
	for _, c := range characters {
		var check *kit.Check
		check = kit.NewCheck(kit.Brief(c.Who().Title()), "", func(here bool) {
			profile := c.Who()
			profile.Absent = !here
			label := map[bool]string{true: " is here", false: " is absent"}[here]
			open.Do(engine.Step{Label: kit.Brief(profile.Title()) + label}, open.Group().Putting(c.WithProfile(profile)))
			check.SetValue(here)
		})
		check.SetValue(!c.Who().Absent)
		grid.Add(check.Button)
	}
	return grid
}
