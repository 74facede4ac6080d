package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// rollPanel has only the step in hand open. Whatever comes and goes lies below what may be clicked again.
func (s *screen) rollPanel() fyne.CanvasObject {
	setup, entry, tray := kit.Column(s.style(), s.pool()).Gap(s.sizes.gap), s.realDice(), s.diceTray()
	rerolls, team, odds := s.luckForRerolls(), s.assistantsDice(), kit.Column(s.outnumbered(), s.odds()).Gap(s.sizes.gap)
	prompt, feints, changes, result := s.prompt(), s.feints(), s.changes(), s.result()
	faceDown := kit.Small.Wrapped("A token marked ? may be a feint. You say which once the dice are spent.")
	scroll := kit.NewScroll(kit.Column(setup, s.guidesNotes(), s.suggestions(), s.otherStakes(), entry, tray, rerolls, team,
		faceDown, odds, feints, changes, result).
		Gap(2+s.sizes.gap).Inset(0, 5, 0, 0))
	var shown schema.Phase
	s.watch(func(g schema.Group) {
		roll, phase := g.Table.Roll, schema.PhaseOf(g)
		early, late := phase == schema.PhaseStakes || phase == schema.PhaseDice, phase == schema.PhaseSpend || phase == schema.PhaseResult
		hasDice := len(roll.Dice.Faces) > 0
		kit.ShowIf(phase != schema.PhaseFinished, prompt)
		kit.ShowIf(early && !roll.Dice.Thrown(), setup)
		kit.ShowIf(phase == schema.PhaseDice && !roll.Dice.Thrown(), entry)
		kit.ShowIf(hasDice && !roll.Revealed, tray)
		kit.ShowIf(hasDice && (phase == schema.PhaseDice || late && roll.Dice.Thrown()) && !roll.Revealed, rerolls)
		kit.ShowIf(phase == schema.PhaseStakes && roll.FaceDown(), faceDown)
		kit.ShowIf((phase == schema.PhaseDice || late) && len(roll.Assistants) > 0 && !roll.Revealed, team)
		kit.ShowIf(early && !hasDice && !wantsStakes(g) && roll.Laid(), odds)
		kit.ShowIf(roll.Revealed, feints)
		kit.ShowIf(late, changes)
		kit.ShowIf(phase == schema.PhaseFinished, result)
		if phase != shown {
			shown = phase
			scroll.ToTop()
		}
	})
	return s.panel(s.steps(), prompt, kit.Grow(scroll), s.mainButton())
}

// otherStakes is the way out of stakes that the last roll left.
func (s *screen) otherStakes() fyne.CanvasObject {
	button := kit.Plain.Button("Other stakes: clear the board", func() { s.layAnew("Clear the board", schema.ClearBoard) })
	s.watch(func(g schema.Group) {
		kit.ShowIf(g.Table.Roll.Relaid && !g.Table.Roll.UnderWay() && schema.PhaseOf(g) == schema.PhaseStakes, button)
	})
	return button
}

func (s *screen) panel(parts ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(parts...).Gap(2+s.sizes.gap).Pad(6+s.sizes.inset, 10+s.sizes.inset).On(kit.Surface)
}

var steps = []bind.Choice[schema.Phase]{
	{Label: "Stakes", Value: schema.PhaseStakes}, {Label: "Dice", Value: schema.PhaseDice},
	{Label: "Spend", Value: schema.PhaseSpend}, {Label: "Result", Value: schema.PhaseResult},
}

// steps shows how far the roll has come, and goes to any other step.
func (s *screen) steps() fyne.CanvasObject {
	row := kit.Row()
	for i, step := range steps {
		label := kit.Label.Sized(13).Line(step.Label).Centred()
		face := kit.Column(label).Pad(4, 0).Rounded(13)
		button := kit.Quiet.Around(face, nil).Rounded(13).Called("Step: " + step.Label)
		if i > 0 {
			row.Add(kit.NewIcon(theme.NavigateNextIcon(), kit.Border))
		}
		row.Add(kit.Grow(button))
		s.watch(func(g schema.Group) {
			phase := schema.PhaseOf(g)
			if phase == schema.PhaseResult && usable(g.Table.Roll) != "" {
				phase = schema.PhaseSpend
			}
			here := step.Value == either(phase == schema.PhaseFinished, schema.PhaseResult, phase)
			face.On(either(here, kit.Accent, ""))
			label.SetColour(either(here, kit.OnAccent, kit.Muted))
			button.OnTapped = either(here, nil, func() { s.goTo(step.Value) })
		})
	}
	return row
}

// prompt says what comes next. Its height is set, so that nothing under it moves.
func (s *screen) prompt() *kit.Box {
	title, advice := kit.Heading.Sized(18).Line(""), kit.Small.In(kit.Ink).Wrapped("").Clipped()
	box := kit.Column(title, kit.Fixed(34, advice)).Pad(5, 9).Rounded(8)
	s.controls.Watch(func() {
		next := s.nextMove()
		ink := either(next.warns, kit.Caution, kit.Accent)
		title.SetText(next.title)
		title.SetColour(ink)
		advice.SetText(next.advice)
		box.On(kit.Wash(ink)).Edged(either(next.warns, ink, ""))
	})
	return box
}

