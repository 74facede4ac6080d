package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// MaxHealth is a delver's full health. Other characters have none.
func MaxHealth(r Rules, c Character) engine.Total {
	if !r.Delvers {
		return nil
	}
	total := engine.Total{{Value: r.BaseHealth()}}
	for _, field := range read(r, c).fields {
		if field.entry.AddsHealth {
			total = total.Plus(field.pick.Name, field.rating)
		}
	}
	return total
}

// ProficiencyQuota counts the proficiencies under the ability at an index. It
// wants as many as the rating, and any extras from backgrounds that were spent
// there. An unrated ability wants no number yet.
func ProficiencyQuota(r Rules, c Character, field int) engine.Quota {
	if field < 0 || field >= len(c.Fields) {
		return engine.Quota{}
	}
	if c.Fields[field].Rating == 0 {
		return engine.Quota{Have: len(c.Fields[field].Skills), AtLeast: true}
	}
	return read(r, c).proficiencyQuotas()[field]
}

// proficiencyQuotas judges each unrated ability by the best rating it could
// still get, so that proficiencies can be picked before ratings.
func (s sheet) proficiencyQuotas() []engine.Quota {
	if s.advanced {
		return engine.Map(s.fields, func(f heldField) engine.Quota { return engine.Quota{Have: len(f.skills), AtLeast: true} })
	}
	quotas := engine.Map(s.fields, func(f heldField) engine.Quota {
		return engine.Quota{Have: len(f.skills), Want: min(max(f.rating, 0), MaxRating)}
	})
	a := s.array()
	free := a.free()
	for place, i := range s.fullestFirst(a.unrated) {
		if place < len(free) {
			quotas[i].Want = free[place]
		}
	}
	extra := s.extraSkills()
	for i := range quotas {
		spent := min(quotas[i].Over(), extra)
		quotas[i].Want += spent
		extra -= spent
	}
	return quotas
}

// fullestFirst orders field indexes by how many skills each has.
func (s sheet) fullestFirst(fields []int) []int {
	return slices.SortedStableFunc(slices.Values(fields), func(a, b int) int {
		return cmp.Compare(len(s.fields[b].skills), len(s.fields[a].skills))
	})
}

// unlistedAbilities are those that a delver lacks. One whose name is only
// misspelt is not among them.
func (s sheet) unlistedAbilities() []Field {
	if !s.rules.Delvers {
		return nil
	}
	return engine.Where(s.allFields, func(ability Field) bool {
		return !s.rules.Fields.Hides(ability.Key) &&
			!slices.ContainsFunc(s.fields, func(f heldField) bool { return f.likely.Key == ability.Key })
	})
}

func listAbilities(r Rules, c Character) Character {
	for _, ability := range read(r, c).unlistedAbilities() {
		c.Fields = engine.With(c.Fields, FieldPick{Pick: ability.Pick()})
	}
	return c
}
