package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// recordLasting notes for the recap who has fallen or recovered since an earlier state, and what gear or alteration they have
// gained or lost. It comes before the line that tells the same among other things. corrects marks a repair by the table.
func recordLasting(before, g Group, corrects bool) Group {
	return recordLastingBy("", before, g, corrects)
}

// recordLastingBy names whoever has beaten a foe.
func recordLastingBy(victor string, before, g Group, corrects bool) Group {
	lasting := func(c Condition) bool { return c.Gear || c.Sort == SortChange }
	for _, holder := range conditionHolders(before) {
		record := func(kind campaign.Kind, what, told string) {
			g = g.RecordingAside(campaign.Event{Kind: kind, Who: holder, What: what, Corrects: corrects},
				HolderName(g, holder)+" "+told+".")
		}
		switch was, now := StateOf(before, holder), StateOf(g, holder); {
		case was == now, holder == SceneID:
		case now == "":
			record(campaign.Recovered, "", "is no longer "+was)
		case now == beaten && victor != "":
			record(campaign.Fell, "", "is beaten by "+victor)
		default:
			record(campaign.Fell, "", "is "+now)
		}
		was, _ := before.Character(holder)
		now, _ := g.Character(holder)
		for _, c := range engine.Where(now.Conditions, lasting) {
			if c.On("").index(was.Conditions) < 0 {
				record(campaign.Gained, c.Name, "gains "+c.Name)
			}
		}
		for _, c := range engine.Where(was.Conditions, lasting) {
			if c.On("").index(now.Conditions) < 0 {
				record(campaign.Lost, c.Name, "loses "+c.Name)
			}
		}
	}
	return g
}

var storyEvent = campaign.Event{Kind: campaign.Story}

// recordRoll notes for the recap what a finished roll leaves behind, a roll that the table has put into words,
// and how a fight or a chase begins and ends. Health and leads are sums, and stay in the log.
func (o *resolution) recordRoll(g Group, result Result) Group {
	g = o.recordOpening(g)
	if !engine.Blank(o.roll.Attempt) {
		// A fight's wounds are told once, at its end.
		left := words.If(!o.roll.Strikes(), leaves(g, func(at Ref, now Condition) bool {
			was, held := at.Find(o.before)
			return !held || was.Rating < now.Rating
		}))
		g = g.RecordingAside(storyEvent, engine.Join(" ", result.Roller, o.deed()+o.upshot(), left))
	}
	for _, c := range o.changes {
		if c.unlisted && !c.Edit.Skipped {
			g = g.RecordingAside(campaign.Event{Kind: campaign.Lost, Who: o.roller, What: c.Lands.Line}, sentence(c.Result))
		}
		if stake, _ := g.Rules.FindStake(engine.Key(c.Source)); stake.lingers() && !c.Edit.Skipped && c.Wording != "" &&
			o.ownWords(c.Wording) {
			g = g.RecordingAside(storyEvent, stake.Name+" for "+result.Roller+": "+sentence(c.Wording))
		}
	}
	g = recordLastingBy(result.Roller, o.before, o.recordChaseEnd(g), false)
	if len(opponents(g)) == 0 {
		g = recordFightEnd(g)
	}
	return g
}

// upshot ends the sentence of an attempt, by whether it gained any augment and suffered any danger.
func (o *resolution) upshot() string {
	gained := len(o.stakesWith(o.roll.Augments, func(Token) bool { return true })) > 0
	switch suffered := len(o.stakesWith(o.roll.Dangers, Token.suffered)) > 0; {
	case gained && suffered:
		return ", with mixed results."
	case gained:
		return ", and it goes well."
	case suffered:
		return ", and it goes badly."
	}
	return ", and gets by."
}

// The lines that tell whether a fight or a chase is under way.
var (
	fightBegins = campaign.Event{Kind: campaign.Story, What: "fight"}
	fightEnds   = campaign.Event{Kind: campaign.Story, What: "fight ends"}
	chaseBegins = campaign.Event{Kind: campaign.Story, What: "chase"}
	chaseEnds   = campaign.Event{Kind: campaign.Story, What: "chase ends"}
)

