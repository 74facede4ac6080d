package rosette

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// The sorts that a ledger names. A Trait's is its Kind.
const (
	skillSort    campaign.Sort = "skill"
	quirkSort    campaign.Sort = "quirk"
	resourceSort campaign.Sort = "resource"
)

// Counting is how Skills, Quirks and Traits are held against the starting counts and the ledger.
func Counting() campaign.Counting[Rules, Character] {
	return campaign.Counting[Rules, Character]{Counts: counts, Remove: removing, Restore: restoring, Check: Check}
}

func (p Property) item() campaign.Item {
	sorts := map[engine.Section]campaign.Sort{
		SectionSkills: skillSort, SectionQuirks: quirkSort, SectionResources: resourceSort, SectionTraits: campaign.Sort(p.Kind),
	}
	return campaign.Item{Sort: sorts[p.Section], Pick: p.Pick}
}

func counts(rules Rules, c Character) []campaign.Count {
	start, held := rules.Allowance(), engine.Map(Properties(rules, c), Property.item)
	count := func(of Property, start int) campaign.Count {
		sort := of.item().Sort
		return campaign.Count{
			Sort: sort, Where: of.Section, Noun: of.Category(), Start: start, InOrder: true,
			Held:  engine.Where(held, func(item campaign.Item) bool { return item.Sort == sort }),
			Price: func(int) int { return of.Price() },
		}
	}
	return []campaign.Count{
		count(Property{Section: SectionTraits, Kind: SuperlativeTrait}, start.Superlative),
		count(Property{Section: SectionTraits, Kind: PositiveTrait}, start.Positive+start.Racial),
		count(Property{Section: SectionTraits, Kind: NegativeTrait}, start.Negative),
		count(Property{Section: SectionSkills}, start.Skills),
		count(Property{Section: SectionQuirks}, start.Quirks),
	}
}

func removing(rules Rules, c Character, item campaign.Item) Character {
	for _, held := range slices.Backward(Properties(rules, c)) {
		if held.item().Same(item) {
			return c.losing(held)
		}
	}
	return c
}

func restoring(_ Rules, c Character, item campaign.Item) Character {
	sections := map[campaign.Sort]engine.Section{skillSort: SectionSkills, quirkSort: SectionQuirks, resourceSort: SectionResources}
	return c.gaining(Property{Section: cmp.Or(sections[item.Sort], SectionTraits), Pick: item.Pick})
}

func (c Character) losing(held Property) Character {
	switch held.Section {
	case SectionSkills:
		c.Skills = engine.Without(c.Skills, held.row)
	case SectionQuirks:
		c.Quirks = engine.Without(c.Quirks, held.row)
	default:
		c = c.Dropping(held.Section, held.row)
	}
	return c
}
