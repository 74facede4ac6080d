package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Result is a finished roll, as the whole table may know it.
type Result struct {
	Roller string `json:"roller,omitempty"`
	Pool   Pool   `json:"pool,omitzero"`
	Faces  []Face `json:"faces,omitempty"`
	// Story says who tried what and how it went, and Changes what that moved.
	Story   string   `json:"story,omitempty"`
	Changes []string `json:"changes,omitempty"`
	// Outcomes are the guide's words for the stakes that took effect, which speak to the roller.
	Outcomes []Outcome `json:"outcomes,omitempty"`
	// Downfalls are those whom it put out of the action.
	Downfalls []Downfall `json:"downfalls,omitempty"`
	// Aftermath names the dangers that came true and could be kept among the people and places.
	Aftermath []string `json:"aftermath,omitempty"`
	// LogLine is the number of the log's line that tells it, counting from 1.
	LogLine int `json:"log_line,omitempty"`
}

// Outcome is a stake that took effect, with any wording that it had for the scene.
type Outcome struct {
	// Stake is its name and Face its side of the sheet. An automatic one has neither.
	Stake   string `json:"stake,omitempty"`
	Face    Face   `json:"face,omitempty"`
	Wording string `json:"wording,omitempty"`
	// Gist is what the stake means in this kind of scene.
	Gist string `json:"gist,omitempty"`
}

const costsSource Source = "costs"

func (o *resolution) result() Result {
	result := Result{
		Roller: RollerName(o.before), Pool: o.roll.Pool, Faces: o.roll.Dice.Faces,
		Story: o.story(), Outcomes: o.outcomes(), Downfalls: newDownfalls(o.before, o.g), Aftermath: o.aftermath(),
	}
	// What befalls the roller alone shares one line, which runs from the state before the first of it.
	line, from := -1, o.before
	for i, c := range o.changes {
		alone := c.Excess == 0 && !strings.Contains(c.Result, "; ")
		switch {
		case c.Edit.Skipped, c.Source == costsSource:
		case c.Result != "" && c.OnRoller && alone && line >= 0:
			result.Changes[line] = result.Roller + ": " + cmp.Or(describeHolder(from, o.states[i], o.roller), "no change")
		case c.Result != "" && c.OnRoller:
			if line = -1; alone {
				line = len(result.Changes)
			}
			if i > 0 {
				from = o.states[i-1]
			}
			result.Changes = append(result.Changes, result.Roller+": "+c.Result)
		case c.Result != "":
			result.Changes = append(result.Changes, c.Result)
		case c.Source.automatic() && c.Cause != c.Wording:
			result.Changes = append(result.Changes, engine.Join(": ", c.Cause, strings.TrimSuffix(c.Wording, ".")))
		}
	}
	return result
}

// LatestStory is the newest line of the story in the log. That of a roll is given without the guide's words for its stakes.
func LatestStory(g Group) string {
	line := g.Log.Len()
	for line > 0 && g.Log.Line(line-1).Working {
		line--
	}
	if line > 0 && line == g.Table.Last.LogLine {
		return g.Table.Last.gist()
	}
	return g.Log.LatestStory()
}

// gist is how the result's line of the log begins: all but the words for the stakes.
func (r Result) gist() string {
	// A foe's fall is plain from its change.
	fallen := engine.Where(r.Downfalls, func(d Downfall) bool { return !d.Foe })
	downfalls := strings.Join(engine.Map(fallen, Downfall.Sentence), " ")
	return engine.Join(" ", r.Story, sentence(strings.Join(r.Changes, "; ")), downfalls)
}

func (r Result) storyLine() string {
	said := engine.Join(" ", engine.Map(r.Outcomes, func(o Outcome) string { return o.Wording })...)
	return engine.Join(" ", r.gist(), words.Around("As told: “", said, "”"))
}

func (t Token) suffered() bool { return !t.Cancelled && !t.Feint }

