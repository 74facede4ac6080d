package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// sharedSlot is the rating that a further skill in a field uses up.
const sharedSlot = 1

// Slot is one place in the starting array.
type Slot struct {
	Rating int
	// Used tells a taken slot from a free one, and By names the field that took it.
	Used bool
	By   string
	// Shared marks a 1 spent on a further skill in that field, which still
	// rolls at the field's rating.
	Shared bool
}

// Slots returns the starting array, best first, with what has used each place. An advanced character has none.
func Slots(r Rules, c Character) []Slot { return read(r, c).array().slots }

// array is the starting array as a character has spent it.
type array struct {
	slots []Slot
	// unplaced are the claims for which no slot was left.
	unplaced []Slot
	// unrated are the indexes of fields that have yet to claim one.
	unrated []int
}

func (s sheet) array() array {
	if s.advanced {
		return array{}
	}
	a := array{slots: engine.Map(s.rules.StartingRatings(), func(rating int) Slot { return Slot{Rating: rating} })}
	for i, field := range s.fields {
		if field.rating == 0 {
			a.unrated = append(a.unrated, i)
		} else {
			a.claim(Slot{Rating: field.rating, Used: true, By: field.pick.Name})
		}
	}
	if s.rules.Delvers {
		return a
	}
	free := s.extraSkills()
	for _, field := range s.fields {
		further := max(len(field.skills)-1, 0)
		covered := min(further, free)
		free -= covered
		for range further - covered {
			a.claim(Slot{Rating: sharedSlot, Used: true, By: field.pick.Name, Shared: true})
		}
	}
	return a
}

func (a *array) claim(claim Slot) {
	if i := slices.Index(a.slots, Slot{Rating: claim.Rating}); i >= 0 {
		a.slots[i] = claim
	} else {
		a.unplaced = append(a.unplaced, claim)
	}
}

// free returns the unused ratings, best first.
func (a array) free() []int {
	unused := engine.Where(a.slots, func(slot Slot) bool { return !slot.Used })
	return engine.Map(unused, func(slot Slot) int { return slot.Rating })
}

// rateField returns the character with a new rating for the field or ability
// at an index; 0 leaves it unrated.
func rateField(c Character, field, rating int) Character {
	if field < 0 || field >= len(c.Fields) {
		return c
	}
	c.Fields = engine.Edited(c.Fields, field, func(f *FieldPick) { f.Rating = rating })
	return c
}

// TradeRating rates the field or ability at an index; 0 leaves it unrated. When the
// array has no such rating free, the last field to hold it takes the old one in exchange.
func TradeRating(r Rules, c Character, field, rating int) Character {
	if field < 0 || field >= len(c.Fields) || c.Fields[field].Rating == rating {
		return c
	}
	if rating != 0 && !c.Advanced && !slices.Contains(read(r, c).array().free(), rating) {
		for i, other := range slices.Backward(c.Fields) {
			if other.Rating == rating {
				c = rateField(c, i, c.Fields[field].Rating)
				break
			}
		}
	}
	return rateField(c, field, rating)
}
