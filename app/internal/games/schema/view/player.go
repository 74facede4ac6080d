package view

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Player is My sheet: one character's living sheet, with a roll of their own whose stakes the guide keeps.
type Player struct {
	Sheet  Sheet
	Roller Roller
	// Cues has the character's cues as its lines, and takes a reward for playing to someone else's.
	Cues Section
	// Harms each add a level of a condition, and Heal takes some off.
	Harms []Control
	Heal  Control
}

// PlayerOf builds a player's view.
func PlayerOf(seat schema.Seat, viewer Viewer) Player {
	c, rules := seat.Character, seat.Rules
	b := newBuilder(seat.Group(), Scope{OnSheet: true, Owner: c.ID}, viewer)
	b.refillingSession = seat.RefillingSession
	cues := cmp.Or(engine.Join("\n", c.Cues...), "No cue is written yet. Add one on the Characters tab.")
	reward := b.checked(Control{
		ID: "reward", Label: "I played to someone's cue: gain 1 " + rules.Luck(), Name: "I was rewarded",
		Action: b.Step("Take a reward", view.With(schema.TakeReward, c.ID)),
	})
	if reward.Refusal != nil {
		reward.Action = Action{}
	}
	another := Control{ID: "sheet/add", Label: "Another…", Name: "Add a condition", Action: edit(schema.Ref{Holder: c.ID})}
	return Player{
		Sheet: b.sheet(), Roller: b.rollerPart(b.nextOnSheet()),
		Cues:  Section{ID: "cues", Title: "Cues", Lines: strings.Split(cues, "\n"), Controls: []Control{reward}},
		Harms: append(engine.Map(listed(schema.CommonHarms(rules)), b.harm), another),
		Heal:  Control{ID: "heal", Label: "Heal…", Tip: "Rest, treatment or the passing of time", Action: open(Recovery)},
	}
}

func (b *builder) harm(name string) Control {
	harm := b.button("take/"+view.ID(name), name, b.Step("Take "+view.Brief(name), view.With2(schema.TakeLevel, b.shown.ID, name)))
	harm.Name, harm.Tip = "Take "+name, "Take one level of "+name
	if cluster, _, _ := b.g.Rules.StageOf(schema.Condition{Name: name}); b.g.Rules.Delvers && cluster.Sort == schema.SortDamage {
		harm.Label, harm.Tip = "1 damage", "Lose 1 health"
	}
	return harm
}

// Sections is the view from the top, for a page that knows no game.
func (p Player) Sections() []Section {
	s := p.Sheet
	return view.Filled(p.Roller.section(), Section{
		ID: "sheet", Title: s.Name, Detail: s.State, Controls: view.Present(s.Health), Parts: view.Filled(
			s.Luck,
			Section{ID: "skills", Title: s.SkillsTitle, Controls: view.Present(s.OtherSkills), Parts: s.Fields},
			Section{ID: "gear", Title: "Gear", Parts: engine.Map(s.Gear, Condition.section)},
			Section{ID: "conditions", Title: "Conditions", Controls: engine.With(p.Harms, p.Heal),
				Parts: engine.Map(s.Conditions, Condition.section)},
			Section{ID: "backgrounds", Title: "Backgrounds", Parts: s.Backgrounds},
			p.Cues,
		),
	})
}
