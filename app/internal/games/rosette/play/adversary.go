package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func adversaryOf(plan bind.Field[rosette.Plan]) bind.Field[rosette.Adversary] {
	return bind.Inside(plan, func(p *rosette.Plan) *rosette.Adversary { return &p.Adversary })
}

func (s *screen) adversarySection(plan bind.Field[rosette.Plan]) *kit.Box {
	adversary := adversaryOf(plan)
	npc := bind.Inside(adversary, func(a *rosette.Adversary) *rosette.NPC { return &a.NPC })
	difficulty := bind.Inside(adversary, func(a *rosette.Adversary) *rosette.Difficulty { return &a.Difficulty })
	afflictions := bind.Inside(adversary, func(a *rosette.Adversary) *[]string { return &a.Afflictions })
	name := bind.Inside(npc, func(n *rosette.NPC) *string { return &n.Name })
	traits := bind.Inside(npc, func(n *rosette.NPC) *[]engine.Pick { return &n.Traits })
	difficulties := func() []bind.Choice[rosette.Difficulty] {
		pcs := len(scene.Cast(s.Group(), plan.Get())) - 1
		return bind.Choices(rosette.Difficulties(), func(d rosette.Difficulty) string {
			return fmt.Sprintf("%s: %d Stress, %d Skills", d.Title(), d.Boxes(pcs), d.Skills())
		})
	}
	return plannerCard("The Adversary", "Making an Adversary",
		"Everything that stands in the way, as one actor: a beast, a storm, a mystery. "+
			"Its Attributes total 7, and its Stress follows the number of PCs.",
		kit.Row(kit.Link.Button("Use a ready-made or saved one…", func() { s.askForAdversary(plan.Get()) })),
		kit.Labelled("Name", bind.Text(name, "Adversary name", "e.g. The rising flood")),
		kit.Labelled("Difficulty", bind.OneOf(difficulty, "Difficulty", difficulties)),
		s.rebalancedNote(plan), s.npcField(npc, "Adversary"),
		s.picksField(traits, "Adversary", "Trait", traitKinds, func() error { return scene.CanAddTrait(npc.Get()) }),
		kit.Labelled("Likely Afflictions, with commas between", bind.Words(afflictions, "Likely Afflictions", "e.g. Slowed, Exposed")),
	)
}

// npcField edits the numbers, Skills and Resources that any NPC has.
func (s *screen) npcField(npc bind.Field[rosette.NPC], owner string) *kit.Box {
	defenses := kit.Row().Gap(12)
	for _, d := range rosette.AllDefenses() {
		defenses.Add(kit.Grow(countField(npc.Form, func() count { return defenseCount(npc, d) }).Inset(0, 40, 0, 0)))
	}
	skills := bind.Inside(npc, func(n *rosette.NPC) *[]string { return &n.Skills })
	resources := bind.Inside(npc, func(n *rosette.NPC) *[]engine.Pick { return &n.Resources })
	return kit.Column(
		attributesField(bind.Inside(npc, func(n *rosette.NPC) *rosette.Attributes { return &n.Attributes }), owner),
		npc.When(func() bool { return npc.Get().Attributes != rosette.Attributes{} }, defenses),
		kit.Labelled("Skills, with commas between; they need not be named", bind.Words(skills, owner+" Skills", "e.g. Ambush, Patience")),
		s.picksField(resources, owner, "Resource", resourceKinds, func() error { return nil }),
	).Gap(10)
}

// defenseCount follows the Attributes, unless it is set to another number by hand.
func defenseCount(npc bind.Field[rosette.NPC], d rosette.Defense) count {
	now := npc.Get()
	usual, label := now.Attributes.Defense(d).Sum(), d.Title()
	if now.Set.Of(d) > 0 {
		label += ", by hand"
	}
	return count{label, cmp.Or(now.Set.Of(d), usual), func(to int) {
		if to = max(1, min(to, scene.MostNumber)); to == usual {
			to = 0
		}
		now.Set = now.Set.With(d, to)
		npc.Put("Change "+d.Title(), now)
	}}
}

