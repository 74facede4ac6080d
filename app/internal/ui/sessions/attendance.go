package sessions

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// AskAttendance opens the list of who is here.
func AskAttendance[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	open.Ask("Who is here?", 560, attendance(open), kit.Action{Label: "Done"})
}

func attendance[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) fyne.CanvasObject {
	characters := open.Sorted(open.Group().Active())
	if len(characters) == 0 {
		return kit.Small.Wrapped("This group has no characters yet. Make them on the Characters tab.")
	}
	grid := kit.Grid(2).Gap(2)
	for _, c := range characters {
		var check *kit.Check
		check = kit.NewCheck(kit.Brief(c.Who().Title()), "", func(here bool) {
			SetAttending(open, c.Who(), here)
			check.SetValue(here)
		})
		check.SetValue(!c.Who().Absent)
		grid.Add(check.Button)
	}
	return grid
}

// SetAttending marks a character as here or absent, as one step.
func SetAttending[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], who campaign.Profile, here bool) {
	state := " is absent"
	if here {
		state = " is here"
	}
	open.EditProfile(kit.Brief(who.Title())+state, who.ID, func(p *campaign.Profile) { p.Absent = !here })
}
