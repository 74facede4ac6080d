package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

var (
	modes  = []kit.Mode{kit.Light, kit.Dark, kit.FollowSystem}
	papers = []page.Paper{page.Letter, page.A4}
)

func (a *app) showSettings() {
	var show func()
	choice := func(labels []string, choose func(int)) *kit.Chips {
		return kit.NewChips(labels, func(i int) {
			choose(i)
			show()
		})
	}
	theme := choice([]string{"Light", "Dark", "Same as the system"}, func(i int) {
		a.settings.change(func(r *remembered) { r.Theme = modes[i] })
		a.wear(a.theme.Hue)
		a.followSystem()
	})
	text := choice(engine.Map(textSizes, textSize.String), func(i int) { a.setTextSize(textSizes[i]) })
	paper := choice([]string{"Letter", "A4"}, func(i int) {
		a.host.SetPaper(papers[i])
		a.refresh()
	})
	show = func() {
		theme.Select(slices.Index(modes, a.settings.Theme))
		text.Select(slices.Index(textSizes, a.settings.textSize()))
		paper.Select(max(slices.Index(papers, a.settings.Paper), 0))
	}
	show()
	row := func(name, about string, chips *kit.Chips) fyne.CanvasObject {
		return kit.Row(kit.Fixed(96, kit.Column(kit.Strong.Line(name)).Pad(4, 0)), kit.Grow(kit.Column(chips.Box, kit.Small.Wrapped(about)).Gap(6))).Start()
	}
	a.Ask("Settings", 520, kit.Column(
		row("Theme", "Sheets are always black on white.", theme),
		kit.Divider(),
		row("Text size", "Scales the whole window, and leaves printing as it is.", text),
		kit.Divider(),
		row("Paper", "For every preview and PDF.", paper),
	).Gap(14), kit.Action{Label: "Done"})
}
