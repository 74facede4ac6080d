package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) tile(stake schema.Stake) (fyne.CanvasObject, *kit.Button) {
	inset, ink := s.sizes.inset, inkOf(stake.Face)
	name, quietName := s.sizes.name.In(ink).Line(stake.Name), kit.Type{Size: s.sizes.name.Size - 1, Colour: kit.Muted}.Line(stake.Name)
	wording, tokens, count := s.sizes.wording.Wrapped(""), pieces(s.sizes.token), kit.Label.In(ink).Line("")
	star := kit.NewIcon(kit.StarIcon, ink)
	heading, between := kit.Row(name, quietName).Gap(4), kit.Row()
	// An empty tile is a name under a rule. Filling twenty rounded shapes is much of a frame without a graphics card.
	rule := kit.Stack()
	face := kit.Column(kit.Fixed(1, rule), kit.Fixed(s.sizes.heading, heading), kit.Reserve(wording)).
		Inset(inset, 3+inset, 1+inset, 6+inset).Rounded(8)
	if !s.sizes.summaries {
		// Tokens keep to the far corner, away from where the tile itself is clicked.
		tokens.Box.Add(kit.Spacer())
		heading.Add(kit.Grow(tokens.Box), kit.Share(0.001, between), count, star)
	} else {
		heading.Add(kit.Grow(between), count, star)
		face.Add(kit.Spacer(), kit.Fixed(s.sizes.token, kit.Stack(tokens.Box)))
	}
	less := kit.SmallButton("Take off "+stake.Name, theme.ContentRemoveIcon(), func() { s.takeOff(stake) }).Counting()
	edit := editButton("Say what it means here, and more", func() { s.editTile(stake) }).Called("Edit " + stake.Name)
	buy := kit.Quiet.Around(kit.Row(kit.Label.In(ink).Line("Buy")).Pad(3, 5), func() { s.addToken(stake, "") }).
		Called("Buy " + stake.Name).Tip("Spend a plus on it at once").SkipTab()
	controls := kit.Row(buy, less, edit).On(kit.Surface).Edged(kit.Border).Rounded(6)
	button := kit.Quiet.Around(kit.InCorner(face, controls), func() { s.clickTile(stake) }).Rounded(8).
		Called(stake.Name).About(stake.Topic())
	button.OnSecondary = func() { s.takeOff(stake) }
	s.watch(func(g schema.Group) {
		tile := g.Table.Roll.Tile(stake.Key)
		live := len(tile.Tokens) > 0 || tile.Offered
		// Beside a result, what is laid belongs to the next roll, and recedes.
		settled := schema.PhaseOf(g) == schema.PhaseFinished || stake.Danger() && live && firstStanding(tile) < 0
		face.On(either(firstStanding(tile) >= 0 && !settled, kit.Wash(ink), either(live, kit.Surface, ""))).
			Edged(either(live, either(settled, kit.Border, ink), ""))
		rule.On(either(live, "", kit.Line))
		name.SetColour(either(settled, kit.Muted, ink))
		kit.ShowIf(live, name)
		kit.ShowIf(live || tile.Cap > 0, between)
		// A click on the tile buys in every other case.
		kit.ShowIf(!live && !stake.Danger() && s.preparing == "" && !schema.Spending(g), buy)
		kit.ShowIf(!live, quietName)
		kit.ShowIf(tile.Offered && len(tile.Tokens) == 0, star)
		count.SetOrHide(sentences(either(len(tile.Tokens) > 3, fmt.Sprintf("×%d", len(tile.Tokens)), ""),
			either(tile.Cap > 0, fmt.Sprintf("≤%d", tile.Cap), "")))
		// An empty tile's words keep their room unseen, so that laying a token moves nothing.
		gist := cmp.Or(stake.Gist, kit.Brief(stake.Summary))
		wording.SetText(cmp.Or(tile.Wording, either(s.sizes.summaries, sentences(stake.Summary, formerly(stake)), gist)))
		wording.SetColour(either(live && !settled, kit.Ink, kit.Muted))
		kit.ShowIf(live || s.sizes.summaries, wording)
		less.Tip(either(len(tile.Tokens) > 0, "Take a token off", "Stop offering it")).SetEnabled(live)
		button.Tip(either(live, "", sentences(cmp.Or(tile.Wording, stake.Summary), formerly(stake))))
		// Offering and then buying are two commands, which a double click must not run together.
		button.SetCounting(stake.Danger() || tile.Offered && s.preparing == "" || schema.Spending(g))
		tokens.Set(s.tokens(g, stake, tile))
	})
	return kit.OnHover(button, controls), button
}

