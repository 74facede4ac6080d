package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Sheet is what a character can draw on in play.
type Sheet struct {
	// State is "DEAD" or the like, for one who is out of the action.
	Name, State string
	// Luck has a control for each coin, and Fields one for each skill.
	Luck                Section
	SkillsTitle         string
	Fields              []Section
	Health, OtherSkills Control
	Conditions, Gear    []Condition
	// Backgrounds each have a menu of their uses, if they can be invoked.
	Backgrounds []Section
}

func (b *builder) sheet() Sheet {
	c, rules := b.shown, b.g.Rules
	sheet := Sheet{
		Name: view.Brief(c.Title()), State: strings.ToUpper(schema.StateOf(b.g, c.ID)), Luck: b.luck(),
		SkillsTitle: "Skills", Fields: engine.Map(listed(c.Fields), b.skills), OtherSkills: b.otherSkills().If(!b.onlyLooking()),
		Conditions: b.conditions("sheet", c.ID, c.PersonalConditions()), Gear: b.conditions("sheet", c.ID, c.Gear()),
	}
	for i := range listed(c.Backgrounds) {
		sheet.Backgrounds = append(sheet.Backgrounds, b.background(i))
	}
	if rules.Delvers {
		health := schema.HealthOf(rules, c)
		set := func(g schema.Group, in view.Input) (schema.Group, error) { return schema.SetHealth(g, c.ID, in.Number) }
		sheet.SkillsTitle = "Proficiencies"
		sheet.Health = b.checked(Control{
			ID: "health", Role: view.Count, Label: "Health", Detail: fmt.Sprintf("of %d", health.Most),
			Number: health.Left, Most: health.Most, Action: b.stepWith("Set health", set),
		})
	}
	return sheet
}

func (b *builder) luck() Section {
	c, rules := b.shown, b.g.Rules
	left, name := schema.LuckLeft(rules, c), rules.Luck()
	spend := b.Step("Spend 1 "+view.Brief(name), view.With2(schema.SetLuck, c.ID, left-1))
	regain := b.Step("Regain 1 "+view.Brief(name), view.With2(schema.SetLuck, c.ID, left+1))
	luck := Section{ID: "luck", Title: name}
	for i := range min(schema.MaxLuck(rules, c).Sum(), MostListed) {
		coin := Control{
			ID: luck.ID.And(strconv.Itoa(i)), Label: fmt.Sprintf("%s coin %d", name, i+1), Tip: "Spend one", Counts: true,
			Marks: []view.Mark{{Shape: view.Coin, Used: i >= left}}, Action: spend,
		}
		if i >= left {
			coin.Tip, coin.Action = "Get one back", regain
		}
		luck.Controls = append(luck.Controls, coin)
	}
	if most := schema.FeatPoints(rules, c).Sum(); most > 0 {
		luck.Lines = append(luck.Lines, fmt.Sprintf("Feat points: %d of %d.", schema.FeatPointsLeft(rules, c), most))
	}
	if from := b.roll.PayWith.Name; from != "" {
		luck.Lines = append(luck.Lines, "The next cost is paid with "+from+".")
	}
	return luck
}

func (b *builder) useSkill(pool schema.Pool) Action {
	return b.choose(view.With(schema.UseSkill, pool))
}

func (b *builder) skills(field schema.FieldPick) Section {
	id := view.ID("field").And(field.Name)
	return Section{ID: id, Title: field.Name, Controls: engine.Map(listed(field.Skills), func(skill schema.SkillPick) Control {
		control := Control{
			ID: id.And(skill.Title()), Role: view.Choice, Label: fmt.Sprintf("%s %d", skill.Title(), field.Rating), Tip: field.Name,
			On: !b.onlyLooking() && b.roll.Pool.Skill == skill.Pick, Action: b.useSkill(schema.Pool{Skill: skill.Pick}),
		}
		if b.onlyLooking() {
			control.Action = Action{}
			control.Refusal = engine.Refuse("The roll is %s's. Choose “Roll instead” to take it over.", b.rollerName())
		}
		return b.checked(control)
	})}
}

func (b *builder) otherSkills() Control {
	kind := "a familiar skill"
	if b.g.Rules.Delvers {
		kind = "not proficient"
	}
	menu := engine.Map(listed(b.roller.Fields), func(field schema.FieldPick) Control {
		dice := engine.Count(schema.NeighbourDice(b.g.Rules, b.roller, field.Pick).Sum(), "die")
		label := fmt.Sprintf("%s, %s: %s", view.Brief(field.Name), kind, dice)
		return b.button("other-skill/"+view.ID(field.Name), label, b.useSkill(schema.Pool{Field: field.Pick}))
	})
	menu = append(menu, b.button("no-skill", "No skill applies", b.useSkill(schema.Pool{})))
	return Control{ID: "other-skill", Label: "Other", Tip: "Something you lack, in a field that you know, rolls fewer dice", Menu: menu}
}

func (b *builder) background(i int) Section {
	c, pick := b.shown, b.shown.Backgrounds[i]
	entry, _ := b.g.Rules.AllBackgrounds().Find(pick.Pick)
	id := view.ID("background").And(pick.Label())
	section := Section{ID: id, Title: pick.Label(), Lines: []string{cmp.Or(entry.Reminder, entry.Summary)}}
	if !schema.Invocable(b.g, c, i) {
		return section
	}
	inEffect := c.Invoked
	if !b.onlyLooking() {
		inEffect = slices.Concat(inEffect, b.roll.Invoked)
	}
	invoke := Control{ID: id.And("invoke"), Label: pick.Name, Tip: entry.Summary, About: entry.Topic()}
	invoke.On = slices.ContainsFunc(inEffect, func(invoked schema.Invoked) bool { return invoked.Background == entry.Key })
	if b.OnSheet {
		invoke.Label, invoke.Name = "Invoke", "Invoke "+pick.Name
	}
	if b.OnSheet && invoke.On {
		invoke.Label = "Invoked"
	}
	for _, use := range listed(schema.Uses(b.g, c, i)) {
		invoke.Menu = append(invoke.Menu, b.uses(invoke.ID.And(use.Label), use)...)
	}
	section.Controls = []Control{invoke}
	return section
}

// uses is the line of a menu for one use of a background, and another for when it applies.
func (b *builder) uses(id view.ID, use schema.Use) []Control {
	name := view.Brief(use.Background.Name)
	if use.Active {
		return []Control{b.button(id.And("end"), "End "+name, b.Play("End "+name, view.With(schema.EndInvocation, use)))}
	}
	invoke := b.button(id, "Spend 1 "+b.g.Rules.Luck()+": "+use.Label, b.Play("Invoke "+name, view.With(schema.Invoke, use)))
	return view.Present(invoke, Control{ID: id.And("when"), Label: "Only when " + use.When}.If(use.When != ""))
}
