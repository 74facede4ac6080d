package screens

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func options(o *ui.Options[rules], _ rules) {
	o.Under("Lists")
	catalogueOf(rosette.SectionTraits, "Trait", rosette.PositiveTrait).AddTo(o)
	catalogueOf(rosette.SectionEdges, "Edge", rosette.UniversalEdge).AddTo(o)
	catalogueOf(rosette.SectionResources, "Resource", rosette.CommonResource).AddTo(o)
	catalogueOf(rosette.SectionSetbacks, "Setback", rosette.CommonSetback).AddTo(o)

	o.Under("Setting")
	ui.Choose(o, "Setting", "Decides which Traits and Resources are offered.",
		ui.Among("", rosette.Settings(), rosette.Setting.Title), func(r *rules) *rosette.Setting { return &r.Setting })
	o.Flag("Free racial Trait", "Everyone picks one race on top of their positive Traits. The book's races are in the fantasy setting.",
		func(r *rules) *bool { return &r.FreeRace })
	o.Flag("High-powered fantasy", "What a fantasy Trait allows once a session, it allows once a scene.", func(r *rules) *bool {
		return &r.HighPowered
	})
	o.Flag("Unboosted magic and telekinesis",
		"Magical Practitioner and Telekinesis give only their Edge. Without this, their Attacks are boosted too, which is our ruling.",
		func(r *rules) *bool { return &r.UnboostedPowers })

	o.Under("A new character has")
	count := func(label string, least, most int, place func(*rosette.Allowance) *int) {
		now := func(r rules) int { return *place(new(r.Allowance())) }
		o.Count(label, "", least, most, now, func(r *rules, n int) { *place(&r.More) += n - now(*r) })
	}
	type allowance = rosette.Allowance
	count("Attribute points", 3*rosette.MinAttribute, 3*rosette.MaxAttribute, func(a *allowance) *int { return &a.AttributePoints })
	count("Superlative Traits", 0, 4, func(a *allowance) *int { return &a.Superlative })
	count("Positive Traits", 0, 10, func(a *allowance) *int { return &a.Positive })
	count("Negative Traits", 0, 6, func(a *allowance) *int { return &a.Negative })
	count("Skills", 0, 20, func(a *allowance) *int { return &a.Skills })
	count("Quirks", 0, 10, func(a *allowance) *int { return &a.Quirks })
	count("Ties, at least", 0, 4, func(a *allowance) *int { return &a.Ties })
	count("Secrets, at least", 0, 4, func(a *allowance) *int { return &a.Secrets })
	count("Common Resources", 0, 6, func(a *allowance) *int { return &a.Resources })
}

func catalogueOf(section engine.Section, noun string, usual rosette.Kind) group.Catalogue[rules, rosette.Entry] {
	type entry = rosette.Entry
	listing := func(e *entry) *engine.Entry { return &e.Entry }
	return group.Catalogue[rules, entry]{
		Title: string(section), Noun: noun, About: "Effects work in play exactly as those of the book's entries do.",
		Entries: func(r rules) []entry {
			return engine.Where(r.AsWritten(), func(e entry) bool { return e.Kind.Section() == section && (e.In(r.Setting) || e.Homemade) })
		},
		Amendments: func(r *rules) *engine.Amendments[entry] { return &r.Amendments },
		Entry:      listing,
		Fresh:      func(rules) entry { return rosette.Homemade("", usual, "", "") },
		Kind:       func(_ rules, e entry) string { return e.Tag() },
		Private: func(e entry) string {
			if e.For == rosette.ForNarrator {
				return "Narrator only"
			}
			return ""
		},
		Mechanics: func(o *ui.Options[entry], now func() rules) {
			o.Switch("For the Narrator only", "Left out of all that players are sent or handed, unless a PC has it.",
				func(e entry) bool { return e.For == rosette.ForNarrator }, withheld).When(func(e entry) bool { return e.Homemade })
			if kinds := engine.Where(rosette.Kinds(), func(k rosette.Kind) bool { return k.Section() == section }); len(kinds) > 1 {
				ui.Choose(o, "Kind", "", ui.Among("", kinds, rosette.Kind.Title), func(e *entry) *rosette.Kind { return &e.Kind })
			}
			if section == rosette.SectionTraits {
				families := []rosette.Family{
					rosette.MindFamily, rosette.BodyFamily, rosette.CharmFamily, rosette.TalentFamily, rosette.SocialFamily,
					rosette.DisabilityFamily, rosette.PersonalityFamily, rosette.RacialFamily,
				}
				ui.Choose(o, "Family", "", ui.Among("None", families, rosette.Family.Title),
					func(e *entry) *rosette.Family { return &e.Family })
				o.Flag("Can be taken again, with another answer", "", func(e *entry) *bool { return &e.Repeatable })
			}
			ui.List(o, "Effect", "What the app applies or offers during play.", 8, rosette.Effect{Kind: rosette.AlwaysBoost},
				func(e *entry) *[]rosette.Effect { return &e.Effects }, func(o *ui.Options[rosette.Effect]) { effect(o, now) })
			ui.Questions(o, "Asked of whoever takes it.", listing)
		},
	}
}

