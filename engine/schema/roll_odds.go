package schema

import (
	"math/big"

	"github.com/tentfold/tentfold/engine"
)

// MostOddsLuck is the most luck that [Odds] reckons with.
const MostOddsLuck = 20

// Goal is what a player hopes to get from a pool.
type Goal struct {
	Dice int
	// Cancel dangers take a minus each, and Augments a plus each.
	Cancel, Augments int
}

// Odds returns the exact chance of meeting a goal with up to 0, 1, ... luck.
//
// Luck is spent at its best: stop as soon as the goal shows, paying to skip
// the first reroll if need be, and otherwise buy rerolls while it lasts. So
// with n luck the goal has to show on any one of n+2 throws, and with none on
// the second, since the free reroll cannot be declined.
func Odds(goal Goal, style Style, luck int) ([]*big.Rat, error) {
	switch {
	case min(goal.Dice, goal.Cancel, goal.Augments, luck) < 0:
		return nil, engine.Refuse("Odds need numbers from 0 up.")
	case goal.Dice > MostDice:
		return nil, engine.Refuse("Odds are worked out for %d dice at most, not %d.", MostDice, goal.Dice)
	case luck > MostOddsLuck:
		return nil, engine.Refuse("Odds are worked out for %d luck at most, not %d.", MostOddsLuck, luck)
	case style != Bold && style != Cautious:
		return nil, engine.Refuse("The style is bold or cautious.")
	}
	t := throws{dice: goal.Dice, kept: goal.Augments, other: goal.Cancel}
	if style == Cautious {
		t.kept, t.other = t.other, t.kept
	}
	t.count()
	// ways[k] counts the futures that reach the goal from k kept dice, out of futures in all.
	ways, futures := make([]big.Int, t.dice+1), big.NewInt(1)
	ways, futures = t.withEarlierThrow(ways, futures, true)
	forced, outOf := t.withEarlierThrow(ways, futures, false)
	chances := []*big.Rat{new(big.Rat).SetFrac(&forced[0], outOf)}
	ways, futures = t.withEarlierThrow(ways, futures, true)
	for range luck {
		ways, futures = t.withEarlierThrow(ways, futures, true)
		chances = append(chances, new(big.Rat).SetFrac(&ways[0], futures))
	}
	return chances, nil
}

// throws counts what one throw can do. Kept faces stay on the table, so all
// that one throw hands to the next is how many of them there are.
type throws struct {
	// dice is the pool; kept and other are how many of each face the goal needs.
	dice, kept, other int
	// hits[k][n] and misses[k][n] count the throws that go from k kept dice to n,
	// with and without the goal showing, out of 3 to the power of dice.
	hits, misses [MostDice + 1][MostDice + 1]int64
}

func (t *throws) count() {
	var choose [MostDice + 1][MostDice + 1]int64
	for n := range choose {
		choose[n][0] = 1
		for r := 1; r <= n; r++ {
			choose[n][r] = choose[n-1][r-1] + choose[n-1][r]
		}
	}
	for k, weight := 0, int64(1); k <= t.dice; k, weight = k+1, weight*3 {
		for n := k; n <= t.dice; n++ {
			for other := range t.dice - n + 1 {
				ways := weight * choose[t.dice-k][n-k] * choose[t.dice-n][other]
				if n >= t.kept && other >= t.other {
					t.hits[k][n] += ways
				} else {
					t.misses[k][n] += ways
				}
			}
		}
	}
}

// withEarlierThrow puts one more throw before those already counted. If the player may
// stop there, a hit wins whatever would have followed.
func (t *throws) withEarlierThrow(ways []big.Int, futures *big.Int, mayStop bool) ([]big.Int, *big.Int) {
	next := make([]big.Int, len(ways))
	var term big.Int
	for k := range next {
		for n := k; n <= t.dice; n++ {
			afterHit := &ways[n]
			if mayStop {
				afterHit = futures
			}
			next[k].Add(&next[k], term.Mul(big.NewInt(t.hits[k][n]), afterHit))
			next[k].Add(&next[k], term.Mul(big.NewInt(t.misses[k][n]), &ways[n]))
		}
	}
	perThrow := new(big.Int).Exp(big.NewInt(3), big.NewInt(int64(t.dice)), nil)
	return next, perThrow.Mul(perThrow, futures)
}

// GoalOf reads a goal off the board: what has been cancelled and bought so
// far or, before any is, every danger that the dice could meet and one offered
// augment if a die is left for it.
func GoalOf(g Group) Goal {
	roll := g.Table.Roll
	goal := Goal{Dice: PoolOf(g).Sum(), Cancel: roll.spent(Minus), Augments: roll.spent(Plus)}
	if goal.Cancel+goal.Augments > 0 {
		return goal
	}
	goal.Cancel = min(roll.Standing(), goal.Dice)
	offered := engine.CountOf(roll.Augments, func(tile Tile) bool { return tile.Offered }) > 0
	if (offered || goal.Cancel == 0) && goal.Cancel < goal.Dice && !roll.hasTeam() {
		goal.Augments = 1
	}
	return goal
}

// TeamOdds is [Odds] for a team sweep. The leader rolls the goal's dice cautiously, with the luck, to cancel its
// dangers. Its augments have to come from the assistants, each with one bold die and no luck.
func TeamOdds(goal Goal, assistants, luck int) ([]*big.Rat, error) {
	if assistants < 0 || assistants > mostAssistants {
		return nil, engine.Refuse("A leader has %d assistants at most.", mostAssistants)
	}
	// Single bold dice are as likely to give so many pluses as one bold pool of that many.
	gains, err := Odds(Goal{Dice: assistants, Augments: goal.Augments}, Bold, 0)
	if err != nil {
		return nil, err
	}
	chances, err := Odds(Goal{Dice: goal.Dice, Cancel: goal.Cancel}, Cautious, luck)
	for _, chance := range chances {
		chance.Mul(chance, gains[0])
	}
	return chances, err
}
