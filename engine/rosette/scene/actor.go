package scene

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const (
	usualBoxes = 3
	// mostSkillsSpent is how many Skills anyone can have expended at once.
	mostSkillsSpent = 10
)

// Actor is a PC or NPC as the rules see them at one moment. It holds no Secret's answer.
type Actor struct {
	rosette.Combatant
	Name  string
	Sheet rosette.Sheet
	Marks rosette.Marks
	// held is every Trait, Resource and Setback.
	held []rosette.Held
}

func newActor(rules rosette.Rules, card rosette.Combatant, c rosette.Character) *Actor {
	a := &Actor{Combatant: card, Name: c.Title(), Sheet: rosette.View(rules, c), Marks: c.Marks}
	a.held = slices.Concat(a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks)
	a.Marks.Stress = clamp(a.Marks.Stress, 0, a.Track())
	return a
}

// Track is the number of Stress boxes.
func (a *Actor) Track() int {
	return clamp(cmp.Or(a.Boxes, usualBoxes)+a.Sheet.StressBoxes.Sum()-usualBoxes, 1, MostBoxes)
}

// Out reports whether the actor is incapacitated.
func (a *Actor) Out() bool { return a.GaveUp || a.Marks.Stress >= a.Track() }

// Best is the highest Attribute, or the first of equals.
func (a *Actor) Best() rosette.Attribute { return a.best(rosette.AllAttributes()) }

func (a *Actor) best(among []rosette.Attribute) rosette.Attribute {
	return slices.MaxFunc(among, func(x, y rosette.Attribute) int { return cmp.Compare(a.score(x), a.score(y)) })
}

func (a *Actor) score(attribute rosette.Attribute) int { return a.Sheet.Attributes.Score(attribute) }

// Defense works out a TN, with one Attribute doubled or, for "", none.
func (a *Actor) Defense(d rosette.Defense, doubled rosette.Attribute) engine.Total {
	total := a.Sheet.Attributes.Defense(d)
	if set := a.Set.Of(d); set > 0 {
		total = engine.Total{{Label: d.Title(), Value: set}}
	}
	return total.Plus("boost", a.score(doubled)).Plus("Wear", -a.Wear.Of(d)).AtLeast(0)
}

// BestBoost is the Attribute that raises a Defense the most.
func (a *Actor) BestBoost(d rosette.Defense) rosette.Attribute {
	pair := d.Attributes()
	return a.best(pair[:])
}

// Skills is how many the actor could still expend, and how many they have.
func (a *Actor) Skills() (left, all int) {
	all = len(a.Sheet.Skills)
	if !a.Role.Player() {
		all = a.Combatant.Skills
	}
	return max(min(all, mostSkillsSpent)-len(a.SpentSkills()), 0), all
}

// SpentSkills names the expended Skills; one of an NPC's that went unnamed is "".
func (a *Actor) SpentSkills() (names []string) {
	for _, spent := range a.Marks.Spent {
		if spent.Kind == rosette.FromSkill && (!a.Role.Player() || slices.Contains(a.Sheet.Skills, spent.Name)) {
			names = append(names, spent.Name)
		}
	}
	return names
}

// Focus is how many the actor has left, counting those that serve only a foil.
func (a *Actor) Focus() int {
	if a.Marks.FocusSpent {
		return a.foilFocus()
	}
	return a.foilFocus() + 1
}

func (a *Actor) foilFocus() int { return max(a.Sheet.Focus.Sum()-1-max(a.Marks.FoilFocusSpent, 0), 0) }

func (a *Actor) timesSpent(source rosette.Source) int {
	return len(engine.Where(a.Marks.Spent, func(s rosette.Spent) bool { return s.Source == source }))
}

// partnerOf reports whether a Tie is with this actor: by its link, or failing that by name.
func (a *Actor) partnerOf(tie rosette.Tie) bool {
	return tie.Character == a.ID || tie.Character == "" && engine.SameName(tie.With, a.Name)
}

func (a *Actor) tiedTo(other *Actor) bool { return slices.ContainsFunc(a.Sheet.Ties, other.partnerOf) }

func tieSource(tie rosette.Tie) rosette.Source {
	return rosette.Source{Kind: rosette.FromTie, Name: cmp.Or(tie.With, tie.Bond, string(tie.Character))}
}

// power is one effect of something that an actor holds.
type power struct {
	rosette.Effect
	held  *rosette.Held
	place int
}

