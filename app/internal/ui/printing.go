package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// PrintTab is the name of the tab that [Printing] makes.
const PrintTab = "Print"

// Printing is the tab that lists what a group can print. Each row previews on a click, and prints from its own button.
func Printing[R any, C campaign.Character[C], T any](desk *Desk[R, C, T]) Tab {
	preview := NewPreview(desk.Host)
	selected := 0
	var show func()
	choose := func(i int) {
		if i != selected {
			selected = i
			preview.Reset()
		}
		show()
	}
	rows := kit.NewRows(kit.Column().Gap(8), func(i int) (fyne.CanvasObject, func(page.Printable)) {
		name, about := kit.Strong.Wrapped(""), kit.Small.Wrapped("")
		send := kit.Link.WithIcon("Print", theme.DocumentPrintIcon(), func() {
			choose(i)
			preview.Print()
		})
		row := kit.Plain.Around(kit.Row(kit.Grow(kit.Column(name, about).Gap(1)), send).Gap(8).Inset(10, 8, 10, 14), func() { choose(i) }).Rounded(10)
		return row, func(printable page.Printable) {
			name.SetText(printable.Name)
			about.SetText(printable.About)
			send.Called("Print " + printable.Name)
			row.SetSelected(i == selected)
		}
	})
	show = func() {
		group := desk.Group()
		printables := desk.Book.Printables(group)
		if len(group.Characters) > 0 {
			sheets := page.Joined(group.Title()+", all characters", engine.Map(group.Characters, func(c C) page.Printable { return desk.Book.Sheet(group.Rules, c) }))
			sheets.About = "The filled sheet of everyone in this group, in one PDF."
			printables = append(printables, sheets)
		}
		selected = min(selected, len(printables)-1)
		rows.Set(printables)
		preview.Show(printables[selected])
	}
	list := kit.Column(
		kit.Column(kit.Title.Line("Print"), kit.Small.Wrapped("Click a sheet to see it. Print opens it as a PDF in your viewer; choose Actual size there.")),
		rows.Box,
	).Gap(12).Pad(12, 16)
	content := kit.Row(kit.Fixed(400, kit.NewScroll(list)), kit.Divider(), kit.Grow(preview.Box)).Stretch()
	return Tab{Content: content, Show: show, Print: preview.Print}
}
