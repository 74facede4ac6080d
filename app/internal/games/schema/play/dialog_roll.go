package play

import (
	"cmp"
	"fmt"
	"slices"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) QuickCheck() {
	e, asked, verdict := &editor{s: s}, 3, kit.Body.Wrapped("")
	e.Watch(func() {
		after, _ := schema.ShowMe(s.Group(), asked, true)
		verdict.SetText(after.Log.Latest())
	})
	settle := func(willing bool) func() {
		return func() {
			s.Run(s.scope().Play(fmt.Sprintf("Show me %d", asked), func(g schema.Group) (schema.Group, error) {
				g, _ = schema.ShowMe(g, asked, willing)
				return g, nil
			}))
		}
	}
	rule := kit.Small.Wrapped(s.Group().Rules.Reword(
		"No dice are thrown. The pool has to reach the number asked, and luck makes up any shortfall, one for one."))
	dialog := s.Ask("Show me three", 520, kit.Column(rule, e.number("Asked for", &asked, 1, schema.MostDice), verdict).Gap(10),
		kit.Action{Label: "Cancel"}, kit.Action{Label: "Without paying", Do: settle(false)},
		kit.Action{Label: "Settle it", Do: settle(true)})
	e.Watch(func() { dialog.Main.SetRefusal(e.typingError()) })
}

func (s *screen) Assist(who engine.ID) {
	e, g := &editor{s: s}, s.Group()
	c, _ := g.Character(who)
	var skills []bind.Choice[schema.Pool]
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			skills = append(skills, bind.ChoiceOf(skill.Title(), schema.Pool{Skill: skill.Pick}))
		}
	}
	skills = append(bind.AtMost(skills, schemaview.MostListed), bind.ChoiceOf("Something else that gives a die", schema.Pool{Extra: 1}))
	pool := cmp.Or(schema.AssistingPool(g, c), skills[0].Value)
	offered := func(stake schema.Stake) bool { return g.Table.Roll.Tile(stake.Key).Offered }
	augments := slices.Concat(engine.Where(g.Rules.Augments(), offered), slices.DeleteFunc(g.Rules.Augments(), offered))
	augment := augments[0].Key
	body := kit.Column(
		kit.Small.Wrapped("An assistant with a fitting skill throws one die, and on a plus gains their augment for the team. "+
			"The leader rolls cautiously, and only cancels dangers."),
		across(kit.Grow(pick(e, "Helping with", &pool, skills...)),
			kit.Grow(pick(e, "For the augment", &augment, stakeChoices(augments)...))),
	).Gap(10)
	save := func(g schema.Group) (schema.Group, error) {
		return schema.Assist(schema.NextRoll(g), c.ID, pool, augment)
	}
	e.open(c.Title()+" assists", 520, body, "Add an assistant", save)
}
