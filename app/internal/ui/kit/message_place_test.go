package kit_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

func TestAMessageCoversNoControl(t *testing.T) {
	// With one row there is room above it. Thirty leave none, so the message takes a strip.
	for _, rows := range []int{1, 30} {
		column := kit.Column(kit.Grow(kit.Stack()))
		var buttons []*kit.Button
		for i := range rows {
			buttons = append(buttons, kit.Plain.Button(fmt.Sprint("Row ", i), nil))
			column.Add(buttons[i])
		}
		var screen fyne.CanvasObject = column
		if rows > 1 {
			screen = kit.NewScroll(column)
		}
		u := open(t, 600, kit.Column(kit.Grow(screen), kit.Plain.Button("Last", nil)))
		u.Window.Say("Deleted Mara.")
		u.Settle()
		last, dismiss := u.Middle(u.Button("Last")).AbsolutePosition, u.Middle(u.Button("Dismiss")).AbsolutePosition
		switch {
		case rows == 1 && dismiss.Y > u.Middle(buttons[0]).AbsolutePosition.Y-buttons[0].Size().Height:
			t.Errorf("the message at %v is not above the rows", dismiss)
		case rows > 1 && dismiss.Y < last.Y+u.Button("Last").Size().Height:
			t.Errorf("the message at %v is not below the last button at %v", dismiss, last)
		}
		u.Click("Dismiss")
		if now := u.Middle(u.Button("Last")).AbsolutePosition; rows > 1 && now.Y <= last.Y {
			t.Error("the screen did not get its room back")
		}
	}
}

func TestAMessageKeepsToTheFootOfAPreview(t *testing.T) {
	preview := kit.NewPicture(func() {}, func() {})
	u := open(t, 900, kit.Row(kit.Spacer(), kit.Fixed(320, preview)).Stretch())
	u.Window.Say("Deleted Mara.")
	u.Settle()
	at, middle := u.Middle(u.Button("Dismiss")).AbsolutePosition, u.Middle(preview).AbsolutePosition
	if at.X < middle.X || at.Y < middle.Y {
		t.Errorf("the message ends at %v, and the preview's middle is at %v", at, middle)
	}
}

func TestAMessageLeavesItsWordsRoomBesideWideButtons(t *testing.T) {
	u := open(t, 900, kit.Row(kit.Spacer(), kit.Fixed(320, kit.NewPicture(func() {}, func() {}))).Stretch())
	const words = "The stakes on the board were replaced."
	u.Window.Say(words, kit.Action{Label: "Keep the earlier stakes"}, kit.Action{Label: "Add them together"})
	texts := uitest.All[*kit.Text](u)
	if width := texts[slices.IndexFunc(texts, func(text *kit.Text) bool { return text.Text() == words })].Size().Width; width < 150 {
		t.Errorf("the words have a width of %v", width)
	}
}
