package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// board is the stakes sheet, whose tiles keep their printed places.
func (s *screen) board() fyne.CanvasObject {
	half := func(title, hint string, face schema.Face, stakes []schema.Stake) fyne.CanvasObject {
		grid := kit.Grid(2).Gap(s.sizes.gap)
		for i, stake := range stakes {
			tile := s.tile(stake)
			grid.Add(tile)
			s.tiles = append(s.tiles, placedTile{stake, tile, i / 2, i%2 + either(stake.Danger(), 0, 2)})
		}
		heading := kit.Row(kit.NewPiece(18, dieLook(face, false)), kit.Heading.In(either(face == schema.Minus, kit.Bad, kit.Accent)).Term(title), kit.Grow(kit.Small.Line(hint))).Gap(7)
		return kit.Grow(kit.Column(heading, kit.Grow(grid)).Gap(3))
	}
	// A short line is set level with the buttons beside it; a long one takes two lines.
	const oneLine = 95
	short, long := s.sizes.wording.Line(""), s.sizes.wording.Wrapped("").Clipped()
	footer := kit.Quiet.Around(kit.Column(kit.Grow(kit.Stack(short, long))), func() { sessions.ShowLog(s.Window, s.Group().Log) }).Called("The latest line").SkipTab()
	s.watch(func(g schema.Group) {
		last := cmp.Or(g.Log.Latest(), "Click a danger to lay a token, or pick a kind of scene above.")
		short.SetOrHide(either(len(last) <= oneLine, last, ""))
		long.SetOrHide(either(len(last) > oneLine, last, ""))
		footer.Tip(g.Log.Latest())
	})
	help := kit.IconButton("How a roll works", theme.HelpIcon(), s.explain)
	return kit.Column(s.references(), s.automatic(), s.strip(), kit.Grow(kit.Row(
		half("Dangers", "click to lay"+either(s.sizes.narrow, "", "; click a token to cancel"), schema.Minus, schema.Dangers()),
		half("Augments", "click to buy"+either(s.sizes.narrow, "", "; star to offer"), schema.Plus, schema.Augments()),
	).Gap(14).Stretch()), kit.Fixed(32+s.sizes.inset, kit.Row(kit.Grow(footer), sessions.LogButton(s.openGroup), help).Gap(4).Stretch())).
		Gap(s.sizes.gap).Inset(5+s.sizes.inset, 12, 2, 12)
}

// chipHigh keeps a button no taller than the chips beside it, since each line above the tiles is taken from them.
func chipHigh(button *kit.Button) *kit.Box { return kit.Column(kit.Fixed(26, button)) }

func (s *screen) tile(stake schema.Stake) *kit.Button {
	danger, inset := stake.Danger(), s.sizes.inset
	name, limit, wording, tokens := s.sizes.name.Line(stake.Name), kit.Small.Line(""), s.sizes.wording.Wrapped("").Clipped(), pieces(s.sizes.token)
	edit := editButton("Wording and more", func() { s.editTile(stake) }).Called("Edit " + stake.Name)
	star := kit.SmallButton("Offer "+stake.Name, kit.EmptyStarIcon, func() { s.offer(stake) })
	kit.ShowIf(!danger, star)
	heading, body := kit.Row(name, kit.Grow(limit)).Gap(1).Stretch(), kit.Column(kit.Grow(wording), tokens.Box)
	if s.sizes.narrow {
		body = kit.Row(kit.Grow(body), edit).Stretch()
	} else {
		heading.Add(edit)
	}
	heading.Add(star)
	face := kit.Column(kit.Fixed(s.sizes.heading, heading), kit.Grow(body)).
		Inset(2+inset, 3+inset, 1+inset, 8+inset).Rounded(8)
	// A tile asks for no height of its own, so that laying a token never moves the others.
	button := kit.Quiet.Around(kit.Column(kit.Grow(face)), func() { s.addToken(stake, "") }).Rounded(8).Called(stake.Name).About(stake.Topic())
	button.OnSecondary = func() {
		if n := len(s.Group().Table.Roll.Tile(stake.Key).Tokens); n > 0 {
			s.lift(stake, n-1)
		} else {
			s.editTile(stake)
		}
	}
	s.watch(func(g schema.Group) {
		tile, ink := g.Table.Roll.Tile(stake.Key), either(danger, kit.Bad, kit.Accent)
		live := len(tile.Tokens) > 0 || tile.Offered
		face.On(either(live, kit.Wash(ink), kit.Surface)).Edged(either(live, ink, kit.Line))
		name.SetColour(either(live, ink, kit.Ink))
		limit.SetText(sentences(either(len(tile.Tokens) > 3, fmt.Sprintf(" ×%d", len(tile.Tokens)), ""), either(tile.Cap > 0, fmt.Sprintf(" ≤%d", tile.Cap), "")))
		wording.SetText(cmp.Or(tile.Wording, either(s.sizes.summaries, sentences(stake.Summary, formerly(stake)), stake.Gist)))
		wording.SetColour(either(tile.Wording != "", kit.Ink, kit.Muted))
		star.SetIcon(either(tile.Offered, kit.StarIcon, kit.EmptyStarIcon))
		kit.ShowIf(tile.InUse(), edit)
		button.Tip(sentences(cmp.Or(tile.Wording, stake.Summary), formerly(stake), either(len(tile.Tokens) > 0, "Right-click takes a token off.", "Right-click to word it.")))
		tokens.Set(s.tokens(g, stake, tile))
	})
	return button
}

func (s *screen) offer(stake schema.Stake) {
	tile := s.Group().Table.Roll.Tile(stake.Key)
	tile.Offered = !tile.Offered
	s.arrange(either(tile.Offered, "Offer ", "Withdraw ")+stake.Name, with(schema.Describe, tile))
}

