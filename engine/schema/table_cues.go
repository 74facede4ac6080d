package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// GuideID gives the guide's cue awards.
const GuideID engine.ID = "guide"

// Award is a point of luck given for playing to someone's cue.
type Award struct {
	// From is blank when nobody said who gave it.
	From engine.ID `json:"from,omitempty"`
	To   engine.ID `json:"to"`
}

// AwardCue gives a character a point of luck from the bank. Each giver may do
// so once a scene for each other character.
func AwardCue(g Group, award Award) (Group, error) {
	c, ok := g.Character(award.To)
	giver := ""
	if from, known := g.Character(award.From); known {
		giver = from.Title()
	} else if award.From == GuideID {
		giver = "The guide"
	}
	// The other players and the guide are as many givers as there are characters.
	givers := max(g.AttendingCount(), 1)
	switch {
	case !ok, giver == "" && award.From != "":
		return g, errGone
	case award.From == award.To:
		return g, engine.Refuse("Nobody rewards themselves.")
	case award.From != "" && slices.Contains(g.Table.Awards, award):
		return g, engine.Refuse("%s has already rewarded %s in this scene.", giver, c.Title())
	case engine.CountOf(g.Table.Awards, func(a Award) bool { return a.To == award.To }) >= givers:
		return g, engine.Refuse("Everyone has already rewarded %s in this scene.", c.Title())
	case LuckLeft(g.Rules, c) >= MaxLuck(g.Rules, c).Sum():
		return g, engine.Refuse("%s can hold no more %s.", c.Title(), g.Rules.Luck())
	}
	luck := LuckLeft(g.Rules, c)
	g.Table.Awards = engine.With(g.Table.Awards, award)
	line := c.Title() + " is rewarded"
	if giver != "" {
		line = giver + " rewards " + c.Title()
	}
	return g.Putting(withLuck(g.Rules, c, luck+1)).
		Logging(fmt.Sprintf("%s for playing to a cue: %s.", line, changeText(g.Rules.Luck(), luck, luck+1))), nil
}

// TakeReward gives a character a point of luck that someone at another table, or on paper, has awarded.
func TakeReward(g Group, who engine.ID) (Group, error) {
	c, _ := g.Character(who)
	if LuckLeft(g.Rules, c) >= MaxLuck(g.Rules, c).Sum() {
		return g, engine.Refuse("You can hold no more %s.", g.Rules.Luck())
	}
	return SetLuck(g, who, LuckLeft(g.Rules, c)+1)
}

// SetGuideCues replaces the guide's own cues, leaving out blank ones.
func SetGuideCues(g Group, cues []string) (Group, error) {
	g.Table.GuideCues = engine.NonBlank(cues)
	return g, nil
}
