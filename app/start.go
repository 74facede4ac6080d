package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

// start is the screen for a first run, and for starting another group.
type start struct {
	*app
	game, variant int
	form          bind.Form
}

func (a *app) showStart() {
	s := &start{app: a, form: bind.Form{Waits: true}}
	back, first := kit.Row().Pad(5, 8), 0
	if shown := a.shown(); shown != nil {
		first = a.gameIndex(shown.Game())
		back.Add(kit.Link.WithIcon("Back to "+kit.Brief(shown.Title()), theme.NavigateBackIcon(), func() { a.show(shown) }).
			Called("Back"))
	}
	back.Add(kit.Spacer(), a.corner())
	a.shell, a.starting = nil, s
	a.refreshTV()

	games := kit.Grid(len(a.games)).Gap(14)
	for i, g := range a.games {
		intro := g.intro()
		title := kit.Column(kit.Title.Line(g.game().Title()), kit.Small.Line(intro.credit))
		others := kit.Small.Line("Also " + engine.Series(intro.variants[1:], "and"))
		kit.ShowIf(len(intro.variants) > 1, others)
		card := kit.Plain.Around(kit.Column(title, kit.Body.Wrapped(intro.pitch), others).Gap(8).Pad(16, 20), func() { s.choose(i, 0) }).
			Rounded(12)
		s.form.Watch(func() { card.SetSelected(i == s.game) })
		games.Add(card)
	}
	variants, pitch := kit.NewChips(nil, func(i int) { s.choose(s.game, i) }), kit.Small.Line("")
	sample := kit.Plain.WithIcon("Try a sample scene", theme.MediaPlayIcon(), s.trySample)
	s.form.Watch(func() {
		intro := s.games[s.game].intro()
		variants.SetLabels(intro.variants)
		variants.Select(s.variant)
		pitch.SetText(intro.variantPitches[s.variant])
		kit.ShowIf(intro.hasSample, sample)
	})
	create := kit.Primary.WithIcon("Make a character", theme.ContentAddIcon(), s.makeCharacter)
	actions := kit.Flow(
		create,
		kit.Plain.WithIcon("Start a group", kit.PeopleIcon, func() { s.begin(ui.GroupTab) }).
			Tip("For a guide: set house rules, and take in your players' files"),
		kit.Plain.WithIcon("Open a file I was sent", theme.FolderOpenIcon(), a.groups.AskToOpen),
		kit.Plain.WithIcon("Print blank sheets", theme.DocumentPrintIcon(), func() { s.begin(ui.PrintTab) }),
		sample,
	).Gap(10)
	step := func(heading string, content fyne.CanvasObject) fyne.CanvasObject {
		return kit.Column(kit.Heading.Line(heading), content).Gap(8)
	}
	masthead := kit.Row(dialogs.Logo(72), kit.Grow(kit.Column(
		kit.Display.Line(assets.Name),
		kit.Body.In(kit.Muted).Line("Build a character, print a sheet to be proud of, and keep track at the table."),
	))).Gap(18)
	page := kit.Column(
		masthead,
		step("Which game are you playing?", kit.Column(games, kit.Column(variants.Box, pitch).Gap(6)).Gap(12)),
		step("What would you like to do?", actions),
	).Gap(30)
	a.SetScreen(kit.Column(kit.Fixed(48, back), kit.Spacer(), kit.Centred(840, page), kit.Spacer(), kit.Fixed(48, kit.Row(
		kit.Grow(kit.Small.Line("An unofficial companion. It works offline, needs no account, and saves every change as you make it.").
			Centred()),
	))))
	a.SetTitle(assets.Name)
	s.choose(first, 0)
	a.Then(func() {
		// A file on the command line may have opened a group by now.
		if a.shell == nil {
			a.Focus(create)
		}
	})
}

func (s *start) choose(game, variant int) {
	s.game, s.variant = game, variant
	s.applyTheme(s.games[game].hue())
	s.form.Show()
}

func (s *start) begin(tab ui.TabName) {
	s.showAt(s.games[s.game].newGroup(s.library, s.variant), ui.Place{Tab: tab})
}

func (s *start) makeCharacter() {
	s.begin(ui.CharactersTab)
	s.shell.tab().New()
}

// otherSetUps offers a character under each of the game's other set-ups, and in each other game, in a group made for it.
func (a *app) otherSetUps() (items []*fyne.MenuItem) {
	offer := func(g gameScreens, variant int, name string) {
		items = append(items, fyne.NewMenuItem("Make a character for "+name, func() {
			a.showAt(g.newGroup(a.library, variant), ui.Place{Tab: ui.CharactersTab})
			a.shell.tab().New()
			a.Say("This is a new group, for " + name + ". The name at the top left leads back to your others.")
		}))
	}
	for i, name := range a.game().intro().variants {
		if i > 0 && name != a.shown().Variant() {
			offer(a.game(), i, name)
		}
	}
	for _, g := range a.games {
		if g != a.game() {
			offer(g, 0, g.game().Title())
		}
	}
	return items
}

func (s *start) trySample() {
	group, err := s.games[s.game].sample(s.library)
	if err != nil {
		s.Tell("The sample could not be opened", err.Error())
		return
	}
	s.showAt(group, ui.Place{Tab: ui.PlayTab})
}