func withheld(entry rosette.Entry, on bool) rosette.Entry {
	entry.For = rosette.ForPlayers
	if on {
		entry.For = rosette.ForNarrator
	}
	return entry
}

var effectLabels = map[rosette.EffectKind]string{
	rosette.AlwaysBoost: "Always boosted", rosette.Boost: "A limited boost", rosette.BoostDefense: "Boosts a Defense",
	rosette.NoBoost: "Cannot boost", rosette.AutoSuccess: "Succeeds outright", rosette.GainEdge: "Gives an Edge",
	rosette.EdgeAgainst: "Gives opponents an Edge", rosette.GrantEdge: "Gives one Attack an Edge", rosette.BlockEdges: "Blocks Edges",
	rosette.NoEdge: "Cannot use some Edges", rosette.OneArmor: "Counts as the one armor", rosette.NoWear: "A Defense takes no Wear",
	rosette.InflictNoWear: "Leaves no Wear", rosette.WearOnAnyMiss: "Takes Wear from any miss", rosette.WideSplit: "Boosts a wider Split",
	rosette.ExtraStressBox: "One more Stress box", rosette.ClearAfflictions: "Afflictions go after a Conflict",
	rosette.UseCost: "Makes a chosen Trait costly", rosette.Turn: "Acts first or last", rosette.MoveTurn: "Can move their turn",
	rosette.Steps: "Steps in a turn", rosette.FoilFocus: "A second Focus, as foil", rosette.ExtraTieUses: "More uses of each Tie",
	rosette.GainResource: "Gives a Resource", rosette.Story: "A story power", rosette.Note: "Only a reminder",
}