func formerly(stake schema.Stake) string {
	return either(stake.Formerly != "", "Also called "+stake.Formerly+".", "")
}

func firstStanding(tile schema.Tile) int {
	return slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return !t.Cancelled })
}

// clickTile lays a token or offers an augment, and once the dice are being spent, cancels or buys.
func (s *screen) clickTile(stake schema.Stake) {
	g := s.Group()
	switch tile, spending := g.Table.Roll.Tile(stake.Key), schema.Spending(g); {
	case !stake.Danger() && s.preparing != "":
		s.offer(stake, !tile.Offered)
	case stake.Danger() && spending:
		s.cancelOne(stake)
	case stake.Danger() || spending || tile.Offered:
		s.addToken(stake, "")
	default:
		s.offer(stake, true)
	}
	s.lastTile = stake.Key
}

func (s *screen) cancelOne(danger schema.Stake) bool {
	i := firstStanding(s.Group().Table.Roll.Tile(danger.Key))
	if i < 0 {
		s.Say("No "+danger.Name+" stands, so there is nothing to cancel.",
			kit.Action{Label: "Lay one now", Do: func() { s.addToken(danger, "") }})
		return false
	}
	return s.play("Cancel "+danger.Name, with2(schema.Cancel, danger.Key, i))
}

func (s *screen) addToken(stake schema.Stake, choice engine.Key) {
	if stake.Danger() {
		s.arrange("Lay "+stake.Name+" token", with2(schema.Lay, stake.Key, choice))
	} else {
		s.play("Buy "+stake.Name, with2(schema.Buy, stake.Key, choice))
	}
}

func (s *screen) offer(augment schema.Stake, offered bool) {
	tile := s.Group().Table.Roll.Tile(augment.Key)
	tile.Offered = offered
	s.arrange(either(offered, "Offer ", "Withdraw ")+augment.Name, with(schema.Describe, tile))
}

// takeOff lifts a tile's last token, or failing that its offer.
func (s *screen) takeOff(stake schema.Stake) {
	switch tile := s.Group().Table.Roll.Tile(stake.Key); {
	case len(tile.Tokens) > 0:
		s.lift(stake, len(tile.Tokens)-1)
	case tile.Offered:
		s.offer(stake, false)
	}
}

func (s *screen) lift(stake schema.Stake, i int) {
	s.arrange("Take off "+stake.Name+" token", with2(schema.Lift, stake.Key, i))
}

func tokenName(stake schema.Stake, i, of int) string {
	return either(of > 1, fmt.Sprintf("%s %d", stake.Name, i+1), stake.Name)
}

func (s *screen) tokens(g schema.Group, stake schema.Stake, tile schema.Tile) (row []piece) {
	choices := schema.Choices(g, stake.Key)
	for i, token := range tile.Tokens {
		p := piece{look: tokenLook(g.Table.Roll, stake.Danger(), token), name: fmt.Sprintf("%s token %d", stake.Name, i+1)}
		p.second = func() { s.lift(stake, i) }
		p.tapped = func() {
			switch {
			case s.lastTile == stake.Key && s.ClickedInPlace():
				// The token has appeared under a pointer that is still clicking the tile.
				s.clickTile(stake)
			case stake.Danger() && s.preparing == "":
				s.play(either(token.Cancelled, "Restore ", "Cancel ")+stake.Name, with2(schema.Cancel, stake.Key, i))
			default:
				s.lift(stake, i)
			}
		}
		if schema.PhaseOf(g) == schema.PhaseFinished {
			p.look = kit.PieceLook{Fill: kit.Line, Edge: kit.Border}
		}
		about := token.From
		if j := slices.IndexFunc(choices, func(c schema.Choice) bool { return c.Key == token.Choice }); j >= 0 {
			about = choices[j].Name
		}
		p.tip = joinWritten(". ", about, either(s.preparing != "", "Click to take it off", tokenTip(g.Table.Roll, stake, token)))
		row = append(row, p)
	}
	return row
}