func (s *screen) attacksSection(plan bind.Field[rosette.Plan]) *kit.Box {
	attacks := bind.Inside(adversaryOf(plan), func(a *rosette.Adversary) *[]rosette.ExampleAttack { return &a.Attacks })
	attributes := bind.Choices(rosette.AllAttributes(), rosette.Attribute.Title)
	defenses := bind.Choices(rosette.AllDefenses(), func(d rosette.Defense) string { return "v " + d.Title() })
	defenses = append(defenses, bind.Choice[rosette.Defense]{Label: "Crisis"})
	rows := bind.List(attacks, "Attack", func(attack bind.Field[rosette.ExampleAttack], name string) fyne.CanvasObject {
		edges := func() []bind.Choice[string] {
			fitting := scene.EdgesFor(s.Group().Rules, plan.Get().Adversary.NPC, attack.Get().Attribute)
			return append([]bind.Choice[string]{{Label: "No Edge"}}, namedChoices(fitting)...)
		}
		title := bind.Inside(attack, func(a *rosette.ExampleAttack) *string { return &a.Name })
		attribute := bind.Inside(attack, func(a *rosette.ExampleAttack) *rosette.Attribute { return &a.Attribute })
		defense := bind.Inside(attack, func(a *rosette.ExampleAttack) *rosette.Defense { return &a.Defense })
		edge := bind.Inside(attack, func(a *rosette.ExampleAttack) *string { return &a.Edge })
		return kit.Row(
			kit.Grow(bind.Text(title, name+" name", "What happens?")),
			kit.Fixed(92, bind.Dropdown(attribute, name+" Attribute", bind.Fixed(attributes...))),
			kit.Fixed(100, bind.Dropdown(defense, name+" Defense", bind.Fixed(defenses...))),
			kit.Fixed(150, bind.Dropdown(edge, name+" Edge", edges)),
		).Gap(6)
	})
	return plannerCard("Example Attacks", "Adversary",
		"Each is one click on the Adversary's turn, and strikes every PC. "+
			"In a Crisis, each player picks the Defense that they resist with.",
		rows, kit.Row(bind.AddLink(attacks, "Add an Attack", rosette.ExampleAttack{Attribute: rosette.Body, Defense: rosette.Vigor})))
}

var (
	usualExpert = rosette.Helper{Levels: 3}
	usualExtras = rosette.Helper{Levels: 3, Extras: true}
)

func (s *screen) helpersSection(plan bind.Field[rosette.Plan]) *kit.Box {
	helpers := bind.Inside(plan, func(p *rosette.Plan) *[]rosette.Helper { return &p.Helpers })
	rows := bind.List(helpers, "NPC", func(helper bind.Field[rosette.Helper], name string) fyne.CanvasObject {
		npc := inheriting(helper, func() rosette.Attributes { return plan.Get().Adversary.Attributes })
		return kit.Column(helperHeading(helper, name), s.npcField(npc, name)).Gap(10).Pad(10, 12).On(kit.Paper).Rounded(8)
	})
	return plannerCard("Extras and Experts", "Bringing in Extras and Experts",
		"An Extra falls to one hit; an Expert has a Skill for each Stress box. "+
			"When you bring them in, each three Extras or boxes cost the Adversary 1 Stress. "+
			"Their Attributes follow the Adversary's until you set them apart.",
		rows, kit.Row(bind.AddLink(helpers, "Add an Expert", usualExpert), bind.AddLink(helpers, "Add Extras", usualExtras)))
}

// helperHeading is a helper's name, kind and size.
func helperHeading(helper bind.Field[rosette.Helper], name string) *kit.Box {
	levels := bind.Inside(helper, func(h *rosette.Helper) *int { return &h.Levels })
	number, mistyped := bind.TypedNumber(levels, name+" size", 1, scene.MostCombatants)
	label, problem := kit.Body.Line(""), kit.Small.In(kit.Caution).Line("")
	helper.Watch(func(h rosette.Helper) {
		label.SetText("Stress boxes")
		if h.Extras {
			label.SetText("How many")
		}
		problem.SetText(fmt.Sprintf("From 1 to %d. It is still %d.", scene.MostCombatants, h.Levels))
		kit.ShowIf(mistyped() != nil, problem)
	})
	kind := bind.OneOf(bind.Inside(helper, func(h *rosette.Helper) *bool { return &h.Extras }), name, offOrOn("Expert", "Extras"))
	return kit.Row(
		kit.Grow(bind.Text(bind.Inside(helper, func(h *rosette.Helper) *string { return &h.Name }), name+" name", "Name")),
		kit.Fixed(136, kind), kit.Fixed(186, kit.Column(kit.Row(kit.Grow(label), number), problem)),
	).Gap(12)
}

// inheriting is a helper that shows, and keeps following, the Adversary's Attributes until its own are changed.
func inheriting(helper bind.Field[rosette.Helper], inherited func() rosette.Attributes) bind.Field[rosette.NPC] {
	return bind.Through(helper, func(h rosette.Helper) rosette.NPC {
		h.Attributes = cmp.Or(h.Attributes, inherited())
		return h.NPC
	}, func(h rosette.Helper, changed rosette.NPC) rosette.Helper {
		if changed.Attributes == inherited() {
			changed.Attributes = rosette.Attributes{}
		}
		h.NPC = changed
		return h
	})
}
