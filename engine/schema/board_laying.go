package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Lay puts a token on a danger. Where its tokens stand for a [Choice], a blank one takes the first that is open.
func Lay(g Group, danger, choice engine.Key) (Group, error) {
	return layToken(g, danger, Token{Choice: choice})
}

func layToken(g Group, danger engine.Key, token Token) (Group, error) {
	stake, tile, err := findTile(g, danger, true)
	if err != nil {
		return g, err
	}
	if len(tile.Tokens) >= MostTokens {
		return g, engine.Refuse("%s holds %d tokens at most.", stake.Name, MostTokens)
	}
	if token.From == "" {
		if token.Choice, err = resolveChoice(g, tile, token.Choice); err != nil {
			return g, err
		}
	}
	tile.Tokens = engine.With(tile.Tokens, token)
	return putTile(g, tile), nil
}

// Lift takes token i off a danger or an augment.
func Lift(g Group, stake engine.Key, i int) (Group, error) {
	if err := readStake(&stake); err != nil {
		return g, err
	}
	tile := g.Table.Roll.Tile(stake)
	if !hasIndex(tile.Tokens, i) {
		return g, engine.Refuse("There is no token to take off.")
	}
	tile.Tokens = engine.Without(tile.Tokens, i)
	return putTile(g, tile), nil
}

// Describe sets all that the guide says about a tile: its wording, offer, cap
// and landing. Its tokens stay as they are.
func Describe(g Group, tile Tile) (Group, error) {
	stake, ok := g.Rules.FindStake(tile.Stake)
	if !ok {
		return g, engine.Refuse("“%s” is not on the stakes sheet.", tile.Stake)
	}
	if err := tile.Lands.readFor(g); err != nil {
		return g, err
	}
	tile.Stake, tile.Tokens = stake.Key, g.Table.Roll.Tile(stake.Key).Tokens
	tile.Wording, tile.Cap = strings.TrimSpace(tile.Wording), clamp(tile.Cap, 0, MostTokens)
	return putTile(g, tile), nil
}

// SetOffered has the guide point an augment out, or withdraw it.
func SetOffered(g Group, augment engine.Key, offered bool) (Group, error) {
	_, tile, err := findTile(g, augment, false)
	if err != nil {
		return g, err
	}
	tile.Offered = offered
	return putTile(g, tile), nil
}

// EditTile is [Describe] that also takes from the tile which of its tokens are feints.
// A landing that is the stake's usual one is not stored, so that it follows the house rules.
func EditTile(g Group, tile Tile) (Group, error) {
	if tile.Lands == g.Rules.LandingFor(Landing{}, tile.Stake) {
		tile.Lands = Landing{}
	}
	after, err := Describe(g, tile)
	laid := g.Table.Roll.Tile(tile.Stake).Tokens
	for i, token := range atMost(tile.Tokens, len(laid)) {
		if err == nil && token.Feint != laid[i].Feint {
			after, err = SetFeint(after, tile.Stake, i, token.Feint)
		}
	}
	if err != nil {
		return g, err
	}
	return after, nil
}

// SetFeint makes token i of a danger secretly empty, or real. Either way all
// the dangers go face down, so that the act tells nothing. The guide may note it
// beforehand, or decide as late as the reveal.
func SetFeint(g Group, danger engine.Key, i int, feint bool) (Group, error) {
	_, tile, err := findTile(g, danger, true)
	switch {
	case err != nil:
		return g, err
	case !hasIndex(tile.Tokens, i):
		return g, errGone
	}
	tile.Tokens = engine.Edited(tile.Tokens, i, func(t *Token) { t.Feint = feint })
	g.Table.Roll.Feints = true
	return putTile(g, tile), nil
}

// PutAutomatic replaces automatic stake i, or adds one if there is none there.
func PutAutomatic(g Group, i int, automatic Automatic) (Group, error) {
	if err := cmp.Or(readStake(&automatic.Stake), automatic.Lands.readFor(g)); err != nil {
		return g, err
	}
	roll := &g.Table.Roll
	switch {
	case g.Rules.TitleOf(automatic) == "":
		return g, engine.Refuse("Say what happens.")
	case hasIndex(roll.Automatic, i):
		roll.Automatic = engine.Replaced(roll.Automatic, i, automatic)
	case len(roll.Automatic) >= mostAutomatic:
		return g, engine.Refuse("A roll holds %d automatic stakes at most.", mostAutomatic)
	default:
		roll.Automatic = engine.With(roll.Automatic, automatic)
	}
	return g, nil
}

// RemoveAutomatic withdraws automatic stake i. Only the guide can; no die does.
func RemoveAutomatic(g Group, i int) (Group, error) {
	roll := &g.Table.Roll
	if !hasIndex(roll.Automatic, i) {
		return g, errGone
	}
	roll.Automatic = engine.Without(roll.Automatic, i)
	// Those after it have moved up, and must not inherit one another's edits.
	roll.Edits = engine.Where(roll.Edits, func(e Edit) bool { return !e.Source.automatic() })
	return g, nil
}

// HindersWith is the danger that a condition adds when it gets in the way.
func (c Condition) HindersWith() Stake {
	if stake, ok := allStakes().Keyed(c.Hinders); ok && stake.Danger() {
		return stake
	}
	return Dangers()[max(slices.IndexFunc(Dangers(), func(s Stake) bool { return s.Raises == SortHindrance }), 0)]
}

// Hindering counts the tokens that a condition has on the board for getting in the way.
func (b Board) Hindering(c Condition) int {
	return engine.CountOf(b.Tile(c.HindersWith().Key).Tokens, func(t Token) bool { return t.From == c.Name && !t.Carried })
}

// Hinder lays as many danger tokens as a condition's rating, or one if it is
// unrated. If it has any on the board already, they are taken off instead.
func Hinder(g Group, at Ref) (Group, error) {
	c, ok := at.Find(g)
	if !ok {
		return g, errGone
	}
	roll := &g.Table.Roll
	if roll.Hindering(c) > 0 {
		roll.Board = roll.filterTokens(func(t *Token, _ bool) bool { return t.From != c.Name || t.Carried })
		return g, nil
	}
	laid, err := g, error(nil)
	for range clamp(c.Rating, 1, MaxRating) {
		if laid, err = layToken(laid, c.HindersWith().Key, Token{From: c.Name}); err != nil {
			return g, err
		}
	}
	return laid, nil
}

// ClearBoard abandons the roll: the stakes go, and what it has cost is given back.
// The attempt of a roll that has no style yet stays, since it was typed for the stakes to come.
func ClearBoard(g Group) (Group, error) {
	roll := g.Table.Roll
	g = refund(g)
	g.Table.ChasePaused = g.Table.ChasePaused || roll.Chases()
	g.Table.Roll = Roll{Roller: roll.Roller, Guest: roll.Guest, Target: roll.Target}
	if roll.Style == "" && !roll.UnderWay() {
		g.Table.Roll.Attempt = roll.Attempt
	}
	return g, nil
}

// LayAgain puts the stakes of the previous roll back on the board.
func LayAgain(g Group) (Group, error) {
	if !g.Table.Previous.Laid() {
		return g, engine.Refuse("No earlier roll has left stakes to lay again.")
	}
	return SetUp(g, Reference{Board: g.Table.Previous})
}