func tokenTip(roll schema.Roll, stake schema.Stake, token schema.Token) string {
	switch {
	case !stake.Danger():
		return "Click to take it back"
	case roll.Revealed && token.Feint:
		return "A feint: it does nothing"
	case token.Cancelled:
		return "Cancelled. Click to take the minus back"
	case roll.FaceDown():
		return "It may be a feint: you say so at the reveal. Click to cancel it with a minus"
	}
	return "Click to cancel it with a minus"
}

func (s *screen) editTile(stake schema.Stake) {
	f, original := &form{s: s}, s.Group().Table.Roll.Tile(stake.Key)
	original.Lands = s.Group().Rules.LandingFor(original.Lands, stake.Key)
	tile := draft(f, original)
	// The field shows one line, so longer wording is repeated under it.
	const oneLine = 70
	whole := kit.Body.Wrapped("")
	f.Watch(func() { whole.SetOrHide(either(len(tile.Wording) > oneLine, tile.Wording, "")) })
	body := kit.Column(kit.Small.Wrapped(sentences(stake.Summary, formerly(stake))),
		f.text("In this scene", "What it means here, in a line", &tile.Wording), whole).Gap(10)
	if !stake.Danger() {
		body.Add(fields(kit.Grow(f.check("Offered", "The guide has pointed it out", &tile.Offered)),
			kit.Grow(f.number("Most copies (0 for any)", &tile.Cap, 0, schema.MostTokens))))
	}
	body.Add(f.landing(&tile.Lands))
	if stake.Danger() && len(tile.Tokens) > 0 {
		body.Add(f.feints(stake, tile))
	}
	f.open(stake.Name, 600, body, "Edit "+stake.Name, func(g schema.Group) (schema.Group, error) {
		saved := *tile
		if saved.Lands == g.Rules.LandingFor(schema.Landing{}, stake.Key) {
			saved.Lands = schema.Landing{}
		}
		g, err := schema.Describe(schema.NextRoll(g), saved)
		for i, token := range tile.Tokens {
			if err == nil && token.Feint != original.Tokens[i].Feint {
				g, err = schema.SetFeint(g, stake.Key, i, token.Feint)
			}
		}
		return g, err
	})
}

// feints notes beforehand which tokens are empty. It stays shut until asked for, since others may be watching.
func (f *form) feints(danger schema.Stake, tile *schema.Tile) fyne.CanvasObject {
	open, rows := false, kit.Column().Gap(3)
	for i := range tile.Tokens {
		row, show := realOrEmpty(func(feint bool) {
			token := tile.Tokens[i]
			token.Feint = feint
			tile.Tokens = engine.Replaced(tile.Tokens, i, token)
			f.Show()
		})
		f.Watch(func() { show(tokenName(danger, i, len(tile.Tokens)), tile.Tokens[i].Feint) })
		rows.Add(row)
	}
	// The rows keep their room while shut, so that the dialog does not move under the pointer.
	const rowHeight = 29
	return kit.Column(f.check("Feints: for the guide's eyes only", "An empty token looks like any other until the reveal.", &open),
		kit.Fixed(rowHeight*float32(len(tile.Tokens)), kit.Row(kit.Fixed(300, f.when(func() bool { return open }, rows))).Start())).Gap(6)
}
