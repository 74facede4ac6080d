package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// openSheet shows everything that one actor has, uses and has spent.
func (s *screen) openSheet(id engine.ID) {
	var dialog *kit.Dialog
	title, status, turns := kit.Title.Line("").Within(420), kit.Small.Wrapped(""), bind.Chips()
	numbers, afflictions, holdings := s.newCounts(), newSections(kit.Label, 10), newSections(kit.Strong, 12)
	uses := kit.NewRows(kit.Column().Gap(10), func(int) (fyne.CanvasObject, func(rview.Section)) {
		heading, ticks := kit.Label.Term(""), s.newTicks(kit.Column())
		return kit.Column(heading, ticks.Box).Gap(2), func(section rview.Section) {
			heading.Set(section.Title, section.About)
			ticks.Set(section.Controls)
		}
	})
	column := func(heading string, parts ...fyne.CanvasObject) *kit.Scroll {
		return kit.NewScroll(kit.Column(append([]fyne.CanvasObject{kit.Heading.Wrapped(heading)}, parts...)...).Gap(8).Pad(12, 18))
	}
	held := column("Traits, Resources and Setbacks", holdings.Box)
	done := kit.Primary.Button("Done", func() { dialog.Close() })
	dialog = s.Panel(fyne.NewSize(1080, 820), kit.Column(
		kit.Column(kit.Row(title, kit.Grow(status)).Gap(14), turns.Box).Gap(8).Inset(14, 18, 12, 18), kit.Divider(),
		kit.Grow(kit.Row(
			kit.Share(3, column("Numbers", numbers.Box, afflictions.Box)), kit.Divider(),
			kit.Share(3, column("Click what is spent", uses.Box)), kit.Divider(),
			kit.Share(5, held),
		).Stretch().Pad(0, 1)),
		kit.Divider(), kit.Row(kit.Spacer(), done).Pad(10, 20),
	))
	dialog.OnEnter, dialog.OnKey = dialog.Close, held.Step
	s.Focus(done)
	// closing puts the sheet away first, for a control whose effect is seen on the board.
	closing := func(control rview.Control) bind.Chip {
		chip := s.controls.Chip(control)
		chip.Do = func() {
			dialog.Close()
			s.controls.Use(control)
		}
		return chip
	}
	s.dialogs.Watch(func() {
		sheet, found := rview.SheetOf(s.Group(), id)
		if !found {
			dialog.Close()
			return
		}
		title.SetText(sheet.Name)
		status.SetText(sheet.Status)
		turns.Set(engine.Map(sheet.Turn, closing))
		numbers.Set(sheet.Numbers)
		had := s.chipSection(sheet.Afflictions)
		had.chips = append(had.chips, engine.Map(sheet.Triggers, closing)...)
		afflictions.Set([]chipSection{had})
		uses.Set(sheet.Uses)
		holdings.Set(engine.Map(sheet.Holdings, s.chipSection))
	})
}
