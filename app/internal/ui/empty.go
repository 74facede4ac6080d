package ui

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Empty fills a screen that has nothing on it yet with what to do next.
func Empty(title, advice string, buttons ...fyne.CanvasObject) *kit.Box {
	words := kit.Column(kit.Title.Wrapped(title).Centred(), kit.Body.In(kit.Muted).Wrapped(advice).Centred()).Gap(6)
	middle := kit.Column(words, kit.Row(kit.Spacer(), kit.Row(buttons...).Gap(10), kit.Spacer())).Gap(20)
	return kit.Column(kit.Spacer(), Centred(480, middle), kit.Spacer()).Inset(0, 20, 60, 20)
}

// Centred keeps content in the middle of a wide place, and no wider than reads well.
func Centred(width float32, content fyne.CanvasObject) *kit.Box {
	return kit.Row(kit.Spacer(), kit.UpTo(width, content), kit.Spacer()).Stretch()
}