func effect(o *ui.Options[rosette.Effect], now func() rules) {
	type effect = rosette.Effect
	of := func(kinds ...rosette.EffectKind) func(effect) bool {
		return func(e effect) bool { return slices.Contains(kinds, e.Kind) }
	}
	spans := []rosette.Span{rosette.Scene, rosette.Session}
	kind := *o
	kind.Value = bind.Through(o.Value, func(e effect) effect { return e }, func(was, now effect) effect { return was.As(now.Kind) })
	ui.Choose(&kind, "Does", "", ui.Among("", rosette.EffectKinds(), func(k rosette.EffectKind) string { return effectLabels[k] }),
		func(e *effect) *rosette.EffectKind { return &e.Kind })
	o.Text("What", "", "e.g. ask the tide a question", func(e *effect) *string { return &e.What }).When(of(rosette.Story, rosette.Note))
	o.Text("When", "The table judges it.", "e.g. you are at sea", func(e *effect) *string { return &e.When }).When(of(
		rosette.AlwaysBoost, rosette.Boost, rosette.NoBoost, rosette.AutoSuccess, rosette.GainEdge, rosette.EdgeAgainst, rosette.BlockEdges,
		rosette.NoEdge, rosette.InflictNoWear, rosette.WearOnAnyMiss, rosette.GainResource))
	ui.Choose(o, "How often", "", ui.Among("Without limit", spans, func(s rosette.Span) string { return "Once a " + string(s) }),
		func(e *effect) *rosette.Span { return &e.Per }).
		When(of(rosette.Boost, rosette.BoostDefense, rosette.GrantEdge, rosette.MoveTurn, rosette.GainResource, rosette.Story))
	o.Text("Label of its box", "", "A word or two", func(e *effect) *string { return &e.Label }).
		When(func(e effect) bool { return e.Per != "" })
	o.Flag("Shares the story power's use", "", func(e *effect) *bool { return &e.WithStory }).
		When(of(rosette.Boost, rosette.GrantEdge, rosette.GainResource))
	ui.Choose(o, "Attribute", "", ui.Among("Any", rosette.AllAttributes(), rosette.Attribute.Title),
		func(e *effect) *rosette.Attribute { return &e.Attribute }).
		When(of(rosette.GainEdge, rosette.BlockEdges, rosette.NoBoost))
	o.Flag("The Attribute is the first question's answer", "",
		func(e *effect) *bool { return &e.ChosenAttribute }).When(of(rosette.NoBoost))
	ui.Choose(o, "Defense", "", ui.Among("Any", rosette.AllDefenses(), rosette.Defense.Title),
		func(e *effect) *rosette.Defense { return &e.Defense }).
		When(of(rosette.BoostDefense, rosette.BlockEdges, rosette.NoWear))
	ui.Choose(o, "Toward", "", ui.Named("Anyone",
		map[rosette.TieCondition]string{rosette.Tied: "Someone you have a Tie with", rosette.Untied: "Someone you have no Tie with"}),
		func(e *effect) *rosette.TieCondition { return &e.Only }).When(of(rosette.AlwaysBoost, rosette.NoBoost))
	ui.Choose(o, "Weapon type", "",
		ui.Named("None", map[rosette.WeaponType]string{rosette.Kinetic: "Kinetic", rosette.Energy: "Energy", rosette.Exotic: "Exotic"}),
		func(e *effect) *rosette.WeaponType { return &e.Weapon }).When(of(rosette.GainEdge, rosette.BlockEdges))
	o.Flag("Earned with a Trait that has no Edge", "", func(e *effect) *bool { return &e.ThroughTrait }).When(of(rosette.GainEdge))
	ui.Choose(o, "For", "", ui.Named("", map[rosette.Recipient]string{
		rosette.ThisAttack: "This Attack", rosette.NextAttackOnThatPerson: "Your next Attack on one person",
		rosette.NextAttackOfSelfAndTies: "Your next, and your Ties' next",
	}), func(e *effect) *rosette.Recipient { return &e.To }).When(of(rosette.GrantEdge))
	o.Flag("That Attack is boosted too", "", func(e *effect) *bool { return &e.Boosted }).When(of(rosette.GrantEdge))
	ui.Choose(o, "Acts", "", ui.Named("", map[rosette.Band]string{rosette.First: "First", rosette.Last: "Last"}),
		func(e *effect) *rosette.Band { return &e.Band }).When(of(rosette.Turn))
	o.Number("How many", "", 0, 20, func(e *effect) *int { return &e.Count }).
		When(of(rosette.Steps, rosette.WideSplit, rosette.ExtraTieUses))

	gains := of(rosette.GainResource)
	resources := func() []rosette.Entry {
		return engine.Where(now().Catalogue(), func(e rosette.Entry) bool { return e.Kind.Section() == rosette.SectionResources })
	}
	o.Flag("A Rare one", "", func(e *effect) *bool { return &e.Gain.Rare }).When(gains)
	ui.Choose(o, "Which", "", ui.Entries("The player picks", resources), func(e *effect) *engine.Key { return &e.Gain.Item }).When(gains)
	o.Number("Held at once", "0 is any number.", 0, 9, func(e *effect) *int { return &e.Gain.Hold }).When(gains)
	ui.Choose(o, "Lasts", "", ui.Among("Until lost", spans, func(s rosette.Span) string { return "One " + string(s) }),
		func(e *effect) *rosette.Span { return &e.Gain.Lasts }).When(gains)
}