func formerly(stake schema.Stake) string {
	return either(stake.Formerly != "", "Also called "+stake.Formerly+".", "")
}

func (s *screen) tokens(g schema.Group, stake schema.Stake, tile schema.Tile) (row []piece) {
	choices := schema.Choices(g, stake.Key)
	for i, token := range tile.Tokens {
		p := piece{look: tokenLook(g.Table.Roll, stake.Danger(), token), name: fmt.Sprintf("%s token %d", stake.Name, i+1), tip: "Take it back"}
		p.second = func() { s.lift(stake, i) }
		if p.tapped = p.second; stake.Danger() {
			p.tip = either(token.Cancelled, "Cancelled. Click to take the minus back", "Cancel it with a minus")
			p.tapped = func() {
				s.play(either(token.Cancelled, "Restore ", "Cancel ")+stake.Name, with2(schema.Cancel, stake.Key, i))
			}
		}
		about := token.From
		if j := slices.IndexFunc(choices, func(c schema.Choice) bool { return c.Key == token.Choice }); j >= 0 {
			about = choices[j].Name
		}
		p.tip = sentences(either(about != "", about+".", ""), either(g.Table.Roll.Revealed && token.Feint, "A feint: it does nothing.", p.tip))
		row = append(row, p)
	}
	return row
}

func (s *screen) addToken(stake schema.Stake, choice engine.Key) {
	if stake.Danger() {
		s.arrange("Add "+stake.Name, with2(schema.Lay, stake.Key, choice))
	} else {
		s.play("Buy "+stake.Name, with2(schema.Buy, stake.Key, choice))
	}
}

func (s *screen) lift(stake schema.Stake, i int) {
	s.arrange("Take off "+stake.Name, with2(schema.Lift, stake.Key, i))
}

func (s *screen) editTile(stake schema.Stake) {
	f, tile := &form{s: s}, s.Group().Table.Roll.Tile(stake.Key)
	tile.Lands = tile.Lands.For(stake.Key)
	// The field shows one line, so longer wording is repeated under it.
	const oneLine = 70
	whole := kit.Body.Wrapped("")
	f.Watch(func() { whole.SetOrHide(either(len(tile.Wording) > oneLine, tile.Wording, "")) })
	body := kit.Column(kit.Small.Wrapped(sentences(stake.Summary, formerly(stake))), f.text("In this scene", "What it means here, in a line", &tile.Wording), whole).Gap(10)
	feints, open := engine.Map(tile.Tokens, func(t schema.Token) bool { return t.Feint }), false
	if !stake.Danger() {
		body.Add(fields(kit.Grow(f.check("Offered", "The guide has pointed it out", &tile.Offered)), kit.Grow(f.number("Most copies (0 for any)", &tile.Cap, 0, schema.MostTokens))))
	}
	body.Add(f.landing(&tile.Lands))
	if stake.Danger() && len(feints) > 0 {
		tokens := kit.Flow().Gap(4)
		for i := range feints {
			tokens.Add(f.chip(fmt.Sprintf("Token %d is empty", i+1), func() bool { return feints[i] }, func() { feints[i] = !feints[i] }))
		}
		body.Add(f.check("Feints: for the guide's eyes only", "An empty token looks like any other until the reveal.", &open), f.when(func() bool { return open }, tokens))
	}
	f.open(stake.Name, 600, body, "Edit "+stake.Name, func(g schema.Group) (schema.Group, error) {
		saved := tile
		if saved.Lands == (schema.Landing{}).For(stake.Key) {
			saved.Lands = schema.Landing{}
		}
		g, err := schema.Describe(g, saved)
		for i, token := range tile.Tokens {
			if err == nil && token.Feint != feints[i] {
				g, err = schema.SetFeint(g, stake.Key, i, feints[i])
			}
		}
		return g, err
	})
}

func (s *screen) automatic() fyne.CanvasObject {
	list := chips()
	s.watch(func(g schema.Group) {
		var all []bind.Chip
		for i, automatic := range g.Table.Roll.Automatic {
			all = append(all, bind.Chip{Label: automatic.Title(), Tip: automatic.Wording, Do: func() { s.editAutomatic(i, automatic) }})
		}
		list.Set(all)
	})
	add := kit.SmallButton("Add an automatic stake: it happens whatever the dice say", theme.ContentAddIcon(), func() {
		s.editAutomatic(-1, schema.Automatic{Lands: schema.Landing{Does: schema.Raise}})
	}).Called("Add an automatic stake")
	counter := kit.AddLink("Counter", func() {
		g := s.Group()
		s.editCounter(either(g.Table.Roll.Chases(), schema.NewLead(g), schema.Counter{}))
	}).Tip("A named number that is kept between rolls")
	return kit.Row(kit.Label.Term("Automatic"), add, kit.Grow(list.Box), kit.Share(0.001, kit.Row()), chipHigh(counter)).Gap(6)
}

func (s *screen) editAutomatic(i int, a schema.Automatic) {
	f := &form{s: s}
	a.Levels, a.Lands = max(a.Levels, 1), a.Lands.For(a.Stake)
	f.open("Automatic stake", 600, kit.Column(kit.Small.Wrapped("It happens whatever the dice say, and no minus cancels it."),
		fields(kit.Grow(f.text("What happens", "You tire, the door gives way…", &a.Wording)), f.number("Levels", &a.Levels, 1, schema.MostTokens)),
		f.landing(&a.Lands)).Gap(10), putting("an automatic stake", i >= 0),
		func(g schema.Group) (schema.Group, error) { return schema.PutAutomatic(g, i, a) },
		s.removal("Remove an automatic stake", i >= 0, with(schema.RemoveAutomatic, i))...)
}