func (o *resolution) story() string {
	roll := o.roll
	clause := func(verb string, tiles []Tile, match func(Token) bool) string {
		return words.Around(verb+" ", engine.Series(o.stakesWith(tiles, match), "and"), "")
	}
	avoided := engine.Where(roll.Dangers, func(t Tile) bool { return !slices.ContainsFunc(t.Tokens, Token.suffered) })
	clauses := engine.NonBlank([]string{
		clause("gains", roll.Augments, func(t Token) bool { return !t.Assisted }),
		clause("avoids", avoided, func(t Token) bool { return !t.Feint }),
		clause("suffers", roll.Dangers, Token.suffered),
	})
	attempt := engine.Join(" ", RollerName(o.before), StyleOf(o.before).adverb(), o.deed())
	feints := o.stakesWith(roll.Dangers, func(t Token) bool { return t.Feint })
	return engine.Join(" ", sentence(engine.Join(": ", attempt, strings.Join(clauses, "; "))),
		words.Around("Only a feint: ", engine.Series(feints, "and"), "."), engine.Join(" ", assistantSentences(o.before)...))
}

// outcomes puts the success first, and leaves out a printed reference's words, which only explain a rule.
func (o *resolution) outcomes() (told []Outcome) {
	roll := o.roll
	for _, stake := range o.stakes {
		skipped := slices.ContainsFunc(roll.Edits, func(e Edit) bool { return e.Source == stake.source && e.Skipped })
		cell, _ := o.before.Rules.FindStake(engine.Key(stake.source))
		outcome := Outcome{Stake: cell.Name, Face: cell.Face, Wording: words.If(o.ownWords(stake.phrase), sentence(stake.phrase))}
		if outcome.Wording == "" && cell.Name != "" {
			outcome.Gist = stake.phrase
		}
		if roll.outdoes(cell.Key) {
			outcome.Wording = words.Around("Better still: ", outcome.Wording, "")
		}
		if !skipped && outcome.Wording+outcome.Gist != "" {
			told = append(told, outcome)
		}
	}
	// Names alone would only repeat the story.
	if !slices.ContainsFunc(told, func(o Outcome) bool { return o.Wording != "" }) {
		return nil
	}
	order := map[Face]int{Plus: 1, Minus: 2}
	slices.SortStableFunc(told, func(a, b Outcome) int { return order[a.Face] - order[b.Face] })
	return told
}

// ownWords reports whether a stake's wording is the guide's, and not a printed reference's.
func (o *resolution) ownWords(wording string) bool {
	printed, _ := References().Keyed(o.roll.Reference)
	return !slices.ContainsFunc(printed.Automatic, func(a Automatic) bool { return a.Wording == wording }) &&
		!slices.ContainsFunc(printed.tiles(), func(t Tile) bool { return t.Wording == wording })
}

// deed says what the roller did, in the table's own words if it gave any.
func (o *resolution) deed() string {
	roll := o.roll
	ref, _ := ReferenceInPlay(o.before)
	switch {
	case !engine.Blank(roll.Attempt):
		return "tries “" + strings.TrimSpace(roll.Attempt) + "”"
	case ref.Homemade:
		return "tries “" + ref.Name + "”"
	case roll.Strikes():
		return engine.Join(" ", "fights", HolderName(o.before, TargetOf(o.before)))
	case roll.Chases() && roll.Pursuing:
		return "gives chase"
	case roll.Chases():
		return "flees"
	case roll.Crafts():
		return "sets to crafting"
	case roll.Teamwork:
		return "sweeps the area"
	}
	return engine.Join(" ", "rolls", roll.Pool.title())
}

// stakesWith names the tiles that have matching tokens, with how many.
func (o *resolution) stakesWith(tiles []Tile, match func(Token) bool) (stakes []string) {
	for _, tile := range tiles {
		if n := engine.CountOf(tile.Tokens, match); n > 0 {
			stake, _ := o.before.Rules.FindStake(tile.Stake)
			stakes = append(stakes, withCount(stake.Name, n))
		}
	}
	return stakes
}

// sentence gives text a capital and, unless it has an ending already, a full stop.
func sentence(text string) string {
	text = engine.Capitalised(strings.TrimSpace(text))
	if text == "" || strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}
