package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Sheet is what a character can draw on in play.
type Sheet struct {
	// State is "DEAD" or the like, for one who is out of the action.
	Name, State string
	// Luck has a control for the coins that are held and one for those that are spent. Fields have one for each skill.
	Luck                Section
	SkillsTitle         string
	Fields              []Section
	Health, OtherSkills Control
	Conditions, Gear    []Condition
	AddCondition        Line
	// Backgrounds each have a menu of their uses, if they can be invoked.
	Backgrounds []Section
}

func (b *builder) sheet() Sheet {
	c, rules := b.shown, b.g.Rules
	sheet := Sheet{
		Name: view.Brief(c.Title()), State: strings.ToUpper(schema.StateOf(b.g, c.ID)), Luck: b.luck(),
		SkillsTitle: "Skills", Fields: b.fields(), OtherSkills: b.otherSkills().If(!b.onlyLooking()),
		Conditions: b.conditions("sheet", c.ID, c.PersonalConditions()), Gear: b.conditions("sheet", c.ID, c.Gear()),
	}
	sheet.AddCondition = b.conditionLine("sheet/add", "Add a condition", "Add: Hurt 2, Dazed…", c.ID)
	for i := range listed(c.Backgrounds) {
		sheet.Backgrounds = append(sheet.Backgrounds, b.background(i))
	}
	if rules.Delvers {
		sheet.SkillsTitle, sheet.Health = "Proficiencies", b.health()
	}
	return sheet
}

func (b *builder) health() Control {
	health := schema.HealthOf(b.g.Rules, b.shown)
	return Control{
		ID: "health", Role: view.Count, Label: "Health", Detail: fmt.Sprintf("of %d", health.Most),
		Number: health.Left, Most: health.Most, Action: b.stepWith("Set health", view.WithNumber(schema.SetHealth, b.shown.ID)),
	}
}

func (b *builder) luck() Section {
	c, rules := b.shown, b.g.Rules
	left, name := schema.LuckLeft(rules, c), rules.Luck()
	const mostCoins = 7
	coins := func(verb string, n, by int) Control {
		label := verb + " 1 " + view.Brief(name)
		return Control{ID: "luck/" + view.ID(verb), Label: label, Tip: label, Marks: view.Marks(view.Coin, max(by*n, 0), min(n, mostCoins)),
			Action: b.Step(label, view.With2(schema.SetLuck, c.ID, left+by))}.If(n > 0)
	}
	luck := Section{ID: "luck", Title: name, Controls: []Control{coins("Spend", left, -1),
		coins("Regain", schema.MaxLuck(rules, c).Sum()-left, 1)}}
	if most := schema.MaxLuck(rules, c).Sum(); most > mostCoins {
		luck.Lines = []string{fmt.Sprintf("%d of %d.", left, most)}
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

func (b *builder) fields() []Section {
	near := schema.NearSkills(b.g)
	return engine.Map(listed(b.shown.Fields), func(field schema.FieldPick) Section {
		id := view.ID("field").And(field.Name)
		return Section{ID: id, Title: field.Name, Controls: engine.Map(listed(field.Skills), func(skill schema.SkillPick) Control {
			return b.skill(id.And(skill.Title()), field, skill, near[field.Pick])
		})}
	})
}

// skill picks a skill to roll. One that is only near the skill that the stakes want gives a die less, unless it is picked again.
func (b *builder) skill(id view.ID, field schema.FieldPick, skill schema.SkillPick, wanted engine.Pick) Control {
	picked, label := b.roll.Pool.Skill, fmt.Sprintf("%s %d", skill.Title(), field.Rating)
	control := Control{ID: id, Role: view.Choice, Label: label, Name: label, Tip: field.Name}
	if b.onlyLooking() {
		control.Refusal = engine.Refuse("The roll is %s's. Choose “Roll instead” to take it over.", b.rollerName())
		return control
	}
	control.On, control.Action = picked == skill.Pick, b.useSkill(schema.Pool{Skill: skill.Pick})
	if wanted.Name != "" && !control.On {
		control.Label, control.On = label+" −1", picked == wanted
		control.Tip = "Near to " + wanted.Name + ", so one die less. Pick it again if it fits outright."
		if !control.On {
			control.Action = b.useSkill(schema.Pool{Skill: wanted})
		}
	}
	return b.checkedIf(b.roll.Dice.Thrown(), control)
}

func (b *builder) otherSkills() Control {
	kind := "a familiar skill"
	if b.g.Rules.Delvers {
		kind = "not proficient"
	}
	var menu []Control
	for i, n := range listed(schema.NeighbourDice(b.g.Rules, b.roller)) {
		field, dice := b.roller.Fields[i], engine.Count(n, "die")
		label := fmt.Sprintf("%s, %s: %s", view.Brief(field.Name), kind, dice)
		use := b.useSkill(schema.Pool{Field: field.Pick})
		menu = append(menu, b.checkedIf(b.roll.Dice.Thrown(), view.NewButton("other-skill/"+view.ID(field.Name), label, use)))
	}
	menu = append(menu, b.button("no-skill", "No skill applies", b.useSkill(schema.Pool{})))
	return view.NewMenu("other-skill", "Other", menu).Tipped("Something you lack, in a field that you know, rolls fewer dice")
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
		invoke.AddToMenu(b.uses(invoke.ID.And(use.Label), use)...)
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