func (s *screen) mainButton() fyne.CanvasObject {
	loud, quiet := kit.Primary.Button("", s.advance).Within(260), kit.Plain.Button("", s.advance).Within(260)
	s.controls.Watch(func() {
		next := s.nextMove()
		for _, button := range []*kit.Button{loud, quiet} {
			button.SetLabel(next.label)
			button.SetRefusal(either[error](next.do == nil, engine.Refusal(next.advice), nil))
		}
		kit.ShowIf(!next.quiet, loud)
		kit.ShowIf(next.quiet, quiet)
	})
	return kit.Fixed(either[float32](s.sizes.narrow, 34, 40), kit.Stack(loud, quiet))
}

// advance does what the main button names.
func (s *screen) advance() {
	if next := s.nextMove(); next.do != nil {
		next.do()
	} else {
		s.Say(next.advice)
	}
}

// result is the finished roll, which stays until the next one begins.
func (s *screen) result() fyne.CanvasObject {
	story, faces, downfalls := kit.Body.Sized(15).Wrapped(""), pieces(28), downfallBanners(schema.Downfall.Sentence, true)
	changes := kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(string)) {
		words := kit.Strong.Sized(15).Wrapped("")
		return kit.Column(words).Pad(5, 9).On(kit.Paper).Rounded(6), words.SetText
	})
	outcomes := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(schema.Outcome)) {
		stake, wording := kit.Label.Line(""), kit.Body.Wrapped("")
		return kit.Column(stake, wording), func(outcome schema.Outcome) {
			stake.SetOrHide(outcome.Stake)
			stake.SetColour(inkOf(outcome.Face))
			wording.SetOrHide(cmp.Or(outcome.Wording, outcome.Gist))
		}
	})
	s.watch(func(g schema.Group) {
		last := g.Table.Last
		outcomes.Set(bind.Listed(last.Outcomes))
		story.SetText(last.Story)
		faces.Set(engine.Map(last.Faces, func(face schema.Face) piece { return piece{look: dieLook(face, false), name: string(face)} }))
		changes.Set(bind.Listed(last.Changes))
		downfalls.Set(bind.Listed(last.Downfalls))
	})
	return kit.Column(kit.Heading.In(kit.Accent).Line("What happened"), downfalls.Box, story, outcomes.Box, changes.Box, faces.Box).
		Gap(7).Inset(4, 0, 0, 0)
}

// downfallBanners sets a foe's fall in the colour of good news, and a character's in that of bad.
// One that is still to come is not filled in, or it would pass for the button that brings it about.
func downfallBanners(word func(schema.Downfall) string, happened bool) *kit.Rows[schema.Downfall] {
	return kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(schema.Downfall)) {
		words := kit.Heading.Wrapped("").Centred()
		banner := kit.Column(words).Pad(6, 9).Rounded(8)
		return banner, func(d schema.Downfall) {
			words.SetText(word(d))
			ink := either(d.Foe, kit.Good, kit.Bad)
			banner.On(either(happened, ink, ""))
			words.SetColour(either(happened, kit.OnAccent, ink))
		}
	})
}

// feints asks of each danger that stands whether it is real.
func (s *screen) feints() fyne.CanvasObject {
	type standingToken struct {
		stake schema.Stake
		place int
		name  string
		feint bool
	}
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(standingToken)) {
		var token standingToken
		row, show := realOrEmpty(func(feint bool) {
			s.play("Reveal a danger", func(g schema.Group) (schema.Group, error) {
				return schema.SetFeint(g, token.stake.Key, token.place, feint)
			})
		})
		return row, func(shown standingToken) {
			token = shown
			show(token.name, token.feint)
		}
	})
	s.watch(func(g schema.Group) {
		var tokens []standingToken
		for _, tile := range either(g.Table.Roll.Revealed, g.Table.Roll.Dangers, nil) {
			stake, _ := g.Rules.FindStake(tile.Stake)
			for i, token := range tile.Tokens {
				if !token.Cancelled {
					tokens = append(tokens, standingToken{stake, i, tokenName(stake, i, len(tile.Tokens)), token.Feint})
				}
			}
		}
		rows.Set(tokens)
	})
	return kit.Column(rows.Box, kit.Divider()).Gap(8)
}

// realOrEmpty is the question about one token, with a button for each answer.
func realOrEmpty(answered func(feint bool)) (row fyne.CanvasObject, show func(name string, feint bool)) {
	label := kit.Strong.Line("")
	isReal, isEmpty := kit.Chip.Button("Real", func() { answered(false) }), kit.Chip.Button("Empty", func() { answered(true) })
	return kit.Row(kit.Grow(label), isReal, isEmpty).Gap(4), func(name string, feint bool) {
		label.SetText(name)
		isReal.Called(name + " is real").SetSelected(!feint)
		isEmpty.Called(name + " is empty").SetSelected(feint)
	}
}