// underWay reports whether this scene and session have a beginning with no end after it.
func underWay(g Group, begins, ends campaign.Event) bool {
	for i := g.Log.Len() - 1; i >= 0; i-- {
		switch line := g.Log.Line(i); {
		case line.Event == begins:
			return true
		case line.Event == ends, line.Kind == campaign.SceneEnds, line.Session != len(g.Sessions):
			return false
		}
	}
	return false
}

func (o *resolution) recordOpening(g Group) Group {
	foes := opponents(o.before)
	if o.roll.Strikes() && len(foes) > 0 && !underWay(g, fightBegins, fightEnds) {
		named := engine.Map(engine.Where(foes, func(f Foe) bool { return !f.Unnamed }), func(f Foe) string { return f.Name })
		return g.RecordingAside(fightBegins, "A fight breaks out"+words.Around(" with ", engine.Series(named, "and"), "")+".")
	}
	over := slices.ContainsFunc(o.before.Table.Counters, Counter.RunOut)
	if o.roll.Chases() && !over && !underWay(g, chaseBegins, chaseEnds) {
		side := " in flight."
		if o.roll.Pursuing {
			side = " in pursuit."
		}
		return recordFightEnd(g).RecordingAside(chaseBegins, "A chase begins, with "+RollerName(o.before)+side)
	}
	return g
}

// RunOut reports whether a counter has decided its chase.
func (c Counter) RunOut() bool { return c.Value == 0 && (c.Kind == Lead || c.Kind == Countdown) }

func (o *resolution) recordChaseEnd(g Group) Group {
	for _, was := range o.before.Table.Counters {
		if i := g.Table.counterIndex(was.ID); i < 0 || was.RunOut() || !g.Table.Counters[i].RunOut() {
			continue
		}
		switch {
		case was.Kind == Countdown:
			g = g.RecordingAside(storyEvent, "The pursued reach their goal.")
		case o.roll.flees(was):
			g = g.RecordingAside(storyEvent, "The pursuers catch up.")
		default:
			g = g.RecordingAside(storyEvent, RollerName(o.before)+" catches up.")
		}
	}
	return g
}

// recordFightEnd tells how a fight that is under way stops, and the wounds that the scene has dealt.
func recordFightEnd(g Group) Group {
	if !underWay(g, fightBegins, fightEnds) {
		return g
	}
	ending := "The fight is won."
	if standing := engine.Map(opponents(g), func(f Foe) string {
		return cmp.Or(words.If(f.Unnamed, "the foe"), f.Name)
	}); len(standing) > 0 {
		ending = "The fight ends with " + engine.Series(standing, "and") + " still standing."
	} else if !slices.ContainsFunc(g.Table.Foes, func(f Foe) bool { return StateOf(g, f.ID) != "" }) {
		ending = "The fight ends."
	}
	wounds := leaves(g, func(at Ref, c Condition) bool {
		_, wound := g.Rules.ladderOf(c)
		return wound && c.Rating > 0 && slices.Contains(g.Table.Gained, at)
	})
	return g.RecordingAside(fightEnds, engine.Join(" ", ending, wounds))
}

// leaves tells who now has the conditions that match: "It leaves Mara with Hurt 2, and the scene with Fog 1."
func leaves(g Group, match func(Ref, Condition) bool) string {
	var clauses []string
	for _, holder := range append(conditionHolders(g), engine.Map(g.Table.Counters, func(c Counter) engine.ID { return c.ID })...) {
		held := engine.Where(ConditionsOf(g, holder), func(c Condition) bool { return match(c.On(holder), c) })
		name := HolderName(g, holder)
		if holder == SceneID || g.Table.counterIndex(holder) >= 0 {
			name = "the scene"
		}
		if len(held) > 0 {
			clauses = append(clauses, name+" with "+engine.Series(engine.Map(held, Condition.Label), "and"))
		}
	}
	if last := len(clauses) - 1; last > 0 {
		clauses[last] = "and " + clauses[last]
	}
	return words.Around("It leaves ", engine.Join(", ", clauses...), ".")
}
