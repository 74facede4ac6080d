package rosette

import "github.com/tentfold/tentfold/engine"

// Quotas compares a character with the starting counts. Blank rows and
// Resources that a Trait grants are not counted.
type Quotas struct {
	AttributePoints engine.Quota
	// Racial wants none unless the table gives a race for free; a race is then not counted as Positive.
	Superlative, Positive, Negative, Racial  engine.Quota
	Skills, Quirks, Ties, Secrets, Resources engine.Quota
}

// Tally counts what a character has against what a new one should.
func Tally(rules Rules, c Character) Quotas { return newReferee(rules).of(c).tally(c) }

func (r referee) tally(c Character) Quotas {
	want := r.allowance
	quotas := r.traitQuotas(r.holdings(c, SectionTraits))
	quotas.AttributePoints = engine.Quota{Have: c.Attributes.Sum(), Want: want.AttributePoints}
	quotas.Skills = engine.Quota{Have: len(c.skillNames()), Want: want.Skills}
	quotas.Quirks = engine.Quota{Have: len(c.quirkNames()), Want: want.Quirks}
	quotas.Ties = engine.Quota{Have: engine.CountOf(c.Ties, Tie.filled), Want: want.Ties, AtLeast: true}
	quotas.Secrets = engine.Quota{Have: engine.CountOf(c.Secrets, Secret.filled), Want: want.Secrets, AtLeast: true}
	r.uncap(&quotas.Skills, &quotas.Quirks, &quotas.Ties, &quotas.Secrets)
	quotas.Resources = r.resourceQuota(r.holdings(c, SectionResources))
	return quotas
}

func (r referee) traitQuotas(traits []Held) Quotas {
	var q Quotas
	q.Superlative.Want, q.Positive.Want = r.allowance.Superlative, r.allowance.Positive
	q.Negative.Want, q.Racial.Want = r.allowance.Negative, r.allowance.Racial
	for _, trait := range traits {
		switch {
		case trait.Entry.Kind == SuperlativeTrait:
			q.Superlative.Have++
		case trait.Entry.Kind == NegativeTrait:
			q.Negative.Have++
		case trait.Entry.Racial() && q.Racial.Open() > 0:
			q.Racial.Have++
		default:
			q.Positive.Have++
		}
	}
	r.uncap(&q.Superlative, &q.Positive, &q.Negative)
	if q.Racial.Want > 0 {
		r.uncap(&q.Racial)
	}
	return q
}

// uncap lets an advanced character have any number.
func (r referee) uncap(quotas ...*engine.Quota) {
	for _, quota := range quotas {
		if r.advanced {
			quota.Want, quota.AtLeast = 0, true
		}
	}
}

func (r referee) resourceQuota(resources []Held) engine.Quota {
	chosen := engine.Where(resources, func(h Held) bool { return h.GrantedBy == "" })
	if r.outfitted {
		return engine.Quota{Have: len(chosen), AtLeast: true}
	}
	return engine.Quota{Have: len(chosen), Want: r.allowance.Resources}
}

// pickQuota is a counted sort of pick.
type pickQuota struct {
	rule   engine.Rule
	noun   string
	kind   Kind
	family Family
	quota  engine.Quota
}

// pickQuotas returns the counts that a section of picks must meet.
func (r referee) pickQuotas(section engine.Section, held []Held) []pickQuota {
	switch section {
	case SectionTraits:
		q := r.traitQuotas(held)
		return []pickQuota{
			{"superlative-count", SuperlativeTrait.Noun(), SuperlativeTrait, "", q.Superlative},
			{"racial-count", "racial Trait", PositiveTrait, RacialFamily, q.Racial},
			{"positive-count", PositiveTrait.Noun(), PositiveTrait, "", q.Positive},
			{"negative-count", NegativeTrait.Noun(), NegativeTrait, "", q.Negative},
		}
	case SectionResources:
		return []pickQuota{{"resource-count", "Resource", CommonResource, "", r.resourceQuota(held)}}
	}
	return nil
}

// fits reports whether an entry is of the sort that a quota counts.
func (r referee) fits(entry Entry, s pickQuota) bool {
	freeRace := entry.Racial() && r.allowance.Racial > 0
	return entry.Kind == s.kind && freeRace == (s.family == RacialFamily)
}
