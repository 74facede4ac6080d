package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Public is what the whole room may see of the table. It has no place for a
// feint that is face down, for a note, or for the log.
type Public struct {
	// Group is the group's title.
	Group string
	// Title names the reference or prepared roll in play, if there is one.
	Title, Roller string
	Style         Style
	// Pool is how many dice the roller takes, and Faces what they show.
	Pool  int
	Faces []Face
	// Spent says which of the dice are used up or, while Rerolling, are to be thrown again.
	Spent     []bool
	Rerolling bool
	// LuckBuys is what a point of luck could do now, and AsItStands what finishing would, with any offer.
	LuckBuys, AsItStands []string

	Automatic         []string
	Dangers, Augments []PublicTile
	// Counters are the counters, the foes and the scene's conditions.
	Counters []PublicCounter

	// Attempt is what the roller tries. Result has a story only while a finished roll is showing.
	Attempt string
	// Short is a word for the kind of scene, and AutomaticInWords has a sentence for each automatic stake.
	Short            string
	AutomaticInWords []string
	Result           Result
	// Assistants has a sentence for each of a team.
	Assistants []string
	Party      []PublicCharacter
	// LuckName is the table's word for luck.
	LuckName  string
	GuideCues []string
	// SceneEnded is set from the end of a scene until something else happens.
	SceneEnded bool
}

// PublicTile is a danger that is laid, or any augment.
type PublicTile struct {
	Name, Wording string
	// Gist is what the stake means in any scene.
	Gist string
	// Standing tokens will take effect; Cancelled ones will not, nor will Feints, which pass for the others until the reveal.
	Standing, Cancelled, Feints int
	// Offered is set for an augment that the guide has pointed out.
	Offered bool
}

// Live reports whether the tile has tokens or is offered.
func (t PublicTile) Live() bool { return t.Offered || t.Standing+t.Cancelled+t.Feints > 0 }

// PublicCounter is a named number.
type PublicCounter struct {
	Name, Remark string
	// Value means nothing unless Rated.
	Value int
	Rated bool
}

// Rolling reports whether there are stakes or dice on the table.
func (p Public) Rolling() bool {
	return len(p.Automatic)+len(p.Dangers)+len(p.Faces) > 0 || slices.ContainsFunc(p.Augments, PublicTile.Live)
}

// PublicCharacter is one of the party, without any note.
type PublicCharacter struct {
	Name           string
	Luck, MostLuck int
	// State is as [StateOf] gives it, and Conditions as [Summary] does.
	State, Conditions string
	Cues              []string
	Rolls             bool
}

// Publish copies out what the whole room may see.
func Publish(g Group) Public {
	roll := g.Table.Roll
	ref, _ := ReferenceInPlay(g)
	tile := func(t Tile) PublicTile { return publishTile(g, t) }
	_, augments := g.Rules.StakesFor(roll.Board)
	public := Public{
		Group: g.Title(), Title: ref.Name, Roller: RollerName(g), Attempt: roll.Attempt, Style: StyleOf(g),
		Pool: clamp(PoolOf(g).Sum(), 0, MostDice), Faces: engine.With(roll.Dice.Faces),
		Automatic: engine.Map(roll.Automatic, g.Rules.TitleOf),
		Short:     ref.Short,
		AutomaticInWords: engine.Map(roll.Automatic, func(a Automatic) string {
			return sentence(cmp.Or(words.If(a.levels() == 1, a.Wording), g.Rules.TitleOf(a)))
		}),
		// A danger without a token is only an idea of the guide's.
		Dangers:  engine.Map(engine.Where(roll.Dangers, func(t Tile) bool { return len(t.Tokens) > 0 }), tile),
		Augments: engine.Map(augments, func(s Stake) PublicTile { return tile(roll.Tile(s.Key)) }),
		Spent:    SpentDice(g), Rerolling: RerollOwed(g),
		Assistants: assistantSentences(g), SceneEnded: strings.HasPrefix(g.Log.LatestStory(), sceneEnds),
		Counters: publishCounters(g), LuckName: g.Rules.Luck(), GuideCues: engine.NonBlank(g.Table.GuideCues),
	}
	if PhaseOf(g) == PhaseFinished {
		// The pool points to a condition by its note.
		public.Result = g.Table.Last
		public.Result.Pool, public.Result.LogLine = Pool{}, 0
	} else if public.Rolling() {
		public.LuckBuys, public.AsItStands = luckBuys(g), asItStands(g)
	}
	for _, c := range g.Attending() {
		public.Party = append(public.Party, PublicCharacter{
			Name: c.Title(), Luck: LuckLeft(g.Rules, c), MostLuck: MaxLuck(g.Rules, c).Sum(),
			State: StateOf(g, c.ID), Conditions: Summary(g, c), Cues: engine.NonBlank(c.Cues), Rolls: c.ID == rollerID(g),
		})
	}
	return public
}

