package schema

import (
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Unspent is how many dice of a face are still to be assigned. It is below 0
// if more was cancelled or bought than the dice that were then entered allow.
func (r Roll) Unspent(face Face) int {
	if face == Blank || face == Plus && r.hasTeam() {
		return 0
	}
	return r.Dice.showing(face) - r.spent(face)
}

// RefuseUnlessDieLeft says why no die of a face can be assigned. With no dice on the table, any can.
func RefuseUnlessDieLeft(g Group, face Face) error {
	switch roll := g.Table.Roll; {
	case roll.Revealed:
		return errRevealed
	case face == Plus && roll.hasTeam():
		return engine.Refuse("A team leader's pluses are ignored; the assistants gain the augments.")
	case RerollOwed(g):
		return errRerollOwed
	case len(roll.Dice.Faces) > 0 && roll.Unspent(face) <= 0:
		return engine.Refuse("No %s is left to spend.", face)
	}
	return nil
}

// Cancel spends a minus on token i of a danger. On a token that is already
// cancelled, it takes the minus back.
func Cancel(g Group, danger engine.Key, i int) (Group, error) {
	_, tile, err := findTile(g, danger, true)
	if err != nil {
		return g, err
	} else if !hasIndex(tile.Tokens, i) {
		return g, engine.Refuse("There is no token to cancel.")
	}
	token := tile.Tokens[i]
	switch {
	case !token.Cancelled:
		err = RefuseUnlessDieLeft(g, Minus)
	case g.Table.Roll.Revealed:
		err = errRevealed
	case token.Invoked:
		err = engine.Refuse("A background cancelled this one. Undo the invocation to bring it back.")
	default:
		err = g.Table.Roll.blocksFlaw(g.Rules, token.Choice)
	}
	if err != nil {
		return g, err
	}
	token.Cancelled = !token.Cancelled
	tile.Tokens, g.Table.Roll.Phase = engine.Replaced(tile.Tokens, i, token), PhaseSpend
	return putTile(g, tile), nil
}

// Buy spends a plus on a copy of an augment, offered or not. Where its copies
// stand for a [Choice], a blank one takes the first that is open.
func Buy(g Group, augment, choice engine.Key) (Group, error) {
	bought, err := gainAugment(g, augment, Token{Choice: choice})
	if err == nil {
		err = RefuseUnlessDieLeft(g, Plus)
	}
	if err != nil {
		return g, err
	}
	// With no dice in sight the stakes may still be being laid, and a click on a danger must go on laying them.
	if Spending(g) || len(g.Table.Roll.Dice.Faces) > 0 {
		bought.Table.Roll.Phase = PhaseSpend
	}
	return bought, nil
}

func gainAugment(g Group, augment engine.Key, token Token) (Group, error) {
	stake, tile, err := findTile(g, augment, false)
	if err != nil {
		return g, err
	}
	if tile.Cap > 0 && len(tile.Tokens) >= tile.Cap {
		return g, engine.Refuse("The guide has capped %s at %d.", stake.Name, tile.Cap)
	} else if len(tile.Tokens) >= MostTokens {
		return g, engine.Refuse("%s holds %d copies at most.", stake.Name, MostTokens)
	}
	if token.Choice, err = resolveChoice(g, tile, token.Choice); err != nil {
		return g, err
	}
	tile.Tokens = engine.With(tile.Tokens, token)
	return putTile(g, tile), nil
}

// Spent counts the roller's dice that have cancelled or bought something.
func (b Board) Spent() int { return b.spent(Minus) + b.spent(Plus) }

// Overspent warns when more is cancelled and bought than the dice could pay for. It is "" otherwise, and while nobody counts the dice.
func Overspent(g Group) string {
	roll := g.Table.Roll
	if len(roll.Dice.Faces) > 0 {
		return words.If(min(roll.Unspent(Minus), roll.Unspent(Plus)) < 0, "More is cancelled or bought than these dice pay for.")
	}
	if dice := PoolOf(g).Sum(); roll.Spent() > dice && (dice > 0 || roll.Pool != Pool{}) {
		return fmt.Sprintf("%s spent, but the pool has only %s.", engine.Count(roll.Spent(), "result"), engine.Count(dice, "die"))
	}
	return ""
}

// Unassign takes the roller's dice back off the board, to be spent afresh.
func Unassign(g Group) (Group, error) {
	if g.Table.Roll.Revealed {
		return g, errRevealed
	}
	g.Table.Roll.Board, g.Table.Roll.Phase = g.Table.Roll.unassigned(), PhaseSpend
	return g, nil
}

// SpentDice says of each die whether it is used up. Any minus will do while a danger
// stands, so those that are spare are used up only with the last one.
func SpentDice(g Group) []bool {
	roll, owed := g.Table.Roll, RerollOwed(g)
	minuses, pluses := roll.Usable()
	if roll.NoBoard || PhaseOf(g) == PhaseDice || minuses > 0 {
		minuses = roll.Unspent(Minus)
	}
	unspent := map[Face]int{Minus: minuses, Plus: pluses}
	return engine.Map(roll.Dice.Faces, func(face Face) bool {
		unspent[face]--
		return owed && face != StyleOf(g).Keeps() || !owed && unspent[face] < 0
	})
}

// Reveal turns the dangers face up, once the dice are assigned.
func Reveal(g Group) (Group, error) {
	if RerollOwed(g) {
		return g, errRerollOwed
	}
	g.Table.Roll.Revealed = true
	return g, nil
}

// effectiveTokens returns a tile's tokens that take effect, as far as the table can yet know.
func (r Roll) effectiveTokens(tile Tile) []Token {
	return engine.Where(tile.Tokens, func(t Token) bool { return !t.Cancelled && (!t.Feint || !r.Revealed) })
}
