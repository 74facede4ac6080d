package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// sheet is the player's character, with what is theirs to mark.
func (p phone) sheet() []Section {
	c, rules := p.shown, p.g.Rules
	top := Section{ID: "me", Title: view.Brief(c.Title()), Detail: strings.ToUpper(schema.StateOf(p.g, c.ID)), Layout: view.Listed}
	luck, most := schema.LuckLeft(rules, c), schema.MaxLuck(rules, c).Sum()
	top.Add(Control{ID: "luck", Role: view.Count, Label: rules.Luck(), Number: luck, Most: most, Marks: CoinMarks(luck, most),
		Action: p.stepWith("Set "+view.Brief(rules.Luck()), view.WithNumber(schema.SetLuck, c.ID))})
	skills := Section{ID: "skills", Title: "Skills", Folded: true}
	if rules.Delvers {
		bar := p.health()
		if schema.HealthOf(rules, c).Dead {
			bar.Refusal = engine.Refuse("Only the guide can bring back the dead.")
		}
		top.Controls, skills.Title = append(top.Controls, bar), "Abilities"
	}
	for _, field := range listed(c.Fields) {
		names := strings.Join(engine.Map(field.Skills, schema.SkillPick.Title), ", ")
		skills.Facts = append(skills.Facts, view.Fact{Label: fmt.Sprintf("%s %d", field.Name, field.Rating), Detail: names})
	}
	gear := Section{ID: "gear", Title: "Gear", Folded: true, Facts: engine.Map(listed(c.Gear()), func(item schema.Condition) view.Fact {
		return view.Fact{Label: item.Label(), Detail: engine.Join(" · ", string(item.Quality), item.Note)}
	})}
	backgrounds := Section{ID: "backgrounds", Title: "Backgrounds", Folded: true}
	for i, pick := range listed(c.Backgrounds) {
		entry, _ := rules.AllBackgrounds().Find(pick.Pick)
		backgrounds.Parts = append(backgrounds.Parts, Section{
			ID: view.ID(strconv.Itoa(i)), Title: pick.Label(), Lines: []string{cmp.Or(entry.Reminder, entry.Summary)},
			Layout: view.Listed, Controls: p.invoking("background", i, false),
		})
	}
	xp := Section{ID: "xp", Facts: []view.Fact{{Label: "Experience", Value: fmt.Sprintf("%d XP to spend", c.XP.Unspent())}}}
	return view.Filled(top, p.cues(), p.myConditions(), skills, gear, backgrounds, xp)
}

func (p phone) cues() Section {
	cues := Section{ID: "cues", Title: "My cues", Lines: listed(p.shown.Cues)}
	cues.Controls = engine.Where(p.rewards("cue", p.shown.ID), func(c Control) bool { return c.Refusal == nil || c.On })
	for i, reward := range cues.Controls {
		cues.Controls[i].Action = saying(reward.Action, strings.TrimPrefix(reward.Label, "Reward ")+" gains 1 "+p.g.Rules.Luck()+".")
		if reward.On {
			cues.Controls[i].On, cues.Controls[i].Detail = false, "done for this scene"
		}
	}
	if len(cues.Controls) > 0 {
		cues.Detail = "1 " + p.g.Rules.Luck() + " for whoever plays to them"
	}
	return cues
}

func (p phone) myConditions() Section {
	who := p.shown.ID
	section := Section{ID: "conditions", Title: "Conditions", Layout: view.Listed}
	for i, c := range listed(p.shown.PersonalConditions()) {
		id, at := section.ID.And(strconv.Itoa(i), c.Name), c.On(who)
		rating := p.rating(id, at, c)
		rating.Least, rating.Detail = min(c.Rating-1, 0), p.conditionNotes(at, c)
		if _, stage, _ := p.g.Rules.StageOf(c); c.Rating == 0 && (stage.Role == schema.Final || stage.Role == schema.Offer) {
			// The guide says when someone wakes.
			section.Facts = append(section.Facts, view.Fact{Label: c.Name, Tone: view.Warning})
			continue
		}
		section.Add(rating)
	}
	write := p.stepWith("Add a condition", view.WithText(writeListed, who))
	section.Add(Control{ID: "conditions/add", Role: view.Text, Label: "Add a condition", Hint: "Dazed, or Fatigued 2", Action: write})
	return section
}

// writeListed writes a player's line, unless that gives them more conditions than their page lists.
func writeListed(g schema.Group, who engine.ID, line string) (schema.Group, error) {
	before, _ := g.Character(who)
	changed, err := schema.WriteOwnLine(g, who, line)
	if after, _ := changed.Character(who); len(after.PersonalConditions()) > max(len(before.PersonalConditions()), MostListed) {
		return g, engine.Refuse("A phone keeps %d conditions. Remove one first.", MostListed)
	}
	return changed, err
}
