package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// The sorts that a ledger names, besides ratingSort. A free skill comes with a background, so is not counted.
const (
	backgroundSort campaign.Sort = "background"
	skillSort      campaign.Sort = "skill"
	freeSkillSort  campaign.Sort = "free-skill"
)

// ratingSort is a field's having reached a rating.
func ratingSort(rating int) campaign.Sort { return campaign.Sort(fmt.Sprintf("rating-%d", rating)) }

// Counting is how backgrounds, skills and ratings are held against the starting counts and the ledger.
func Counting() campaign.Counting[Rules, Character] {
	return campaign.Counting[Rules, Character]{Counts: counts, Remove: removing, Restore: restoring, Check: Check}
}

func skillItem(field FieldPick, skill engine.Pick) campaign.Item {
	return campaign.Item{Sort: skillSort, Pick: skill, Within: field.Pick, Rating: field.Rating}
}

// Swappable lists a character's backgrounds, and then its skills.
func Swappable(c Character) (backgrounds, skills []campaign.Item) {
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			skills = append(skills, skillItem(field, skill.Pick))
		}
	}
	return engine.Map(c.Backgrounds, func(b BackgroundPick) campaign.Item { return campaign.Item{Sort: backgroundSort, Pick: b.Pick} }),
		skills
}

func counts(r Rules, c Character) []campaign.Count {
	s := read(r, c)
	backgrounds, skills := Swappable(c)
	all := []campaign.Count{{
		Sort: backgroundSort, Where: SectionBackgrounds, Noun: "background", InOrder: true,
		Start: r.StartingBackgrounds() + s.boonSlots(), Held: backgrounds, Price: r.nthBackgroundPrice,
	}, {
		Sort: skillSort, Where: r.SkillSection(), Noun: r.SkillNoun(),
		Start: s.baseSkills() + s.extraSkills() - c.FreeSkills, Held: skills, Price: func(int) int { return SkillPrice },
	}}
	for rating := 2; rating <= MaxRating; rating++ {
		count := campaign.Count{
			Sort: ratingSort(rating), Where: r.SkillSection(), Price: func(int) int { return rating },
			Noun: fmt.Sprintf("rating of at least %d", rating), Nouns: fmt.Sprintf("ratings of at least %d", rating),
			Start: engine.CountOf(r.StartingRatings(), func(start int) bool { return start >= rating }),
		}
		for _, field := range c.Fields {
			if field.Rating >= rating {
				count.Held = append(count.Held, campaign.Item{Sort: count.Sort, Pick: field.Pick})
			}
		}
		all = append(all, count)
	}
	return all
}

func removing(r Rules, c Character, item campaign.Item) Character {
	is := func(pick engine.Pick) bool { return item.Same(campaign.Item{Sort: item.Sort, Pick: pick}) }
	if item.Sort == backgroundSort {
		if i := slices.IndexFunc(c.Backgrounds, func(b BackgroundPick) bool { return is(b.Pick) }); i >= 0 {
			return c.withBackgrounds(r, engine.Without(c.Backgrounds, i))
		}
		return c
	}
	for i, field := range c.Fields {
		if item.Sort != skillSort && item.Sort != freeSkillSort {
			if is(field.Pick) && item.Sort == ratingSort(field.Rating) {
				return rateField(c, i, field.Rating-1)
			}
			continue
		}
		if j := slices.IndexFunc(field.Skills, func(skill SkillPick) bool { return is(skill.Pick) }); j >= 0 {
			if item.Sort == freeSkillSort {
				c.FreeSkills++
			}
			return RemoveSkill(r, c, i, j)
		}
	}
	return c
}

// restoring puts back what a swap took away.
func restoring(r Rules, c Character, item campaign.Item) Character {
	if item.Sort == backgroundSort {
		return c.withBackgrounds(r, putBack(c.Backgrounds, item.Place, BackgroundPick{item.Pick}))
	}
	i := slices.IndexFunc(c.Fields, func(field FieldPick) bool { return field.Pick == item.Within })
	if i < 0 {
		c.Fields = putBack(c.Fields, item.Place, FieldPick{Pick: item.Within, Rating: item.Rating, Skills: []SkillPick{{item.Pick}}})
		return c
	}
	c.Fields = engine.Edited(c.Fields, i, func(f *FieldPick) { f.Skills = putBack(f.Skills, item.Place, SkillPick{item.Pick}) })
	return c
}

// putBack inserts an item at a place that counts from 1, or at the end if the list has no such place.
func putBack[E any](list []E, place int, item E) []E {
	if place < 1 || place > len(list) {
		return engine.With(list, item)
	}
	return slices.Insert(slices.Clone(list), place-1, item)
}

// placeOf is where an item stands in the list that losing it shortens: a field goes with its last skill.
func (c Character) placeOf(item campaign.Item) int {
	if item.Sort == backgroundSort {
		return 1 + slices.Index(c.Backgrounds, BackgroundPick{item.Pick})
	}
	i := slices.IndexFunc(c.Fields, func(field FieldPick) bool { return field.Pick == item.Within })
	if len(c.Fields[i].Skills) == 1 {
		return 1 + i
	}
	return 1 + slices.Index(c.Fields[i].Skills, SkillPick{item.Pick})
}

// withBackgrounds changes a character's backgrounds, and with them the free skills still to pick. Its luck to spend does not grow.
func (c Character) withBackgrounds(r Rules, backgrounds []BackgroundPick) Character {
	before := c
	c.Backgrounds = backgrounds
	c.FreeSkills = max(c.FreeSkills+read(r, c).extraSkills()-read(r, before).extraSkills(), 0)
	return withLuck(r, c, min(LuckLeft(r, before), MaxLuck(r, c).Sum()))
}

// Swap exchanges a background or a skill for what buy would add to the character without it. The book has no
// swaps, so it is free and is the table's decision. A field that goes with its last skill passes its rating to a new one.
func Swap(r Rules, c Character, old campaign.Item, buy func(Character) Advance) Advance {
	backgrounds, skills := Swappable(c)
	if !slices.Contains(backgrounds, old) && !slices.Contains(skills, old) {
		return Advance{Character: c, Objection: engine.Refuse("%s does not have %s.", c.Title(), old.Label())}
	}
	c = campaign.Advancing(Counting(), r, c)
	without := removing(r, c, old)
	owed := without.FreeSkills
	// A swapped skill must not use up a background's free pick.
	without.FreeSkills = 0
	a := buy(without)
	a.Character.FreeSkills += owed
	if a.Gained.Sort != old.Sort {
		return Advance{Character: c, Objection: engine.Refuse("%s can be swapped only for another of its kind.", old.Label())}
	}
	if last := len(without.Fields); last < len(c.Fields) && last < len(a.Character.Fields) {
		a.Character = rateField(a.Character, last, old.Rating)
	}
	old.Place = c.placeOf(old)
	a.Cost, a.Lost, a.Decided = 0, old, true
	a.What = fmt.Sprintf("swaps %s for %s", old.Label(), a.Gained.Label())
	return a
}
