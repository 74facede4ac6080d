package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Source tells one [Change] of a roll from the others.
type Source string

const automaticPrefix = "automatic-"

// AutomaticSource is the source of the change that automatic stake i makes.
func AutomaticSource(i int) Source { return Source(fmt.Sprint(automaticPrefix, i)) }

func (s Source) automatic() bool { return strings.HasPrefix(string(s), automaticPrefix) }

// Edit is the guide's say on one change.
type Edit struct {
	Source  Source `json:"source"`
	Skipped bool   `json:"skipped,omitempty"`
	// Adjust is added to its levels.
	Adjust int `json:"adjust,omitempty"`
	// Offer is the stage that is accepted in place of further levels.
	Offer engine.Key `json:"offer,omitempty"`
	// Blocks names a shielding condition once for each level that it spends.
	Blocks []string `json:"blocks,omitempty"`
	// Split and SplitName are how files of version 0.2.0 share levels out. [Mend] turns them into a [Landing.Line].
	Split     int    `json:"split,omitempty"`
	SplitName string `json:"split_name,omitempty"`
	// Trouble goes on a condition that the change brings to 3.
	Trouble string `json:"trouble,omitempty"`
}

// Change is one thing that finishing the roll will do.
type Change struct {
	Source Source
	// Cause is the stake or cost behind it, and Wording what that means in this scene.
	Cause, Wording string
	// Result is what moves, or "" if it is only told.
	Result string
	// Levels is how far, after the edit. It can be negative only if Signed.
	Levels int
	Signed bool
	// Lands is set if [Redirect] can send it elsewhere.
	Lands Landing
	Edit  Edit

	// Unnamed marks one that would move a condition if it were told which.
	Unnamed bool
	// Offers can be accepted, and Shields spent, through the edit.
	Offers  []Stage
	Shields []Condition
	// Troubled names a condition that reaches 3 with no trouble noted.
	Troubled string
	// Excess counts the levels that found no room, and Wants says what its line still needs.
	Excess int
	Wants  string
	// OnRoller marks a result that leaves out whose it is.
	OnRoller bool
	// unlisted marks the loss of something that is on no sheet.
	unlisted bool
	// tookOffer and blocked keep the conditions of one line from each taking the offer, or spending the shields, again.
	tookOffer bool
	blocked   []string
}

// effectiveStake is a stake that takes effect, with a token for each time.
type effectiveStake struct {
	source        Source
	cause, phrase string
	lands         Landing
	tokens        []Token
}

// resolution is a roll being worked through, one change after another.
type resolution struct {
	before, g Group
	roll      Roll
	roller    engine.ID
	stakes    []effectiveStake
	changes   []Change
	// states has the group as each change left it.
	states []Group
	// trickForARound is the condition that the roll's trick leaves, if it lasts no longer.
	trickForARound Ref
}

func resolveRoll(g Group) *resolution {
	o := &resolution{before: g, g: g, roll: g.Table.Roll, roller: rollerID(g)}
	for i, a := range o.roll.Automatic {
		o.stakes = append(o.stakes, effectiveStake{
			AutomaticSource(i), g.Rules.TitleOf(a),
			a.Wording, g.Rules.LandingFor(a.Lands, a.Stake), make([]Token, a.levels()),
		})
	}
	for _, tile := range o.roll.tiles() {
		stake, _ := g.Rules.FindStake(tile.Stake)
		if tokens := o.roll.effectiveTokens(tile); len(tokens) > 0 {
			o.stakes = append(o.stakes, effectiveStake{
				Source(tile.Stake), withCount(stake.Name, len(tokens)),
				tile.Wording, g.Rules.LandingFor(tile.Lands, tile.Stake), tokens,
			})
		}
	}
	o.listCosts()
	o.endRound()
	o.resolveFight()
	o.moveCounters()
	o.addAndSplitPursuers()
	o.resolveCraft()
	o.landStakes()
	return o
}

// tokens gathers those of every stake with an effect.
func (o *resolution) tokens(effect Effect) (tokens []Token) {
	for _, stake := range o.stakes {
		if stake.lands.Does == effect {
			tokens = append(tokens, stake.tokens...)
		}
	}
	return tokens
}

// total counts those tokens, and names their stakes.
func (o *resolution) total(effect Effect) (n int, cause string) {
	for _, stake := range o.stakes {
		if stake.lands.Does == effect {
			n, cause = n+len(stake.tokens), engine.Join(", ", cause, stake.cause)
		}
	}
	return n, cause
}

// addChange works out one change under the guide's edit. A skipped one is worded, but not kept.
func (o *resolution) addChange(c Change, apply func(Group, *Change) Group) {
	c.Edit = Edit{Source: c.Source}
	if i := slices.IndexFunc(o.roll.Edits, func(e Edit) bool { return e.Source == c.Source }); i >= 0 {
		c.Edit = o.roll.Edits[i]
	}
	c.Levels = clamp(c.Levels+c.Edit.Adjust, -MostPoints, MostPoints)
	if !c.Signed {
		c.Levels = max(c.Levels, 0)
	}
	after := apply(o.g, &c)
	if !c.Edit.Skipped {
		o.g = after
	}
	o.changes, o.states = append(o.changes, c), append(o.states, o.g)
}

