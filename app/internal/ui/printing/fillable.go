package printing

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// fillableName is what the tab selects for the fillable sheet. No printable has it.
const fillableName = "Fillable sheet"

const blankChoice = "A new character (blank)"

// fillableCard is the sheet for a player who has no Tentfold.
type fillableCard struct {
	*kit.Button
	whose *kit.Button
	// character is whose sheet it is, or "" for a blank.
	character engine.ID
}

func (s *tab[R, C, T]) newFillableCard() *fillableCard {
	card := &fillableCard{}
	choice := func(label string, id engine.ID) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: id == card.character, Action: func() {
			card.character = id
			s.preview.Reset()
			s.choose(fillableName)
		}}
	}
	card.whose = kit.Link.WithIcon(blankChoice, theme.MenuDropDownIcon(), nil).Drops(func() []*fyne.MenuItem {
		people := engine.Map(s.Group().Active(), func(c C) *fyne.MenuItem { return choice(kit.Brief(c.Who().Title()), c.Who().ID) })
		return slices.Insert(people, 0, choice(blankChoice, ""))
	}).Called("Whose fillable sheet")
	export := kit.Link.WithIcon("Export…", theme.DocumentSaveIcon(), func() {
		s.choose(fillableName)
		s.preview.Export()
	}).Called("Export a fillable sheet")
	back := kit.Link.WithIcon("Import a reply…", theme.FolderOpenIcon(), s.Import).Called("Import a filled sheet")
	card.Button = kit.Plain.Around(kit.Column(
		kit.Row(kit.Grow(kit.Heading.Line(fillableName)), export),
		kit.Small.Wrapped("For a player without Tentfold to fill in with a browser and send back."),
		kit.Flow(card.whose, back),
	).Inset(6, 8, 4, 14), func() { s.choose(fillableName) }).Rounded(10).Called(fillableName)
	return card
}

// fillableSheet brings the card up to date, and returns the sheet that it stands for.
func (s *tab[R, C, T]) fillableSheet() page.Printable {
	card, group := s.fillable, s.Group()
	card.SetSelected(s.selected == fillableName)
	kit.ShowIf(len(group.Characters) > 0, card.whose)
	if c, ok := group.Character(card.character); ok && card.character != "" {
		card.whose.SetLabel("For " + kit.Brief(c.Who().Title()))
		return Sheet(s.OpenGroup, c)
	}
	card.character = ""
	card.whose.SetLabel(blankChoice)
	return s.Book.Blank(group.Rules)
}
