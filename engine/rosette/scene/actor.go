package scene

import (
	"cmp"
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
	held []*rosette.Held
}

func newActor(rules rosette.Rules, card rosette.Combatant, c rosette.Character) *Actor {
	a := &Actor{Combatant: card, Name: c.Title(), Sheet: rosette.View(rules, c), Marks: c.Marks}
	a.held = make([]*rosette.Held, 0, len(a.Sheet.Traits)+len(a.Sheet.Resources)+len(a.Sheet.Setbacks))
	for _, list := range [][]rosette.Held{a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks} {
		for i := range list {
			a.held = append(a.held, &list[i])
		}
	}
	a.Marks.Stress = clamp(a.Marks.Stress, 0, a.Track())
	a.Marks.UnnamedBoosts = clamp(a.Marks.UnnamedBoosts, 0, MostNumber)
	a.Marks.UnnamedEdges = clamp(a.Marks.UnnamedEdges, 0, MostNumber)
	return a
}

// Track is the number of Stress boxes.
func (a *Actor) Track() int {
	return clamp(cmp.Or(a.Boxes, usualBoxes)+a.boxesFromTraits(), 1, MostBoxes)
}

// LeastTrack is the fewest Stress boxes that the table can give the actor.
func (a *Actor) LeastTrack() int { return 1 + a.boxesFromTraits() }

func (a *Actor) boxesFromTraits() int { return a.Sheet.StressBoxes.Sum() - usualBoxes }

// Out reports whether the actor is incapacitated.
func (a *Actor) Out() bool { return a.GaveUp || a.Marks.Stress >= a.Track() }

// InPlay reports whether the actor takes turns: they are neither incapacitated nor waiting unseen.
func (a *Actor) InPlay() bool { return !a.Out() && !a.Unseen }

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
	// An unnamed boost may have taken a Skill, so it counts towards the limit, but it crosses none off.
	return max(min(all, mostSkillsSpent-a.Marks.UnnamedBoosts)-len(a.SpentSkills()), 0), all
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

func (a *Actor) timesSpent(source rosette.Source) (times int) {
	for i := range a.Marks.Spent {
		if a.Marks.Spent[i].Source == source {
			times++
		}
	}
	return times
}

// partnerOf reports whether a Tie is with this actor: by its link, or failing that by name.
func (a *Actor) partnerOf(tie rosette.Tie) bool {
	return tie.Character == a.ID || tie.Character == "" && engine.SameName(tie.With, a.Name)
}

func (a *Actor) tiedTo(other *Actor) bool { return slices.ContainsFunc(a.Sheet.Ties, other.partnerOf) }

func tieSource(tie rosette.Tie) rosette.Source {
	return rosette.Source{Kind: rosette.FromTie, Name: cmp.Or(tie.With, tie.Bond, string(tie.Character))}
}
