package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) tile(stake schema.Stake, v *schemaview.Tile) (fyne.CanvasObject, *kit.Button) {
	inset, ink := s.sizes.inset, inkOf(stake.Face)
	name, quietName := s.sizes.name.In(ink).Line(stake.Name), kit.Type{Size: s.sizes.name.Size - 1, Colour: kit.Muted}.Line(stake.Name)
	wording, tokens, count := s.sizes.wording.Wrapped(""), s.tokens(v), s.Optional(kit.Label.In(ink).Line(""), &v.Count)
	star := kit.NewIcon(kit.StarIcon, ink)
	heading, between := kit.Row(name, quietName).Gap(4), kit.Row()
	// An empty tile is a name under a rule. Filling twenty rounded shapes is much of a frame without a graphics card.
	rule := kit.Stack()
	// An empty tile's words keep their room unseen, so that laying a token moves nothing.
	face := kit.Column(kit.Fixed(1, rule), kit.Fixed(s.sizes.heading, heading), kit.Reserve(wording)).
		Inset(inset, 3+inset, 1+inset, 6+inset).Rounded(8)
	if s.sizes.summaries {
		s.Text(wording, &v.Full)
		heading.Add(kit.Grow(between), count, star)
		face.Add(kit.Spacer(), kit.Fixed(s.sizes.token, kit.Stack(tokens)))
	} else {
		s.Text(wording, &v.Brief)
		// Tokens keep to the far corner, away from where the tile itself is clicked.
		tokens.Add(kit.Spacer())
		heading.Add(kit.Grow(tokens), kit.Share(0.001, between), count, star)
	}
	buy := s.Acts(kit.Quiet.Around(kit.Row(kit.Label.In(ink).Line("Buy")).Pad(3, 5), nil), &v.Buy).SkipTab()
	less := s.greyedIfIdle(s.IconButton(theme.ContentRemoveIcon(), &v.TakeOff), &v.TakeOff)
	corner := kit.Row(buy, less, s.IconButton(theme.DocumentCreateIcon(), &v.Edit)).On(kit.Surface).Edged(kit.Border).Rounded(6)
	button := s.Acts(kit.Quiet.Around(kit.InCorner(face, corner), nil).Rounded(8), &v.Click)
	s.Watch(func() {
		button.OnTapped = func() { s.clickTile(v) }
		var ground, edge, line kit.Colour
		nameInk, wordsInk := ink, kit.Muted
		switch {
		case !v.Live:
			line = kit.Line
		case v.Settled:
			ground, edge, nameInk = kit.Surface, kit.Border, kit.Muted
		case v.Pressing:
			ground, edge, wordsInk = kit.Wash(ink), ink, kit.Ink
		default:
			ground, edge, wordsInk = kit.Surface, ink, kit.Ink
		}
		face.On(ground).Edged(edge)
		rule.On(line)
		name.SetColour(nameInk)
		wording.SetColour(wordsInk)
		kit.ShowIf(v.Live, name)
		kit.ShowIf(!v.Live, quietName)
		kit.ShowIf(v.Live || v.Count != "", between)
		kit.ShowIf(v.Offered && len(v.Tokens) == 0, star)
		kit.ShowIf(v.Live || s.sizes.summaries, wording)
	})
	return kit.OnHover(button, corner), button
}

func (s *screen) clickTile(v *schemaview.Tile) {
	s.Use(v.Click)
	s.lastTile = v.Stake.Key
}

func (s *screen) tokens(v *schemaview.Tile) *kit.Box {
	return bind.Rows(s, kit.Row(), &v.Tokens, func(token *control) fyne.CanvasObject {
		piece, button := s.pieceButton(s.sizes.token, token, tokenLook)
		s.Watch(func() {
			button.OnTapped = func() {
				// The token may have appeared under a pointer that is still clicking the tile.
				if s.lastTile == v.Stake.Key && s.ClickedInPlace() {
					s.clickTile(v)
				} else {
					s.Use(*token)
				}
			}
		})
		return piece
	})
}