// withHolderName says whose a result is, unless it is the roller's.
func (o *resolution) withHolderName(holder engine.ID, result string) string {
	if holder == o.roller || result == "" {
		return result
	}
	return HolderName(o.g, holder) + ": " + result
}

func (o *resolution) landStakes() {
	for _, stake := range o.stakes {
		l := stake.lands
		counted := l.On == OnCounter && slices.ContainsFunc(o.g.Table.Counters, func(c Counter) bool {
			return engine.SameName(c.Name, l.Name)
		})
		if l.Does != Narrate && (l.Does != Raise && l.Does != Lower || counted) {
			continue
		}
		o.addChange(Change{Source: stake.source, Cause: stake.cause, Wording: stake.phrase, Levels: len(stake.tokens), Lands: l},
			func(g Group, c *Change) Group {
				if l.Does == Narrate {
					return g
				}
				return o.land(g, c, l, max(len(o.roll.Tile(engine.Key(stake.source)).Tokens), len(stake.tokens)))
			})
	}
}

// listCosts shows what has been paid already. Skipping it gives it all back.
func (o *resolution) listCosts() {
	if len(o.roll.Paid) == 0 {
		return
	}
	paid := o.g
	own := func(p Payment) bool { return p.inLuck() && p.Who == o.roller && p.Who != "" }
	cause := engine.Capitalised(strings.Join(slices.Compact(engine.Map(o.roll.Paid, func(p Payment) string { return p.For })), ", "))
	spent := engine.CountOf(o.roll.Paid, own)
	o.g = refund(o.g)
	o.addChange(Change{Source: costsSource, Cause: cause, Levels: spent}, func(refunded Group, c *Change) Group {
		if roller, ok := paid.Character(o.roller); ok && spent+c.Levels > 0 {
			was, _ := refunded.Character(o.roller)
			roller = withLuck(paid.Rules, roller, LuckLeft(paid.Rules, roller)+spent-c.Levels)
			paid, c.Result = paid.Putting(roller), changeText(paid.Rules.Luck(), LuckLeft(paid.Rules, was), LuckLeft(paid.Rules, roller))
		}
		for _, p := range o.roll.Paid {
			if !own(p) {
				c.Result = engine.Capitalised(engine.Join(", ", c.Result, p.currency(paid.Rules)+" spent"))
			}
		}
		return paid
	})
}

// Preview lists what [Finish] would change. Until they are revealed, feints count as real.
func Preview(g Group) []Change { return resolveRoll(g).changes }

// Supposing returns the group with one standing token on a stake, for a [Preview] of what that would do.
func Supposing(g Group, stake engine.Key) Group {
	tile := g.Table.Roll.Tile(stake)
	tile.Tokens = []Token{{}}
	return putTile(g, tile)
}

const errNoStakes = engine.Refusal("Lay some stakes first: click a danger, or pick a kind of scene.")

// Finish states the result: it shows any feints, applies every change, logs the roll and keeps
// it as [Table.Last]. A reference's stakes are then laid again, unless the roll has won a fight;
// any others are cleared. The next roll has no style until one is stated.
func Finish(g Group) (Group, error) {
	if !g.Table.Roll.Laid() && !g.Table.Roll.UnderWay() {
		return g, errNoStakes
	}
	revealed, err := Reveal(g)
	if err != nil {
		return g, err
	}
	o := resolveRoll(revealed)
	if open, found := engine.First(o.changes, func(c Change) bool { return c.Wants != "" && !c.Edit.Skipped }); found {
		return g, engine.Refuse("%s", open.Wants)
	}
	result := o.result()
	g = o.layNextRoll()
	beatFoe := slices.ContainsFunc(result.Downfalls, func(d Downfall) bool { return d.Foe })
	if next := g.Table.Roll; next.Strikes() && beatFoe && TargetOf(g) == "" {
		g.Table.Previous, g.Table.Roll = next.Board, Roll{Roller: next.Roller, Guest: next.Guest}
	}
	g = o.recordRoll(g, result).Logging(result.storyLine())
	result.LogLine = g.Log.Len()
	g.Table.Last, g.Table.Roll.Phase, g.Table.Roll.Style = result, PhaseFinished, ""
	return g.LoggingWorking(o.workingLine()), nil
}

func (o *resolution) layNextRoll() Group {
	g, next := o.rememberTurn(o.g), o.roll.restarted()
	ref, ok := ReferenceInPlay(g)
	if !ok || ref.Once {
		g.Table.Previous = next.Board
		g.Table.Roll = Roll{Roller: next.Roller, Guest: next.Guest, Target: next.Target}
		return g
	}
	next.Attempt, next.Relaid, next.Board = "", true, next.withFeintsOf(ref.Board)
	next.Feints, next.Teamwork = ref.Feints, ref.Teamwork
	g.Table.Roll = next
	if rival, ok := g.Character(TargetOf(g)); ok && next.Strikes() && o.roller != "" {
		// Two characters who fight take turns.
		g.Table.Roll.Target = o.roller
		g, _ = ChooseRoller(g, rival.ID)
		return g
	}
	return callAgain(g)
}
