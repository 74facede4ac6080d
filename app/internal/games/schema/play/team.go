package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// team lists a sweep's assistants, and adds more.
func (s *screen) team() fyne.CanvasObject {
	members := kit.NewRows(kit.Flow().Gap(4), func(int) (fyne.CanvasObject, func(schema.Assistant)) {
		button := kit.Chip.Button("", nil).Within(widestChip)
		return button, func(a schema.Assistant) {
			// A large team has room only for names. The dice's step says what each throws for.
			g, mostInFull := s.Group(), either(s.sizes.narrow, 2, 3)
			label := assistantLabel(g, a)
			button.Tip(label).SetLabel(either(len(g.Table.Roll.Assistants) > mostInFull, schema.HolderName(g, a.Who), label))
			leave := func() { s.arrange("Remove an assistant", with(schema.StopAssisting, a.Who)) }
			button.OnTapped = func() { s.Menu(button, item("Leave the team", leave)) }
		}
	})
	add := s.menu("Add an assistant", func(g schema.Group) (items []*fyne.MenuItem) {
		for _, c := range helpers(g) {
			items = append(items, item(c.Title(), func() { s.assist(c) }))
		}
		return either(len(items) > 0, items, []*fyne.MenuItem{note("Nobody else can help")})
	})
	hint := kit.Small.Line("Each names an augment and throws one bold die for it.")
	s.watch(func(g schema.Group) {
		members.Set(g.Table.Roll.Assistants)
		kit.ShowIf(!members.Box.Visible(), hint)
		add.Called("Add an assistant").SetLabel(either(members.Box.Visible(), "Assistants", "Add an assistant"))
	})
	return kit.Row(ofHeight(26, add), kit.Grow(members.Box), kit.Grow(hint)).Gap(6)
}

// helpers are those who could assist the roller.
func helpers(g schema.Group) []schema.Character {
	leader, _ := schema.RollerOf(g)
	return engine.Where(bind.AtMost(g.Attending(), mostListed), func(c schema.Character) bool {
		return c.ID != leader.ID && schema.StateOf(g, c.ID) == ""
	})
}

func (s *screen) allowHelp() {
	s.arrange("Let others help", schema.AllowHelp)
}

func assistantLabel(g schema.Group, a schema.Assistant) string {
	augment, _ := g.Rules.FindStake(a.Augment)
	return schema.HolderName(g, a.Who) + ": " + augment.Name
}

// assistantsDice asks each assistant how their die ended up.
func (s *screen) assistantsDice() fyne.CanvasObject {
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(schema.Assistant)) {
		var assistant schema.Assistant
		name, gain, die := kit.Strong.Sized(13).Line(""), kit.Small.Line(""), kit.NewPiece(28, kit.PieceLook{})
		enter := s.menu("Their die", func(schema.Group) []*fyne.MenuItem { return s.assistantMenu(assistant) })
		return kit.Row(die, kit.Grow(kit.Column(name, gain)), enter).Gap(8), func(a schema.Assistant) {
			assistant = a
			augment, _ := s.Group().Rules.FindStake(a.Augment)
			name.SetText(schema.HolderName(s.Group(), a.Who))
			enter.Called("The die of " + name.Text())
			gain.SetText("throws for " + augment.Name)
			die.Set(kit.PieceLook{Square: true, Edge: kit.Border, Ink: kit.Muted, Letter: "?"})
			for _, face := range a.Dice.Faces {
				gain.SetText(either(a.Gains(), "gains ", "misses ") + augment.Name)
				die.Set(spendingLook(face, a.Gains()))
			}
		}
	})
	s.watch(func(g schema.Group) { rows.Set(g.Table.Roll.Assistants) })
	return kit.Column(rows.Box)
}

func (s *screen) assistantMenu(a schema.Assistant) (items []*fyne.MenuItem) {
	if !a.Gains() {
		label := either(len(a.Dice.Faces) > 0, "Reroll it for 1 of their "+s.Group().Rules.Luck(), "Throw it here, with its reroll")
		items = append(items, item(label, func() { s.throwAssisting(a.Who) }))
	}
	for _, face := range schema.Faces() {
		items = append(items, item("A real die ended on "+string(face)+" ("+pipsOf(face)+")", func() {
			s.play("Enter an assistant's die", with2(schema.EnterAssisting, a.Who, face))
		}))
	}
	return items
}

func (s *screen) throwAssisting(who engine.ID) {
	s.play("Throw an assistant's die", func(g schema.Group) (schema.Group, error) {
		return schema.ThrowAssisting(g, who, randomFace(s.Random), randomFace(s.Random))
	})
}

func (s *screen) assist(c schema.Character) {
	f := &form{s: s}
	var skills []bind.Choice[schema.Pool]
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			skills = append(skills, bind.Choice[schema.Pool]{Value: schema.Pool{Skill: skill.Pick}, Label: skill.Title()})
		}
	}
	skills = append(bind.AtMost(skills, mostListed),
		bind.Choice[schema.Pool]{Value: schema.Pool{Extra: 1}, Label: "Something else that gives a die"})
	g := s.Group()
	pool := skills[0].Value
	if action, ok := schema.Actions().Keyed(g.Table.Roll.Action); ok {
		pool = cmp.Or(schema.Pool{Skill: action.SkillOf(g.Rules, c)}, pool)
	}
	offered := func(stake schema.Stake) bool { return g.Table.Roll.Tile(stake.Key).Offered }
	augments := slices.Concat(engine.Where(g.Rules.Augments(), offered), slices.DeleteFunc(g.Rules.Augments(), offered))
	augment := augments[0].Key
	body := kit.Column(
		kit.Small.Wrapped("An assistant with a fitting skill throws one die, and on a plus gains their augment for the team. "+
			"The leader rolls cautiously, and only cancels dangers."),
		fields(kit.Grow(pick(f, "Helping with", &pool, skills...)),
			kit.Grow(pick(f, "For the augment", &augment, stakeOptions("", augments...)[1:]...))),
	).Gap(10)
	f.open(c.Title()+" assists", 520, body, "Add an assistant", func(g schema.Group) (schema.Group, error) {
		return schema.Assist(schema.NextRoll(g), c.ID, pool, augment)
	})
}
