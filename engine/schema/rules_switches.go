package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Switch is a rule that is on or off, as a form lists it.
type Switch struct {
	// Heading is shared by neighbouring switches.
	Heading     string
	Label       string
	Explanation string
	Get         func(Rules) bool
	// Set returns a changed copy of the rules.
	Set func(Rules, bool) Rules
}

// Switches lists every on-or-off rule, grouped by heading.
func Switches() []Switch {
	return slices.Concat(
		withHeading("Game",
			boolSwitch("Delvers", "Old-school adventurers: six abilities, proficiencies, health and three backgrounds.",
				func(r *Rules) *bool { return &r.Delvers }),
			boolSwitch("Well-Equipped",
				"Gear has no rating; the right gear gives one die besides a called condition. Delvers always use this.",
				func(r *Rules) *bool { return &r.WellEquipped }),
			boolSwitch("Cinematic healing", "A night's rest restores all of a delver's health, rather than 1.",
				func(r *Rules) *bool { return &r.Cinematic }),
		),
		withHeading("Backgrounds", backgroundSwitches()...),
		withHeading("Kith and Knack links",
			boolSwitch("A Knack needs its Kith", "Each Knack belongs to one Kith and to those descended from it.",
				func(r *Rules) *bool { return &r.KnackNeedsKith }),
			boolSwitch("A Kith needs its Knack", "Taking a Kith means taking its Knack too.",
				func(r *Rules) *bool { return &r.KithNeedsKnack }),
			boolSwitch("A Kith's own Knack mixes with Feats", "An exception to “Feats or Knacks, not both”.",
				func(r *Rules) *bool { return &r.KithKnackExempt }),
		),
		withHeading("Skill gates",
			boolSwitch("Feats need a skill at 2", "A Feat takes a supporting skill, such as Running for Fleet-Foot.",
				func(r *Rules) *bool { return &r.FeatsNeedSkill }),
			boolSwitch("Signature gear needs its skill at 3", "Only a master may make a tool or weapon their signature.",
				func(r *Rules) *bool { return &r.SignaturesNeedSkill }),
		),
		withHeading("A Court of Thorns", courtSwitches()...),
	)
}

func backgroundSwitches() []Switch {
	return []Switch{
		boolSwitch("No Kiths", "For a setting where everyone is human.",
			func(r *Rules) *bool { return &r.NoKiths }),
		boolSwitch("No Knacks", "For a setting without magic.",
			func(r *Rules) *bool { return &r.NoKnacks }),
		boolSwitch("One background each", "Suggested when both Kiths and Knacks are off.",
			func(r *Rules) *bool { return &r.OneBackground }),
		boolSwitch("Signatures", "A background may name one condition that gives an extra die when called.",
			func(r *Rules) *bool { return &r.Signatures }),
		boolSwitch("Several Kiths", "Lifts the limit of one Kith, or two for a delver.",
			func(r *Rules) *bool { return &r.SeveralKiths }),
		boolSwitch("Several Knacks", "Lifts the limit of one Knack.",
			func(r *Rules) *bool { return &r.SeveralKnacks }),
		boolSwitch("Feats or Knacks, not both", "Keeps heroes of the body apart from workers of magic.",
			func(r *Rules) *bool { return &r.FeatOrKnack }),
		boolSwitch("Knacks are inborn", "Only a new character may take a Knack; experience cannot buy one.",
			func(r *Rules) *bool { return &r.InbornKnacks }),
		boolSwitch("Backgrounds cost a flat 3 XP", "For games with many backgrounds. Otherwise a third costs 3, a fourth 4, and so on.",
			func(r *Rules) *bool { return &r.FlatBackgrounds }),
	}
}

func courtSwitches() []Switch {
	return slices.Concat([]Switch{
		boolSwitch("Two added boons", "Everyone has two more backgrounds, which have to be boons.",
			func(r *Rules) *bool { return &r.Court.ExtraBoons }),
		boolSwitch("A position for everyone", "Everyone gets Head of House free, usually instead of two added boons.",
			func(r *Rules) *bool { return &r.Court.Position }),
		boolSwitch("Head of House", "Offers the boon of leading a house or clan.",
			func(r *Rules) *bool { return &r.Court.NewBoons }),
	}, engine.Map(droppableBoons(), dropSwitch), []Switch{
		boolSwitch("Some boons need rank", "Privileges, Staff and Lands take Lineage or Head of House.",
			func(r *Rules) *bool { return &r.Court.Rank }),
		boolSwitch("Reputation fights scandal", "Invoking Reputation lowers Scandal or a Slander, once for each incident.",
			func(r *Rules) *bool { return &r.Court.Invocations }),
	})
}

func dropSwitch(boon Background) Switch {
	drop := Switch{
		Label:       "No " + boon.Name,
		Explanation: "Takes the " + boon.Name + " boon out of play.",
		Get:         func(r Rules) bool { return r.Court.drops(boon.Key) },
		Set: func(r Rules, on bool) Rules {
			r.Court = r.Court.dropping(boon.Key, on)
			return r
		},
	}
	if replacement, ok := backgroundsFile().Backgrounds.Keyed(boon.Court.ReplacedBy); ok {
		drop.Label = replacement.Name + " for " + boon.Name
		drop.Explanation = "Offers the grander " + replacement.Name + " boon in place of " + boon.Name + "."
	}
	return drop
}

func boolSwitch(label, explanation string, field func(*Rules) *bool) Switch {
	return Switch{
		Label:       label,
		Explanation: explanation,
		Get:         func(r Rules) bool { return *field(&r) },
		Set: func(r Rules, on bool) Rules {
			*field(&r) = on
			return r
		},
	}
}

func withHeading(heading string, switches ...Switch) []Switch {
	for i := range switches {
		switches[i].Heading = heading
	}
	return switches
}
