package dialogs

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Setting is one choice among a few.
type Setting struct {
	Name, About string
	Options     []string
	Chosen      func() int
	// Choose may refuse, so Chosen is asked again after it.
	Choose func(int)
}

// Settings shows choices that take effect as they are made.
func Settings(window *kit.Window, settings ...Setting) {
	rows := kit.Column().Gap(14)
	for i, setting := range settings {
		if i > 0 {
			rows.Add(kit.Divider())
		}
		rows.Add(settingRow(setting))
	}
	window.Ask("Settings", 520, rows, kit.Action{Label: "Done"})
}

func settingRow(setting Setting) fyne.CanvasObject {
	var chips *kit.Chips
	chips = kit.NewChips(setting.Options, func(i int) {
		setting.Choose(i)
		chips.Select(setting.Chosen())
	})
	chips.Select(setting.Chosen())
	name := kit.Fixed(96, kit.Column(kit.Strong.Line(setting.Name)).Pad(4, 0))
	return kit.Row(name, kit.Grow(kit.Column(chips.Box, kit.Small.Wrapped(setting.About)).Gap(6))).Start()
}
