package play

import (
	"slices"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// OpenSheet shows everything that one actor has, uses and has spent.
func (s *screen) OpenSheet(id engine.ID) {
	var dialog *kit.Dialog
	done := kit.Primary.Button("Done", func() { dialog.Close() })
	var held *kit.Scroll
	column := func(heading string, parts ...fyne.CanvasObject) *kit.Scroll {
		return kit.NewScroll(kit.Column(append([]fyne.CanvasObject{kit.Heading.Wrapped(heading)}, parts...)...).Gap(8).Pad(12, 18))
	}
	content, show := bind.Part(s, func(v *rview.Sheet) *kit.Box {
		// A control whose effect is seen on the board puts the sheet away first.
		chip := func(c *control) *kit.Button {
			button := s.Button(kit.Chip, c)
			s.Watch(func() {
				if slices.ContainsFunc(slices.Concat(v.Turn, v.Triggers), func(seen control) bool { return seen.ID == c.ID }) {
					button.OnTapped = func() {
						dialog.Close()
						s.Use(*c)
					}
				}
			})
			return button
		}
		had := bind.Derived(s, func() []control { return slices.Concat(v.Afflictions.Controls, v.Triggers) })
		afflictions := kit.Column(s.title(kit.Label, &v.Afflictions), bind.Rows(s, kit.Flow().Gap(5), had, chip)).Gap(3)
		uses := bind.Rows(s, kit.Column().Gap(10), &v.Uses, func(part *section) *kit.Box {
			return kit.Column(s.title(kit.Label, part), bind.Rows(s, kit.Column(), &part.Controls, s.tick)).Gap(2)
		})
		held = column("Traits, Resources and Setbacks", s.sections(kit.Strong, 12, &v.Holdings))
		who := kit.Row(s.Text(kit.Title.Line("").Within(420), &v.Name), kit.Grow(s.Text(kit.Small.Wrapped(""), &v.Status))).Gap(14)
		return kit.Column(
			kit.Column(who, bind.Rows(s, kit.Flow().Gap(5), &v.Turn, chip)).Gap(8).Inset(14, 18, 12, 18), kit.Divider(),
			kit.Grow(kit.Row(
				kit.Share(3, column("Numbers", s.counts(&v.Numbers), afflictions)), kit.Divider(),
				kit.Share(3, column("Click what is spent", uses)), kit.Divider(), kit.Share(5, held),
			).Stretch().Pad(0, 1)),
			kit.Divider(), kit.Row(kit.Spacer(), done).Pad(10, 20),
		)
	})
	dialog = s.Panel(fyne.NewSize(1080, 820), content)
	dialog.OnEnter, dialog.OnKey = dialog.Close, held.Step
	s.Focus(done)
	s.dialogs.Watch(func() {
		if sheet, found := rview.SheetOf(s.Group(), id); found {
			show(sheet)
		} else {
			dialog.Close()
		}
	})
}