func luckBuys(g Group) (buys []string) {
	offer := func(what string, move func(Group) (Group, error)) {
		if _, refusal := move(g); refusal == nil {
			buys = append(buys, what)
		}
	}
	offer("switch to "+string(StyleOf(g).Other()), SwitchStyle)
	if dice := g.Table.Roll.Dice; StyleOf(g) != "" && (RerollOwed(g) || !dice.Thrown()) {
		offer("skip the reroll", SkipReroll)
	}
	if StyleOf(g) != "" && !RerollOwed(g) {
		offer("reroll again", buyReroll)
	}
	return buys
}

func asItStands(g Group) (told []string) {
	o := resolveRoll(g)
	for _, c := range engine.Where(o.changes, func(c Change) bool { return !c.Edit.Skipped && c.Source != costsSource }) {
		if c.Result == "" && !c.Unnamed {
			continue
		}
		if c.Result == "" || strings.HasPrefix(c.Result, "(") {
			// Nothing moves that has a name, so the stake lends its own.
			c.Result = engine.Join(" ", c.Cause, c.Result)
		}
		offers := engine.Where(c.Offers, func(s Stage) bool { return s.Key != c.Edit.Offer })
		instead := engine.Series(engine.Map(offers, func(s Stage) string { return s.Name }), "or")
		told = append(told, c.Result+words.Around(" (or ", instead, " instead)"))
	}
	return told
}

func publishTile(g Group, t Tile) PublicTile {
	roll := g.Table.Roll
	stake, _ := g.Rules.FindStake(t.Stake)
	standing := roll.effectiveTokens(t)
	feints := engine.CountOf(t.Tokens, func(token Token) bool { return roll.Revealed && token.Feint })
	public := PublicTile{
		Name: stake.Name, Wording: cmp.Or(t.Wording, t.Lands.Line), Offered: t.Offered, Gist: cmp.Or(stake.Gist, stake.Summary),
		Standing: len(standing), Cancelled: len(t.Tokens) - len(standing) - feints, Feints: feints,
	}
	var chosen, open []string
	for _, choice := range Choices(g, t.Stake) {
		if slices.ContainsFunc(standing, func(token Token) bool { return token.Choice == choice.Key }) {
			chosen = append(chosen, choice.Name)
		} else if choice.Refusal == nil && !stake.Danger() {
			open = append(open, choice.Name)
		}
	}
	if len(chosen) > 0 {
		public.Wording = engine.Series(chosen, "and")
	} else if len(open) > 0 && t.Lands.Does != GainLead && t.Lands.Does != StallPursuer {
		public.Wording = engine.Series(open, "or")
	}
	return public
}

func publishCounters(g Group) (counters []PublicCounter) {
	for _, counter := range CountersInPlay(g) {
		counters = append(counters, PublicCounter{counter.Name, counter.Remark(), counter.Value, true})
	}
	for _, foe := range g.Table.Foes {
		conditions := engine.Join(", ", engine.Map(foe.Conditions, Condition.Label)...)
		remark := cmp.Or(StateOf(g, foe.ID), conditions, words.If(foe.Pool > 0, "health left"))
		counters = append(counters, PublicCounter{foe.Name, remark, foe.Health(), foe.Pool > 0})
	}
	for _, condition := range g.Table.Scenery {
		counters = append(counters, PublicCounter{condition.Name, "on the scene", condition.Rating, condition.Rating > 0})
	}
	return counters
}