func (a *Actor) powers(kinds ...rosette.EffectKind) iter.Seq[power] {
	return func(yield func(power) bool) {
		for i := range a.held {
			for place, effect := range a.held[i].Entry.Effects {
				if slices.Contains(kinds, effect.Kind) && !yield(power{effect, &a.held[i], place}) {
					return
				}
			}
		}
	}
}

func (a *Actor) has(kind rosette.EffectKind) bool {
	return slices.ContainsFunc(a.held, func(h rosette.Held) bool { return h.Entry.Has(kind) })
}

// power finds the effect that a source names.
func (a *Actor) power(source rosette.Source) (power, bool) {
	for i := range a.held {
		held := &a.held[i]
		if source.Kind == rosette.FromEffect && source.Place >= 0 && source.Place < len(held.Entry.Effects) && held.Label() == source.Name {
			return power{held.Entry.Effects[source.Place], held, source.Place}, true
		}
	}
	return power{}, false
}

// holding finds the entry behind a source, or returns nil.
func (a *Actor) holding(source rosette.Source) *rosette.Held {
	if p, ok := a.power(source); ok {
		return p.held
	}
	switch source.Kind {
	case rosette.FromEdge, rosette.FromResource, rosette.FromSacrifice, rosette.FromSetback:
		for i := range a.held {
			held := &a.held[i]
			if source.Kind == rosette.FromSacrifice && source == sacrificeSource(*held) ||
				source.Kind != rosette.FromSacrifice && held.Name == cmp.Or(source.Via, source.Name) {
				return held
			}
		}
	default:
	}
	return nil
}

func sacrificeSource(held rosette.Held) rosette.Source {
	return rosette.Source{Kind: rosette.FromSacrifice, Name: held.Label()}
}

func (p power) source() rosette.Source {
	return rosette.Source{Kind: rosette.FromEffect, Name: p.held.Label(), Place: p.place}
}

// use is the box that using the power ticks. Per is "" if there is no limit.
func (p power) use() rosette.Spent {
	if p.WithStory {
		for place, effect := range p.held.Entry.Effects {
			if effect.Kind == rosette.Story && effect.Per != "" {
				p.Effect, p.place = effect, place
			}
		}
	}
	return rosette.Spent{Source: p.source(), Per: p.Per}
}

// attribute is the only one that the power concerns, or "".
func (p power) attribute() rosette.Attribute {
	var chosen rosette.Attribute
	if p.ChosenAttribute && chosen.UnmarshalText([]byte(p.held.Choice)) == nil {
		return chosen
	}
	return p.Attribute
}

// usedUp says why a power cannot be used again yet.
func (a *Actor) usedUp(p power) error {
	if use := p.use(); use.Per != "" && a.timesSpent(use.Source) > 0 {
		return engine.Refuse("%s has been used this %s.", p.held.Name, use.Per)
	}
	// What a Trait does with its own item, it cannot do while the item is gone.
	ownsItem := slices.ContainsFunc(p.held.Entry.Effects, func(e rosette.Effect) bool { return e.Gain.Item != "" })
	for _, awaited := range a.Marks.Awaited {
		if ownsItem && awaited.Trait == p.held.Name {
			return engine.Refuse("%s is gone until it is replaced.", awaited.Item)
		}
	}
	return nil
}

// costly reports whether another Trait puts a price on using this one.
func (a *Actor) costly(held *rosette.Held) bool {
	for p := range a.powers(rosette.UseCost) {
		if held != nil && (held.Entry.Called(p.held.Choice) || engine.SameName(held.Label(), p.held.Choice)) {
			return true
		}
	}
	return false
}

func freeUse(held *rosette.Held) rosette.Spent {
	return rosette.Spent{Source: rosette.Source{Kind: rosette.FromCostlyTrait, Name: held.Label()}, Per: rosette.Session}
}

// owes reports whether using a Trait now would cost Stress or an Affliction.
func (a *Actor) owes(held *rosette.Held) bool {
	return a.costly(held) && a.timesSpent(freeUse(held).Source) > 0
}

// AfflictionName is what to call Affliction i, which may not have been named yet.
func (a *Actor) AfflictionName(i int) string {
	if engine.Blank(a.Marks.Afflictions[i].Name) {
		return "Unnamed Affliction"
	}
	return a.Marks.Afflictions[i].Name
}
