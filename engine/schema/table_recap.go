package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// recordLasting notes for the recap who has fallen or recovered since an earlier state, and what gear or alteration they have
// gained or lost. It comes before the line that tells the same among other things. corrects marks a repair by the table.
func recordLasting(before, g Group, corrects bool) Group {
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

// recordRoll notes for the recap what a finished roll leaves behind, and a roll that the table has put into words.
func (o *resolution) recordRoll(g Group, result Result) Group {
	if !engine.Blank(o.roll.Attempt) {
		upshot := ", and comes through cleanly."
		if len(o.stakesWith(o.roll.Dangers, Token.suffered)) > 0 {
			upshot = ", and it comes at a cost."
		}
		told := engine.Join(" ", result.Roller, o.deed()+upshot, sentence(engine.Join("; ", result.Changes...)))
		g = g.RecordingAside(storyEvent, told)
	}
	for _, c := range o.changes {
		if stake, _ := g.Rules.FindStake(engine.Key(c.Source)); stake.lingers() && !c.Edit.Skipped && c.Wording != "" &&
			o.ownWords(c.Wording) {
			g = g.RecordingAside(storyEvent, stake.Name+" for "+result.Roller+": "+sentence(c.Wording))
		}
	}
	return recordLasting(o.before, g, false)
}
