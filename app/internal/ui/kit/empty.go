package kit

import "fyne.io/fyne/v2"

// Empty fills a screen that has nothing on it yet with what to do next.
func Empty(title, advice string, buttons ...fyne.CanvasObject) *Box {
	words := Column(Title.Wrapped(title).Centred(), Body.In(Muted).Wrapped(advice).Centred()).Gap(6)
	middle := Column(words, Row(Spacer(), Row(buttons...).Gap(10), Spacer())).Gap(20)
	return Column(Spacer(), Centred(480, middle), Spacer()).Inset(0, 20, 60, 20)
}

// Centred keeps content in the middle of a wide place, and no wider than reads well.
func Centred(width float32, content fyne.CanvasObject) *Box {
	return Row(Spacer(), UpTo(width, content), Spacer()).Stretch()
}
